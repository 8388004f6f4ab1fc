// The analysis board: the tree, the engine, other boards, and games from the library.

import { readFileSync } from "node:fs";
import { test } from "./analysis.js";
import { expectNoViolations } from "./axe.js";
import { addressOf, expect, expectAddress, PHONE } from "./game.js";
import { Network } from "./network.js";

test("variations are made, walked, annotated and found again", async ({ page, analysis }) => {
  await analysis.visit("/analyse");
  await analysis.play("h8 i9 j10");
  await analysis.walk("ArrowLeft", "2 i9");
  await expectAddress(page, "/analyse?position=h8i9j10&move=2");
  await analysis.walk("ArrowLeft", "1 h8");
  await analysis.play("g7");
  await expect(analysis.variations).toHaveText(["main linei9j10"]);
  await analysis.walk("ArrowDown", "2 i9");
  await analysis.walk("ArrowUp", "2 g7");

  await analysis.comment.pressSequentially("<b>好</b>");
  await analysis.button("Make main line").click();
  await expect(page).toHaveURL(/\/games\/\d+\?move=2$/);
  await expect(analysis.saving).toHaveText("Saved");
  await page.reload();
  await expect(analysis.comment).toHaveValue("<b>好</b>");

  await analysis.walk("Delete", "1 h8");
  await expect(analysis.moves).toHaveText(["1 h8", "2 i9", "3 j10"]);
  await analysis.button("Undo").click();
  await analysis.variations.getByRole("button", { name: "j10" }).click();
  await expect(analysis.current).toHaveText("3 j10");
  await analysis.walk("Home", null);
});

test("the board's cursor borrows the arrow keys", async ({ page, analysis }) => {
  await analysis.visit("/analyse?position=h8");
  for (const key of ["Shift+ArrowRight", "ArrowUp"]) await page.keyboard.press(key);
  await analysis.walk("Space", "2 i9");
  await page.keyboard.press("Escape");
  await analysis.walk("ArrowLeft", "1 h8");
});

test("the engine's lines and the solver's proof show as ghosts", async ({ page, analysis }) => {
  await analysis.visit("/analyse?position=h8a1i8a3j8a5", { engine: true });
  await expect(analysis.candidates).toHaveCount(3);
  await expect(analysis.advice.first()).toContainText("100% wins in 2");
  await analysis.advice.first().focus();
  await expect(analysis.ghosts.first()).toHaveText("1");
  await analysis.advice.first().blur();
  await expect(analysis.ghosts).toHaveCount(0);
  await analysis.point("k8").hover();
  await expect(analysis.ghosts.first()).toHaveText("1");
  await expectNoViolations(page);

  await analysis.engine.uncheck();
  await expect(analysis.candidates).toHaveCount(0);
  await analysis.button("Find a forced win").click();
  await expect(analysis.finding).toHaveText("Black has a forced win. Proven.");
  await expect(analysis.ghosts).toHaveText(["1", "2", "3"]);
  await analysis.button("Add line").click();
  await page.keyboard.press("End");
  await expect(analysis.headline).toHaveText("Black wins");
});

test("a position is set up, and played from", async ({ page, analysis }) => {
  await analysis.visit("/analyse?position=h8i9");
  await analysis.tool("Set up a position");
  for (const point of ["i9", "a1"]) await analysis.click(point);
  await page.getByRole("group", { name: "Moves next" }).getByLabel("White").check();
  await analysis.button("Done").click();
  await expectAddress(page, "/analyse?position=black:h8a1/white:/turn:white");
  await analysis.pause();
  await analysis.tool("Play from here");
  await analysis.dialog.getByLabel("Level").selectOption("1");
  await analysis.button("Play").click();
  await expect(analysis.headline).toHaveText("Your turn (White)");
  await expect(analysis.stones).toHaveCount(2);
});

test("a record is pasted, a rule changed, and Back returns", async ({ page, analysis }) => {
  await analysis.visit("/analyse?position=a1");
  await analysis.tool("Paste a record");
  await analysis.dialog.getByRole("textbox").fill("(;GM[4]SZ[9];B[aa];W[aa])");
  await analysis.button("Open").click();
  await expect(analysis.dialog.getByRole("alert")).toContainText("a9 is already taken");
  await analysis.dialog.getByRole("textbox").fill("h8 i9");
  await analysis.button("Open").click();
  await analysis.tool("New board or rule");
  await analysis.dialog.getByLabel("Rule").selectOption("renju");
  await analysis.dialog.getByLabel("Keep the stones").check();
  await analysis.button("Open").click();
  await expectAddress(page, "/analyse?rule=renju&position=h8i9");
  await page.goBack();
  await expect(page.locator(".rule")).toContainText("five or more");
  await expect(analysis.moves).toHaveText(["1 h8", "2 i9"]);
});

test("a dropped connection returns to the same move @server", async ({ page, analysis }) => {
  const network = await Network.of(page);
  await analysis.visit("/analyse");
  await analysis.play("h8 i9");
  await analysis.walk("ArrowLeft", "1 h8");
  await network.cut();
  await expect(analysis.remark).toContainText("No connection");
  network.mend();
  await expect(analysis.remark).toBeEmpty();
  await analysis.walk("ArrowRight", "2 i9");
});

test("a played game is replayed, exported, annotated in place, and continued", async ({
  page,
  game,
  analysis,
}) => {
  await game.open();
  await game.play("h8 i9 j10");
  await page.getByRole("link", { name: "Games" }).click();
  await page.locator("a.players").click();
  await expect(analysis.current).toHaveText("3 j10");
  await expect(analysis.engine).not.toBeChecked();
  const played = addressOf(page).split("?")[0];
  await expect(page.getByRole("link", { name: "Review" })).toHaveAttribute(
    "href",
    new RegExp(`${played}/review$`),
  );
  await analysis.button("Previous move").click();
  await expect(analysis.stones).toHaveCount(2);

  await analysis.play("a1");
  await expect(analysis.saving).toHaveText("Saved");
  await analysis.tool("Export");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain("(;B[ao]");

  await page.goto(played);
  await analysis.button("Continue").click();
  await expect(game.log).toHaveCount(3);
});

test.describe("on a dark phone", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("two taps play a move, and the page never scrolls", async ({ page, analysis }) => {
    await analysis.visit("/analyse?position=h8");
    await analysis.tap("i9");
    await expect(page.locator("wuziqi-board .preview")).toHaveCount(1);
    await analysis.tap("i9");
    await expect(analysis.current).toHaveText("2 i9");
    expect((await analysis.board.boundingBox()).width).toBeGreaterThan(PHONE.viewport.width - 10);
    const size = await page.evaluate(() => {
      const { scrollWidth: width, scrollHeight: height } = document.documentElement;
      return { width, height };
    });
    expect(size).toEqual(PHONE.viewport);
    await expectNoViolations(page);
    await analysis.button("Menu").click();
    await page.getByRole("link", { name: "简体中文" }).click();
    await expect(analysis.headline).toHaveText("轮到黑方");
    await expect(analysis.stones).toHaveCount(2);
  });
});
