// Whole games by mouse.

import { BLACK_WINS, expect, expectAddress, test } from "./game.js";

test("the printed address is one click from a game", async ({ page, game, server }) => {
  await page.goto(server.ownerUrl);
  await expectAddress(page, "/");
  await game.button("Play").click();
  await game.click("h8");
  await expect(game.stones).toHaveCount(2);
  await expect(game.headline).toHaveText("Your turn (Black)");
});

test("15×15: clicks snap to crossings, and bad ones are explained", async ({ page, game }) => {
  await game.open();
  await expect(page.locator(".rule").first()).toHaveText("15 × 15 · five or more in a row wins");
  await game.play("h8", (point) => game.click(point, 0.4, -0.4));

  await game.click("h8");
  await expect(game.remark).toHaveText("h8 is already taken.");
  await game.click("a8", -0.7);
  await expect(game.remark).toHaveText("That is off the board.");
  await expect(game.headline).toHaveText("White to move");
  await expect(game.stones).toHaveCount(1);

  await game.play("h9 i8 i9 j8 j9 k8 k9 l8", (point) => game.click(point, -0.4, 0.4));
  await expect(game.headline).toHaveText("Black wins");
  await expect(page.locator(".glow.win")).toHaveCount(5);
});

test("19×19: turns and moves are shown, and the end is final", async ({ page, game }) => {
  await game.openCustom("19");
  await expect(game.headline).toHaveText("Black to move");
  await game.play("a1");
  await expect(page.locator(".seat[aria-current]")).toContainText("White");
  await game.play("s19 a3 r18 a5 q17 a7 p16 a9 o15");
  await expect(game.headline).toHaveText("White wins");
  await expect(game.log.first()).toHaveText("1 a1");
  await expect(game.log.last()).toHaveText("10 o15");

  await game.click("j10");
  await expect(game.remark).toHaveText("The game is over.");
  await expect(game.stones).toHaveCount(10);
});

test("25×25: four win across, but not upwards", async ({ game }) => {
  await game.openCustom("25", "4,5,5,5");
  await game.play("a1 v25 a2 w25 a3 x25 a4");
  await expect(game.headline).toHaveText("White to move");
  await game.play("y25");
  await expect(game.headline).toHaveText("White wins");
});

test("an oblong board is won in its corner", async ({ game }) => {
  await game.openCustom("12x7");
  await game.play("l1 a1 k2 a2 j3 a3 i4 a4 h5");
  await expect(game.remark).toHaveText("5 in a row, from h5 to l1.");
});

test("tic-tac-toe: the ninth mark can win or draw", async ({ game }) => {
  await game.open({ game: "tic-tac-toe" });
  await game.play("a3 b3 c3 a2 b2 c2 b1 a1 c1");
  await expect(game.headline).toHaveText("X wins");
  await game.button("Play again").click();
  await expect(game.stones).toHaveCount(0);
  await game.play("b2 a3 c3 a1 a2 c2 b1 b3 c1");
  await expect(game.headline).toHaveText("Draw");
});

test("tic-tac-toe against the computer, from the menu to the end", async ({ page, game }) => {
  await game.openSetup();
  await page.getByRole("radio", { name: "Tic-tac-toe" }).check();
  await page.getByRole("slider", { name: "Level" }).fill("10");
  await page.getByRole("radio", { name: "Second" }).check();
  await game.button("Play").click();
  await expect(game.stones).toHaveCount(1);
  await expect(page.locator(".seat").first()).toContainText("Computer level 10");

  while (!(await game.button("Play again").isVisible())) {
    const [point] = await game.emptyPoints();
    await game.click(point);
    await expect(game.point(point)).toHaveAttribute("aria-label", /, O/);
    await expect(game.headline).not.toContainText("thinking");
  }
  await expect(game.headline).toHaveText(/You lost|Draw/);
});

test("a finished game can be closed", async ({ page, game }) => {
  await game.open();
  const address = page.url();
  await game.play(BLACK_WINS);
  await game.button("Close").click();
  await expectAddress(page, "/");
  await page.goto(address);
  await expect(page.getByRole("main")).toContainText("This game was closed");
});
