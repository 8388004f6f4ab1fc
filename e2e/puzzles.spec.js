// A learner solves puzzles: by mouse, keys and touch, rightly, wrongly and with help.

import { expectNoViolations } from "./axe.js";
import { expect, PHONE, test } from "./game.js";

/** Puzzle 3: Black wins with l8 and h12, and White has an open three. */
const PUZZLE = "/puzzles/3";

test("a puzzle is solved, counted, and followed by another", async ({ page, game }) => {
  await page.goto(PUZZLE);
  await expect(game.headline).toHaveText("Black to play and win");
  await game.click("l8");
  await expect(game.headline).toHaveText("l8 wins: keep going");
  await expect(game.remark).toHaveText("You made an open four. White blocks at m7.");
  await game.click("h12");
  await expect(game.headline).toHaveText("Solved!");
  await expect(page.getByText("1 solved")).toBeVisible();
  await game.button("Next puzzle").click();
  await expect(page).not.toHaveURL(/\/3$/);
  await expect(page.getByText("Grade 1")).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveJSProperty("value", 1);
});

test("a wrong move is refuted, and the puzzle will come back", async ({ page, game }) => {
  await page.goto(PUZZLE);
  await expect(game.stones).toHaveCount(14);
  await game.click("a1");
  await expect(game.headline).toHaveText("a1 loses by force");
  await expect(page.locator(".unplayed")).toHaveCount(2);
  await expect(page.getByText("0 solved · 1 to repeat")).toBeVisible();
  await expectNoViolations(page);
  await game.button("Take back").click();
  await expect(game.stones).toHaveCount(14);
  await game.button("Solution").click();
  await expect(game.remark).toHaveText("The solution: l8 m7 h12.");
  await page.reload();
  await expect(game.remark).toHaveText("The solution: l8 m7 h12.");
  await expect(page.getByText("comes back in 10 minutes")).toBeVisible();
});

test("a reload keeps the moves and the hint, and skipping never runs out of pages", async ({
  page,
  game,
}) => {
  await page.goto(PUZZLE);
  await game.button("Hint").click();
  await expect(game.remark).toContainText("Hint: make");
  await page.reload();
  await expect(game.remark).toContainText("Hint: make");
  await game.click("l8");
  await expect(game.stones).toHaveCount(16);
  await page.reload();
  await expect(game.stones).toHaveCount(16);
  await game.click("h12");
  await expect(page.getByText("comes back in one day")).toBeVisible();
  for (let id = 10; id < 25; id += 1) {
    await page.goto(`/puzzles/${id}`);
    await expect(game.headline).toContainText(/to play|to defend/);
  }
});

test("hints lead through a puzzle by keys alone", async ({ page, game }) => {
  await page.goto(PUZZLE);
  await expect(game.headline).toHaveText("Black to play and win");
  for (const [point, verdict] of [
    ["l8", "l8 wins: keep going"],
    ["h12", "Solved!"],
  ]) {
    await page.keyboard.press("h");
    await expect(game.remark).toContainText("Hint: make");
    await page.keyboard.press("h");
    await expect(game.remark).toHaveText(`Play ${point}.`);
    await page.keyboard.press("Space");
    await expect(game.headline).toHaveText(verdict);
  }
  await expect(page.getByText("comes back in one day")).toBeVisible();
  await page.keyboard.press("n");
  await expect(page).not.toHaveURL(/\/3$/);
});

test("a choice of kind brings such a puzzle, and lasts", async ({ page, game }) => {
  await page.goto("/puzzles");
  await expect(game.headline).not.toBeEmpty();
  await page.getByRole("combobox", { name: "Kind" }).selectOption("Defence");
  await expect(page).toHaveURL(/\d\?kind=defence$/);
  const skipped = page.url();
  await game.button("Skip this puzzle").click();
  await page.waitForURL((url) => url.href !== skipped);
  await expect(game.headline).toContainText("to defend");
  await page.getByRole("combobox", { name: "Kind" }).selectOption("From my games");
  await expect(page.getByText("Review a game")).toBeVisible();
  await expectNoViolations(page);
});

test.describe("on a phone, in Chinese", () => {
  test.use({ ...PHONE, locale: "zh-CN", colorScheme: "dark" });

  test("a second tap makes the move", async ({ page, game }) => {
    await page.goto(PUZZLE);
    await expect(game.headline).toHaveText("黑方先走，如何取胜？");
    await game.tap("l8");
    await expect(page.locator("wuziqi-board .preview")).toHaveCount(1);
    await expect(game.stones).toHaveCount(14);
    await game.tap("l8");
    await expect(game.headline).toHaveText("l8 可胜，请继续");
    await expect(game.button("跳过这题")).toBeInViewport({ ratio: 1 });
    await expectNoViolations(page);
  });
});
