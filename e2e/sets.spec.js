// Sets of puzzles for one person: making, importing, solving and printing them.

import { test } from "./analysis.js";
import { expectNoViolations } from "./axe.js";
import { expect } from "./game.js";

const PROBLEMS = `(;GM[4]SZ[15]EV[Threes]GN[One]AB[hh][ih][jh]AW[aa][ac][ae];B[kh])
(;GM[4]SZ[3]CN[3]EV[Threes]AB[bb]PL[W])`;

test("a collection is imported, checked, added to, printed and solved", async ({
  page,
  analysis,
}) => {
  await page.goto("/sets");
  const file = { name: "standard.sgf", mimeType: "text/plain", buffer: Buffer.from(PROBLEMS) };
  await page.locator("[type=file]").setInputFiles(file);
  await page.getByRole("link", { name: "Done" }).click();
  await expect(page.locator(".verdict")).toHaveText([
    "Proven: wins in 2",
    "There is no forced win",
  ]);
  await expectNoViolations(page);

  await analysis.visit("/analyse?position=h8a1i8a3j8a5k8a7");
  await analysis.tool("Make a puzzle");
  await page.getByLabel("Caption").fill("Finish it");
  await analysis.press("Add");
  await expect(page.locator(".puzzles li").last()).toContainText(/Finish it.*wins in 1/s);
  await analysis.pause();
  await page.getByRole("link", { name: "Worksheet" }).click();
  await expect(page.locator("figcaption")).toHaveText([
    /1\. Black to move.*One/s,
    /3\..*Finish it/s,
  ]);
  await expect(page.locator(".answers p")).toHaveCount(2);

  await page.goBack();
  await analysis.pause();
  await page.getByRole("link", { name: "Solve", exact: true }).click();
  await analysis.press("Skip");
  await expect(analysis.stones).toHaveCount(8);
  await analysis.pause();
  await analysis.click("l8");
  await expect(page.locator(".outcome")).toContainText("You found 1 of 2.");
});
