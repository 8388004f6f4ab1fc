// A club player's preparation: the explorer, books, the table of games and a repertoire.

import { test } from "./analysis.js";
import { expectNoViolations } from "./axe.js";
import { expect, expectAddress, PHONE } from "./game.js";

const RECORDS = `(;GM[4]SZ[15]RU[Freestyle]PB[Ando]PW[Cao]DT[2021-01-01]RE[B+R];B[hh];W[hg];B[ig];W[jf])
(;GM[4]SZ[15]RU[Freestyle]PB[Cao]PW[Ando]DT[2022-01-01]RE[W+R];B[hh];W[gh];B[gg];W[ii];B[aa])
(;GM[4]SZ[15]RU[Freestyle]GN[Notes];B[hh];W[hg];B[ig]C[<b>Sure</b> win]LB[gg:A](;W[gg]TE[1])(;W[kk]))`;

async function importRecords(page) {
  await page.goto("/games");
  const file = { name: "club.sgf", mimeType: "text/plain", buffer: Buffer.from(RECORDS) };
  await page.locator("wuziqi-import:defined [type=file]").setInputFiles(file);
  await expect(page.locator("[data-count=added]")).toHaveText("3");
  await page.keyboard.press("Escape");
}

test("the explorer turns games and books to fit the board, and takes filters", async ({
  page,
  analysis,
}) => {
  await importRecords(page);
  await analysis.visit("/analyse?position=h8h9g9");
  const explorer = page.locator("wuziqi-explorer");
  await expect(explorer.locator(".played b")).toHaveText(["f10", "i7"]);
  await expect(explorer.locator(".in-book button")).toHaveText(["i9! A", "e5"]);
  await expect(explorer.getByText("<b>Sure</b> win")).toBeVisible();
  await expect(analysis.point("i9")).toHaveAttribute("aria-label", "i9, A");
  await expectNoViolations(page);

  await explorer.getByText("Filters").click();
  await explorer.getByLabel("Player’s whole name").fill("ando");
  await explorer.getByLabel("Playing as").selectOption("white");
  await expect(explorer.locator(".played b")).toHaveText(["i7"]);
  await explorer.locator(".played button").click();
  await expect(analysis.current).toContainText("i7");
  await expect(explorer.locator(".games a")).toContainText("a15");
  await explorer.getByRole("link", { name: "1 game" }).click();
  await expect(page.locator("tbody tr")).toHaveCount(1);
});

test("the table sorts, and its ticked records become one book", async ({ page, analysis }) => {
  await importRecords(page);
  await page.getByRole("link", { name: "Show as a table" }).click();
  await page.getByRole("link", { name: "Date" }).click();
  await expect(page.locator("tbody td:nth-child(2)")).toHaveText(["2022-01-01", "2021-01-01", ""]);
  await page.getByRole("checkbox", { name: "Ando vs Cao" }).check();
  await page.getByRole("checkbox", { name: "Cao vs Ando" }).check();
  await expectNoViolations(page);
  await analysis.button("Make a book").click();
  await analysis.dialog.getByLabel("Name").fill("Rivals");
  await analysis.dialog.getByRole("button", { name: "Make a book" }).dblclick();
  await expect(page.locator("h2.title")).toHaveText("Rivals");
  await expect(analysis.variations).toHaveText(["g7o15"]);
  await page.goto("/games");
  await expect(page.locator(".tile")).toHaveCount(4);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a line is added, drilled and compared with a game", async ({ page, analysis }) => {
    await analysis.open({ opponent: "computer", level: "0" });
    await analysis.click("a1");
    await expect(analysis.log).toHaveCount(2);
    await analysis.press("Resign");
    await analysis.pause();
    await page.locator(".prompt").getByRole("button", { name: "Resign" }).click();
    await expect(analysis.headline).toContainText("lost");

    await analysis.visit("/analyse?position=h8");
    await analysis.tool("Add to my repertoire");
    await analysis.press("Add");
    await expect(analysis.remark).toHaveText("Added 1 line to your repertoire.");
    await page.goto("/today");
    await page.getByRole("link", { name: "Repertoire" }).click();
    await expect(page.getByText("Move 1: you played a1, where your line has h8.")).toBeVisible();
    await expectNoViolations(page);
    await page.getByRole("link", { name: "Drill 1 line" }).click();
    await expect(analysis.headline).toContainText("You have Black");
    await analysis.tap("h8");
    await analysis.tap("h8");
    await expect(analysis.headline).toContainText("all right");
    await expectNoViolations(page);
    await page.getByRole("link", { name: "Done" }).click();
    await expectAddress(page, "/repertoire");
    await expect(page.getByText("Due in 1 day")).toBeVisible();
    await analysis.press("Delete");
    await analysis.press("Restore");
    await expect(page.getByText("Due in 1 day")).toBeVisible();
  });
});
