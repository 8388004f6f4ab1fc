// The aids of a game against the computer: the threats on the board, and another level.

import { expectNoViolations } from "./axe.js";
import { expect, PHONE, test } from "./game.js";

test("threats are drawn and named on request, and a hint gives its reason", async ({
  page,
  game,
}) => {
  const position = "black:c2g8h8i8/white:c3c4c5c6/turn:black";
  await game.open({ opponent: "computer", position });
  const lines = page.locator("wuziqi-board .line");
  await expect(lines).toHaveCount(0);
  await page.keyboard.press("o");
  await expect(game.remark).toHaveText("Black: open three g8–i8 · White: four c3–c6");
  await expect(lines).toHaveCount(2);
  await expectNoViolations(page);
  await page.keyboard.press("h");
  await expect(game.remark).toHaveText("Hint: c7. It blocks the four c3–c6.");

  await game.open({ position });
  await game.button("Menu").click();
  await expect(page.getByRole("checkbox", { name: "Stone sound" })).toBeVisible();
  await expect(page.getByRole("checkbox", { name: "threes and fours" })).toHaveCount(0);
  await expect(lines).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("three losses bring the offer of an easier level", async ({ page, game }) => {
    for (let losses = 0; losses < 3; losses += 1) {
      await game.open({ opponent: "computer", level: "2" });
      await game.click("h8");
      await expect(game.stones).toHaveCount(2);
      await page.keyboard.press("x");
      await page.locator("[data-when=ask-resign]").click();
      await expect(game.headline).toHaveText("You lost");
    }
    await expect(game.remark).toContainText("3 losses running");
    await game.button("Try level 1").click();
    await expect(page.locator(".seat .detail").last()).toHaveText("level 1");
    await expect(game.stones).toHaveCount(0);
  });
});
