// Double clicks, stray clicks and reloads: one gesture does one thing, and nothing is lost.

import { readFileSync } from "node:fs";
import { test } from "./analysis.js";
import { expectNoViolations } from "./axe.js";
import { ask, expect, expectAddress, PHONE } from "./game.js";
import { makeRoom, person } from "./room.js";

const GAMES = ["Ann", "Bo", "Cy"].map((name) => `(;GM[4]SZ[15]PB[${name}]EV[Open];B[hh])`).join("");

/** Two clicks as a hand makes them, far enough apart for the page to change in between. */
async function twice(page, locator, press = (x, y) => page.mouse.click(x, y)) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  // The page is told that no time has passed, however slow the machine is.
  await page.clock.setFixedTime(Date.now());
  await press(x + width / 2, y + height / 2);
  await page.waitForTimeout(200);
  await press(x + width / 2, y + height / 2);
  await page.waitForTimeout(200);
  await page.clock.setSystemTime(Date.now() + 1000);
}

test("a double click deletes one move, and versions outlast a reload", async ({
  page,
  analysis,
}) => {
  await analysis.visit("/analyse?position=h8i9j10k11&move=3");
  await analysis.tool("Save as a study");
  await expect(analysis.saving).toHaveText("Saved");
  await twice(page, analysis.button("Delete move"));
  await expect(analysis.remark).toHaveText("Deleted 2 moves. Undo brings them back.");
  await expect(analysis.saving).toHaveText("Saved");
  await page.reload();
  await expect(analysis.moves).toHaveCount(2);
  await page.keyboard.press("Control+z");
  await expect(analysis.moves).toHaveCount(4);
  await expect(analysis.saving).toHaveText("Saved");
  await analysis.button("Redo").click();
  await expect(analysis.moves).toHaveCount(2);
  await analysis.tool("Earlier versions");
  await expectNoViolations(page);
  await analysis.pause();
  await page.getByRole("button", { name: "4 moves" }).last().click();
  await expect(analysis.moves).toHaveCount(4);
});

test("a set-up outlasts a reload and a paste", async ({ page, analysis }) => {
  await analysis.visit("/analyse");
  await analysis.tool("Set up a position");
  for (const point of ["a1", "b2"]) await analysis.click(point);
  await page.reload();
  await expect(analysis.stones).toHaveCount(2);
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "h8");
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  });
  await expect(analysis.remark).toContainText("before you paste");
  await analysis.button("Done").click();
  await expectAddress(page, "/analyse?position=black:a1b2/white:/turn:black");
});

test("the Games page deletes one game at a time, asks before many, and backs up @server", async ({
  page,
  game,
  browser,
  server,
}) => {
  const tiles = page.locator(".tile");
  await ask(page, "/games/import", { data: GAMES });
  await page.goto("/games");
  await twice(page, game.button("Delete").first());
  await expect(tiles).toHaveCount(2);
  await twice(page, game.button("Undo"));
  await expect(tiles).toHaveCount(3);
  await expect(page.getByRole("alert")).toBeHidden();

  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download a backup" }).click();
  const buffer = readFileSync(await (await download).path());
  const elsewhere = await (await browser.newContext()).newPage();
  await elsewhere.goto(`${server.origin}/games`);
  await elsewhere.locator("[type=file]").setInputFiles({ name: "b", mimeType: "x/y", buffer });
  await expect(elsewhere.locator(".tile")).toHaveCount(3);

  await page.getByRole("searchbox").fill("open");
  await game.press("Delete these 3 games");
  await expect(page.getByRole("dialog")).toContainText("Delete 3 games?");
  await game.press("Cancel");
  await game.press("Delete these 3 games");
  await game.pause();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(tiles).toHaveCount(0);
  await page.goto("/games?deleted=1");
  await game.press("Restore all 3 games");
  await expect(page.getByText("No deleted games")).toBeVisible();
});

test("a click that closes the menu plays no stone", async ({ page, game }) => {
  await game.open();
  await game.button("Menu").click();
  await game.click("a1");
  await expect(page.locator("#settings")).toBeHidden();
  await game.play("h8");
  await expect(game.log).toHaveText(["1 h8"]);
});

test("a double click on Sit down plays no stone @server", async ({ browser, server }) => {
  const [ann, bo] = [await person(browser), await person(browser)];
  await ann.page.goto(server.origin);
  const form = { color: "white" };
  await ann.page.goto((await ann.page.request.post(`${server.origin}/rooms`, { form })).url());
  await bo.page.goto(ann.page.url());
  await twice(bo.page, bo.page.locator(".take-seat .main"));
  await expect(bo.headline).toContainText("Your turn");
  await bo.play("a1");
  await expect(ann.log).toHaveText(["1 a1"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap makes one choice", async ({ page, game }) => {
    await game.open({ game: "tournament-renju" });
    await game.play("h8");
    await twice(page, game.button("Take Black"), (x, y) => page.touchscreen.tap(x, y));
    await expect(game.headline).toContainText("place stone 2");
    await game.play("h9");
    const choice = page.locator(".picks button").first();
    await twice(page, choice, (x, y) => page.touchscreen.tap(x, y));
    await expect(game.headline).toContainText("place stone 3");
    await expect(page.locator("wuziqi-board .preview")).toHaveCount(0);
  });

  test("a tap that closes the chat aims no stone @server", async ({ browser, server }) => {
    const [ann, bo] = [await person(browser, PHONE), await person(browser)];
    await bo.page.goto(await makeRoom(ann, server.origin, "Ann"));
    await bo.button("Sit down").click();
    await expect(ann.headline).toContainText("Your turn");
    await ann.button("Chat").tap();
    await ann.tap("h2");
    await expect(ann.page.locator("wuziqi-chat")).toBeHidden();
    await expect(ann.page.locator("wuziqi-board .preview")).toHaveCount(0);
  });
});
