// The Games page: games come in by picker, drop and paste, and are found, exported and deleted.

import { readFileSync } from "node:fs";
import { expectNoViolations } from "./axe.js";
import { ask, expect, PHONE, test } from "./game.js";

const CLUB = `(;GM[4]SZ[15]PB[Anna]PW[王小明]DT[2021-11-07]RE[B+R];B[hh]C[Centre];W[ig])
(;GM[4]SZ[15];B[hh];W[hh])
(;GM[4]SZ[15]RU[Renju]PB[<i>Bo</i>]PW[Anna];B[hh])`;

async function pick(page) {
  const file = { name: "club.sgf", mimeType: "text/plain", buffer: Buffer.from(CLUB) };
  await page.locator("[type=file]").setInputFiles(file);
  await expect(page.locator("[data-count=added]")).toHaveText("2");
}

/** Sends the page a drop of a file, or a paste of text. */
function transfer(page, type, text) {
  return page.evaluate(
    ([type, text]) => {
      const data = new DataTransfer();
      if (type === "drop") data.items.add(new File([text], "dropped.sgf"));
      else data.setData("text", text);
      const init = { dataTransfer: data, clipboardData: data, bubbles: true };
      document.body.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, init));
    },
    [type, text],
  );
}

test("games are imported, searched, exported, deleted and brought back", async ({ page, game }) => {
  const [tiles, dialog] = [page.locator(".tile"), page.getByRole("dialog")];
  await page.goto("/games");
  await expect(page.getByText("No games yet")).toBeVisible();
  await pick(page);
  await expect(dialog).toContainText("club.sgf: game 2, line 2");
  await expect(dialog).toContainText("assumed Freestyle");
  await expectNoViolations(page);
  await transfer(page, "drop", CLUB);
  await expect(page.locator("[data-count=known]")).toHaveText("2");
  await page.keyboard.press("Escape");
  await transfer(page, "paste", "(;GM[4]SZ[9];B[ee])");
  await page.keyboard.press("Enter");
  await expect(tiles).toHaveCount(3);
  await page.keyboard.press("Escape");
  await expect(tiles.nth(1)).toContainText("<i>Bo</i>");

  await page.getByRole("searchbox").fill("小明");
  await expect(tiles).toHaveCount(1);
  await expect(page).toHaveURL(/search=%E5/);
  await expect(tiles.locator(".stone")).toHaveCount(2);
  await tiles.getByRole("button", { name: "Export" }).click();
  await page.getByRole("radio", { name: "Moves as text" }).check();
  await expect(dialog).toContainText("cannot hold comments");
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download", exact: true }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toBe("h8i9\n");

  await game.button("Delete").click();
  await expect(page.getByText("No game matches.")).toBeVisible();
  await expect(game.button("Undo")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(tiles).toHaveCount(1);
});

test("an import that is stopped counts what it has added @server", async ({ page, game }) => {
  const many = Array.from({ length: 30_000 }, (_, n) => `(;SZ[9]PB[${n}];B[ee])`).join("");
  await page.goto("/games");
  const answer = page.waitForResponse(/games\/import\?/);
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "many.sgf", mimeType: "x/y", buffer: Buffer.from(many) });
  await answer;
  await expect(page.getByRole("progressbar")).not.toHaveJSProperty("value", 0);
  await game.button("Stop").click();
  await expect(page.getByRole("dialog")).toContainText("was stopped");
  const added = Number((await page.locator("[data-count=added]").textContent()).replace(",", ""));
  const stored = (await ask(page, "/games/export?to=moves")).text;
  expect(stored.split("\n")).toHaveLength(added + 1);
  expect(added).toBeGreaterThan(0);
});

test.describe("on a dark phone", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("an unfinished game is found by a filter and continued", async ({ page, game }) => {
    await game.open();
    await game.play("h8 i9");
    await page.goto("/games");
    await pick(page);
    await game.button("Close").click();
    await game.press("Filters");
    await page.getByLabel("Source").selectOption("played");
    await expect(page.locator(".tile")).toHaveCount(1);
    await expectNoViolations(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await game.button("Continue").click();
    await expect(game.log).toHaveCount(2);
  });
});
