// A newcomer with a phone: the home page, the tabs, a first win, and the themes.

import { readFileSync } from "node:fs";
import { expect, expectAddress, PHONE, test } from "./game.js";

test.use(PHONE);

const WIN_IN_ONE = "black:h8i8j8k8/white:a1a3a5a7/turn:black";

test("one tap starts a game against a beginner, and one continues it", async ({ page, game }) => {
  await page.goto("/");
  await expect(page.getByRole("radio")).toHaveCount(0);
  await game.button("Play").tap();
  await expect(page.locator(".seat").last()).toContainText("level 0.7");
  await game.pause();
  await game.click("h8");
  await expect(game.stones).toHaveCount(2);
  await page.goto("/");
  await expect(game.stones).toHaveCount(2);
  await game.button("Continue").tap();
  await expect(game.point("h8")).toHaveAccessibleName("h8, Black");
});

test("a newcomer's opponent can be beaten at tic-tac-toe", async ({ page, game }) => {
  await game.openSetup();
  await page.getByRole("radio", { name: "Tic-tac-toe" }).check();
  await game.button("Play").tap();
  await game.pause();
  // Corners make forks, and the hints finish them.
  await expect(async () => {
    await page.keyboard.press("a");
    await expect(game.stones).toHaveCount(0);
    await game.click("a1");
    await expect(game.stones).toHaveCount(2);
    while (await game.button("Hint").isVisible()) {
      await page.keyboard.press("h");
      await expect(page.locator(".mark.hint")).toHaveCount(1);
      const moves = await game.log.count();
      await page.keyboard.press("Space");
      // The hint goes before the move is confirmed, and the log grows only then.
      await expect(game.log).not.toHaveCount(moves);
      await expect(game.headline).not.toContainText("thinking");
    }
    expect(await game.headline.textContent()).toBe("You won!");
  }).toPass({ intervals: [0] });
});

test("the tabs reach every section", async ({ page, game }) => {
  await page.goto("/");
  for (const name of ["Games", "Analyse", "Today", "Learn", "Play"]) {
    const tab = page.getByRole("navigation", { name: "Sections" }).getByRole("link", { name });
    await tab.tap();
    await expect(tab).toHaveAttribute("aria-current", "page");
    expect((await tab.boundingBox()).y).toBeGreaterThan(PHONE.viewport.height - 60);
    await game.pause();
  }
});

test("a refused setup shows the field at fault", async ({ page, game }) => {
  const opening = page.getByRole("combobox", { name: "Opening" });
  await game.openSetup();
  await opening.selectOption("rif");
  await game.button("Play").tap();
  await expectAddress(page, "/tables");
  await expect(opening).toBeFocused();
  await expect(opening).toHaveAttribute("aria-invalid", "true");
  for (const part of [opening, page.getByRole("alert")]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
});

test("with the server down, Play says so and can be tried again @server", async ({
  page,
  game,
}) => {
  await page.goto("/");
  await page.route("**/tables", (route) => route.abort(), { times: 1 });
  await game.button("Play").tap();
  await expect(page.getByRole("alert")).toContainText("No connection");
  await game.press("Play");
  await expect(game.board).toBeVisible();
});

test("boards have coordinates, and a first preview says to tap again", async ({ page, game }) => {
  const tip = page.getByText("Tap again to place");
  for (const open of [
    () => page.goto("/learn/five-1"),
    () => page.goto("/puzzles/3"),
    () => game.open(),
  ]) {
    await open();
    await expect(page.locator(".grid text", { hasText: /^9$/ })).toBeVisible();
    await game.tap("a1");
    await expect(tip).toBeInViewport({ ratio: 1 });
    await game.tap("a1");
    await expect(tip).toBeHidden();
  }
  await expect(game.stones).toHaveCount(1);
  await game.tap("b2");
  await expect(game.button("Place at b2")).toBeVisible();
  await expect(tip).toBeHidden();
});

test("a win is told, felt and shared, and leaves no dead button", async ({ page, game }) => {
  await page.addInitScript(() => {
    globalThis.buzzes = [];
    navigator.vibrate = (pattern) => globalThis.buzzes.push(pattern.length);
  });
  await game.open({ opponent: "computer", position: WIN_IN_ONE });
  await game.click("l8");
  await expect(page.locator(".confetti")).toBeAttached();
  await expect(game.headline).toHaveText("You won!");
  expect(await page.evaluate(() => globalThis.buzzes)).toEqual([1, 5]);
  await expect(page.getByRole("button", { disabled: true })).toHaveCount(0);
  const download = page.waitForEvent("download");
  await game.press("Share");
  expect(readFileSync(await (await download).path()).toString("latin1", 1, 4)).toBe("PNG");
});

test("sound starts inside a gesture", async ({ page, game }) => {
  await page.addInitScript(() => {
    AudioContext.prototype.resume = async () => {
      globalThis.startedBy ??= globalThis.event?.type ?? "no gesture";
    };
  });
  await game.open();
  await game.tap("h8");
  expect(await page.evaluate(() => globalThis.startedBy)).toBe("touchend");
});

test("the themes are chosen in the menu, and last", async ({ page, game }) => {
  const look = () =>
    page.evaluate(() => {
      const style = (selector) => getComputedStyle(document.querySelector(selector));
      const stone = style("#shade-black stop").stopColor;
      return [style("body").backgroundColor, style(".surface").backgroundImage, stone];
    });
  await game.open();
  const usual = await look();
  await game.button("Menu").tap();
  for (const name of ["Dark", "Celadon", "Jade"]) await page.getByRole("radio", { name }).check();
  const chosen = await look();
  expect(chosen.filter((part) => usual.includes(part))).toEqual([]);
  await page.reload();
  await expect.poll(look).toEqual(chosen);
});

test("the menu says which languages a model translated @server", async ({ page }) => {
  await page.goto("/?lang=ru");
  await page.getByRole("button", { name: "Меню" }).tap();
  await expect(page.getByText("языковой моделью")).toBeInViewport();
  await page.getByRole("link", { name: "English" }).tap();
  await expect(page.locator("#settings")).toContainText("Move numbers");
  await expect(page.locator("#settings")).not.toContainText("language model");
});
