// The analysis board's tools: the defence map, walking a proof, settings, edits and other engines.

import { readFileSync } from "node:fs";
import { test } from "./analysis.js";
import { expectNoViolations } from "./axe.js";
import { expect, expectAddress } from "./game.js";
import { programOf } from "./launch.js";

const labelOf = (analysis, point) =>
  expect.poll(() => analysis.point(point).getAttribute("aria-label"));

test("a map shows the defences, and a proof answers each and outlasts a reload", async ({
  page,
  analysis,
}) => {
  await analysis.visit("/analyse?position=h8a1i8a3j8");
  await analysis.engineTool("Defence map");
  await expect(page.locator("[data-for=defences] p")).toHaveText(
    "Holding: 2 · Losing: 218 · Unknown: 0",
  );
  await labelOf(analysis, "g8").toContain("no win by threats");
  await labelOf(analysis, "o15").toContain("loses in 2");
  await expectNoViolations(page);
  await analysis.press("Hide the defence map");

  await analysis.visit("/analyse?position=h8a1i8a15j9o1j10o15j8");
  await analysis.press("Find a forced win");
  await analysis.press("Try defences");
  await analysis.click("g8");
  await expect(analysis.moves).toHaveCount(11);
  await expect(analysis.finding).toContainText("Black wins by force");
  await page.reload();
  await analysis.engine.check();
  await expect(analysis.moves.nth(8).getByRole("img", { name: "proven to win" })).toBeVisible();
});

test("the engine takes settings, excluded moves and a call to keep going", async ({
  page,
  analysis,
}) => {
  await analysis.visit("/analyse?position=h8h9", { engine: true });
  await analysis.engineTool("Engine settings");
  await analysis.dialog.getByLabel("Best moves shown").selectOption("5");
  await analysis.dialog.getByLabel("Time for a position").selectOption("Unlimited");
  await analysis.press("Done");
  await expect(analysis.advice).toHaveCount(5);
  await analysis.engineTool("Exclude moves");
  await analysis.pause();
  for (const point of ["g9", "i9"]) await analysis.click(point);
  await labelOf(analysis, "i9").toBe("i9, excluded");
  await expect(analysis.advice).toHaveCount(5);
  await expect(page.locator(".advised", { hasText: /^[gi]9/ })).toHaveCount(0);
  await analysis.engineTool("Most even two stones");
  await expect(analysis.ghosts).toHaveCount(2);
  await analysis.press("Find a forced win");
  await analysis.press("Keep going");
  await analysis.press("Stop");
  await expect(analysis.finding).toBeEmpty();
});

test("an unsaved board is turned, exported, labelled and marked", async ({ page, analysis }) => {
  await analysis.visit("/analyse?position=h8h9");
  await analysis.tool("Rotate, mirror or shift");
  await analysis.press("Rotate");
  await analysis.press("Shift up");
  await expectAddress(page, "/analyse?position=h9i9");
  await analysis.tool("Copy the moves");
  await expect(analysis.remark).toContainText("h9i9");
  await analysis.tool("Export");
  await expect(page.locator("wuziqi-export .remarks")).not.toContainText("…");
  await analysis.pause();
  const download = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download" }).click();
  expect(readFileSync(await (await download).path(), "utf8")).toContain(";B[hg];W[ig])");

  await analysis.tool("Labels and marks");
  await analysis.press("?!");
  for (const point of ["a1", "b2"]) await analysis.click(point);
  await labelOf(analysis, "b2").toBe("b2, B");
  await expect(analysis.saving).toHaveText("Saved");
  await page.reload();
  await expect(analysis.current).toContainText("i9?!");
  await labelOf(analysis, "a1").toBe("a1, A");
});

test("only the owner plays and analyses with another engine @server", async ({
  page,
  analysis,
  server,
}) => {
  await server.run("engines", "add", programOf("debug", "pbrain-wuziqi"), "--name", "twin");
  const form = { opponent: "engine", engine: "twin" };
  expect((await page.request.post("/tables", { form })).status()).toBe(422);
  await page.goto(server.ownerUrl);
  const byPath = { ...form, engine: programOf("debug", "pbrain-wuziqi") };
  expect((await page.request.post("/tables", { form: byPath })).status()).toBe(422);

  await analysis.openSetup();
  await page.getByRole("radio", { name: "Engine" }).check();
  await page.getByLabel("Played against by").selectOption("twin");
  await analysis.button("Play").click();
  await expect(analysis.log.nth(1)).toBeVisible();
  await page.request.post(`${page.url()}/close`);

  await analysis.visit("/analyse?position=h8a1i8a3j8", { engine: true });
  await analysis.engineTool("Engine settings");
  await analysis.dialog.getByRole("combobox").first().selectOption("twin");
  await expect(page.locator(".advice .summary")).toContainText("twin · Winning chances");
  await expect(analysis.advice).toHaveText([/^[gk]8/]);
  await server.run("engines", "remove", "twin");
});
