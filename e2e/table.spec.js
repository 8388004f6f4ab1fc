// At the table: undo, offers, clocks, the computer's turn, and the settings.

import { expect, test } from "./game.js";

test("undo takes a stone out of a line, and redo brings it back", async ({ game }) => {
  await game.open();
  await expect(game.button("Undo")).toBeDisabled();
  await game.play("h8 a1 i8 a3 j8 a5 k8");
  await game.button("Undo").click();
  await expect(game.point("k8")).toHaveAccessibleName("k8");
  await game.button("Redo").click();
  await expect(game.log.last()).toHaveText("7 k8");

  await game.button("Undo").click();
  await expect(game.stones).toHaveCount(6);
  await game.play("l8");
  await expect(game.headline).toHaveText("White to move");
  await expect(game.button("Redo")).toBeDisabled();
});

test("after a click on Undo, Space places a stone", async ({ page, game }) => {
  await game.open();
  await game.play("a1 h8");
  await game.button("Undo").click();
  await expect(game.log).toHaveCount(1);
  await page.keyboard.press("Space");
  await expect(game.log).toHaveText(["1 a1", "2 h8"]);
});

test("against the computer, undo goes back to your turn", async ({ game }) => {
  await game.open({ opponent: "computer", level: "10" });
  await game.click("h8");
  await expect(game.stones).not.toHaveCount(0);
  await game.button("Undo").click();
  await expect(game.stones).toHaveCount(0);

  await game.click("a1");
  await expect(game.log).toHaveText(["1 a1", /^2 /]);
  await expect(game.stones).toHaveCount(2);
});

test("Move now is offered while the computer thinks @server", async ({ game }) => {
  const { network } = await game.openAtComputersTurn();
  await game.button("Move now").click();
  await expect
    .poll(() => network.sent)
    .toContainEqual(expect.objectContaining({ type: "move-now" }));
  network.release();
  await expect(game.stones).toHaveCount(2);
  await expect(game.button("Move now")).toBeHidden();
});

test("the newest move stays in view when the log loses room", async ({ page, game }) => {
  await page.setViewportSize({ width: 1280, height: 560 });
  await game.open();
  await game.play("a1 a3 a5 a7 a9 a11 c1 c3 c5 c7 c9 c11 e1 e3");
  await game.button("Resign").click();
  await expect(game.button("Keep playing")).toBeVisible();
  await expect(game.log.last()).toBeInViewport({ ratio: 0.9 });
});

test("a draw is declined, then agreed", async ({ game }) => {
  await game.open();
  await game.button("Draw").click();
  await game.button("Decline").click();
  await expect(game.remark).toHaveText("The draw was declined.");
  await game.play("h8");
  await game.button("Draw").click();
  await expect(game.remark).toHaveText("White offers a draw.");
  await game.button("Accept").click();
  await expect(game.headline).toHaveText("Draw");
});

test("resigning and restarting ask first", async ({ page, game }) => {
  const answer = (name) => page.locator(".prompt").getByRole("button", { name });
  await game.open();
  await game.play("h8");
  await game.button("Menu").click();
  await game.button("Restart").click();
  await expect(game.stones).toHaveCount(1);
  await answer("Restart").click();
  await expect(game.stones).toHaveCount(0);

  await game.button("Resign").click();
  await expect(game.headline).toHaveText("Resign as Black?");
  await answer("Resign").click();
  await expect(game.headline).toHaveText("White wins");
  await expect(game.remark).toHaveText("Black resigned.");
});

test("only the mover's clock counts up", async ({ game }) => {
  await game.open();
  await expect(game.clocks.first()).not.toHaveText("0:00");
  await expect(game.clocks.last()).toHaveText("0:00");
});

test("a fallen flag loses", async ({ game }) => {
  await game.open({ clock: "1s" });
  await expect(game.remark).toHaveText("Black ran out of time.");
  await expect(game.clocks).toHaveText(["0:00", "0:01"]);
});

test("move numbers are optional, and the choice lasts", async ({ page, game }) => {
  await game.open();
  await game.play("h8 i9");
  await expect(page.locator("wuziqi-board .last")).toHaveCount(1);
  await expect(page.locator(".number")).toHaveCount(0);
  await game.setOption("Move numbers", true);
  await expect(page.locator(".number")).toHaveText(["1", "2"]);
  await page.reload();
  await expect(page.locator(".number")).toHaveText(["1", "2"]);
});

test("stones sound unless muted", async ({ page, game }) => {
  await page.addInitScript(() => {
    globalThis.sounds = 0;
    AudioBufferSourceNode.prototype.start = () => {
      globalThis.sounds += 1;
    };
  });
  await game.open();
  await game.setOption("Stone sound", false);
  await game.play("h8 i9");
  await game.setOption("Stone sound", true);
  await game.play("j10");
  await expect.poll(() => page.evaluate(() => globalThis.sounds)).toBe(1);
});
