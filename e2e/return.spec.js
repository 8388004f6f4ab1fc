// Coming back to a game: after a reload, a dropped connection, or a visit to the home page.

import { expect, Game, test } from "./game.js";
import { startServer } from "./launch.js";
import { Network } from "./network.js";

/** Plays until Black's clock shows some time, and returns that time. */
async function playSlowly(game) {
  await expect(game.clocks.first()).not.toHaveText("0:00");
  await game.play("h8 i9 j10");
  return game.clocks.first().textContent();
}

test("a reload keeps the moves and the clocks", async ({ page, game }) => {
  await game.open();
  const time = await playSlowly(game);
  await page.reload();
  await expect(game.log).toHaveText(["1 h8", "2 i9", "3 j10"]);
  await expect(game.clocks.first()).toHaveText(time);
  await game.play("k11");
});

test("a dropped connection is reported, and returns by itself", async ({ page, game }) => {
  const network = await Network.of(page);
  await game.open();
  const time = await playSlowly(game);
  await network.cut();
  await expect(game.remark).toContainText("No connection");
  await expect(game.button("Undo")).toBeDisabled();
  await game.click("a1");

  network.mend();
  await expect(game.button("Undo")).toBeEnabled();
  await expect(game.clocks.first()).toHaveText(time);
  await game.play("k11");
  await expect(game.log).toHaveText(["1 h8", "2 i9", "3 j10", "4 k11"]);
});

test("the home page offers the unfinished game and the last choices", async ({ page, game }) => {
  await game.openCustom("9");
  await game.play("e5");
  await page.getByRole("link", { name: "New game" }).click();
  await expect(page.getByRole("textbox", { name: "Board" })).toHaveValue("9");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Continue" }).click();
  await expect(game.log).toHaveText(["1 e5"]);

  await page.getByRole("link", { name: "New game" }).click();
  await expect(page).toHaveURL("/");
  await page.goBack();
  await expect(game.log).toHaveCount(1);
  await game.play("f6");
});

test("Back and Forward move between the home page and its game", async ({ page, game }) => {
  await game.openCustom("9");
  await game.play("e5");
  await game.button("Menu").click();
  await page.getByRole("checkbox", { name: "Move numbers" }).check();
  await expect(page.locator("wuziqi-board .number")).toHaveText("1");
  await page.goBack();
  await expect(page.getByRole("button", { name: "Continue" })).toBeVisible();
  await page.goForward();
  await expect(game.log).toHaveText(["1 e5"]);
});

test("a second window follows the game, and learns when it is closed", async ({ page, game }) => {
  await game.open();
  const other = new Game(await page.context().newPage());
  await other.page.goto(page.url());
  await game.play("h8");
  await expect(other.log).toHaveText(["1 h8"]);

  await game.button("Menu").click();
  await game.button("Close game").click();
  await game.button("Close").click();
  await expect(other.remark).toHaveText("This game has been closed.");
});

test("an open window outlives a restart and a crash of the server", async ({ page, game }) => {
  const server = await startServer("debug");
  try {
    const form = { opponent: "friend" };
    await page.goto((await page.request.post(`${server.origin}/tables`, { form })).url());
    for (const [end, moves] of [
      [server.shutDown, "h8 i9"],
      [server.crash, "j10"],
    ]) {
      await game.play(moves);
      await end();
      await expect(game.remark).toContainText("No connection");
      await server.restart();
      await expect(game.button("Undo")).toBeEnabled();
    }
    await game.play("k11");
    await expect(game.log).toHaveText(["1 h8", "2 i9", "3 j10", "4 k11"]);
  } finally {
    await server.stop();
  }
});
