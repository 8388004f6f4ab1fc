// What the screen says about the rules: fouls, passes, and lines that do not win.

import { expect, expectAddress, test } from "./game.js";

/** Leaves Black with `XXX.XX` on row 8, the gap at h8. */
const GAP = "e8 a1 f8 a3 g8 a5 i8 a7 j8 a9";

for (const [rule, headline, remark] of [
  ["gomoku", "Black wins", /6 in a row, from e8 to j8/],
  ["standard", "White to move", /overline does not win/],
  ["caro", "O to move", /overline does not win/],
  ["renju", "Black to move", /h8 is forbidden for Black: overline/],
]) {
  test(`filling the gap of six in ${rule}`, async ({ page, game }) => {
    await game.open({ game: rule });
    await game.play(GAP);
    await game.click("h8");
    await expect(game.remark).toHaveText(remark);
    await expect(game.headline).toHaveText(headline);
    await expect(page.locator(".glow")).toHaveCount(6);
  });
}

test("caro says why a blocked five does not win", async ({ page, game }) => {
  await game.open({ game: "caro" });
  await game.play("g8 f8 h8 l8 i8 a1 j8 a3 k8");
  await expect(game.remark).toContainText("blocked at both ends");
  await expect(page.locator(".stone .sign")).toHaveCount(9);
});

test("renju marks a double three, shows its lines, and allows a pass", async ({ page, game }) => {
  await game.open({ game: "renju" });
  await game.play("f8 a1 g8 a3 h6 a5 h7 a7");
  await expect(page.locator(".mark.forbidden")).toHaveCount(1);
  await expect(game.point("h8")).toHaveAccessibleName("h8, forbidden");
  await game.click("h8");
  await expect(game.remark).toHaveText("h8 is forbidden for Black: double three.");
  await expect(page.locator(".line.fault")).toHaveCount(2);
  await expect(game.stones).toHaveCount(8);

  await game.button("Pass").click();
  await expect(game.log.last()).toHaveText("9 pass");
  await expect(page.locator(".line.fault, .mark.forbidden")).toHaveCount(0);
  await game.press("Pass");
  await expect(game.headline).toHaveText("Draw");
});

test("a custom game that makes no sense is refused by name", async ({ page, game }) => {
  await game.openSetup();
  await page.getByRole("radio", { name: "Custom" }).check();
  await page.getByRole("combobox", { name: "Rule" }).selectOption("Renju");
  await page.getByRole("textbox", { name: "In a row" }).fill("4");
  await expect(page.getByRole("alert")).toContainText("always played with five");
  await game.button("Play").click();
  await expectAddress(page, "/tables");
  await expect(page.getByRole("alert")).toContainText("always played with five");
  await expect(page.getByRole("textbox", { name: "In a row" })).toHaveValue("4");
});
