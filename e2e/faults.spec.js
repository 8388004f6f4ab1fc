// Every page with a socket, through a network that stalls, drops, and answers no reconnect.

import { Analysis } from "./analysis.js";
import { test as base, expect, PHONE } from "./game.js";
import { FaultyProxy } from "./proxy.js";
import { alternate, makeRoom, person, sitDown } from "./room.js";

const OFFLINE = "No connection";

// Playwright has an option named `proxy`.
const test = base.extend({
  relay: async ({ server }, use) => {
    const relay = await FaultyProxy.to(server.origin);
    await use(relay);
    relay.close();
  },
  baseURL: ({ relay }, use) => use(relay.origin),
});

/** Waits until the page's socket has spoken. */
function greeting(page) {
  return page.waitForEvent("websocket").then((socket) => socket.waitForEvent("framereceived"));
}

async function seconds(clock) {
  const [minutes, rest] = (await clock.textContent()).split(":").map(Number);
  return 60 * minutes + rest;
}

for (const fault of ["stall", "deafen", "drop"]) {
  test.describe(fault, () => {
    test("a move at a table is made once", async ({ page, game, relay }) => {
      await game.open();
      await game.play("h8");
      const click = fault === "drop" ? () => {} : () => game.click("i9");
      relay[fault]();
      await click();
      await expect(game.remark).toContainText(OFFLINE);
      await expect(page.locator("wuziqi-board .preview")).toHaveCount(fault === "drop" ? 0 : 1);
      relay.mend();
      await expect(game.remark).toBeHidden();
      await expect(game.log).toHaveText(fault === "drop" ? ["1 h8"] : ["1 h8", "2 i9"]);
      await game.play("j10");
    });

    test("a comment is never called saved before it is, and a delete is done once", async ({
      page,
      game: _,
      relay,
    }) => {
      const analysis = new Analysis(page);
      await analysis.visit("/analyse?position=h8i9j10");
      await analysis.comment.fill("First");
      await expect(analysis.saving).toHaveText("Saved");
      relay[fault]();
      await analysis.comment.pressSequentially(", second");
      await expect(analysis.saving).toHaveText("Saving…");
      await expect(analysis.remark).toContainText(OFFLINE);
      relay.mend();
      await expect(analysis.saving).toHaveText("Saved");
      relay[fault]();
      await analysis.button("Delete move").click();
      relay.mend();
      await expect(analysis.remark).toContainText("Deleted 1 move");
      await page.reload();
      await expect(analysis.moves).toHaveText(["1 h8", "2 i9"]);
      await analysis.button("Undo").click();
      await expect(analysis.comment).toHaveValue("First, second");
    });

    test("a puzzle goes on where it was", async ({ page, game, relay }) => {
      await page.goto("/puzzles/3");
      await expect(game.headline).toHaveText("Black to play and win");
      await game.click("l8");
      await expect(game.remark).toContainText("White blocks at m7.");
      relay[fault]();
      await game.click("h12");
      await expect(game.remark).toContainText(OFFLINE);
      relay.mend();
      await expect(game.headline).toHaveText("Solved!");
    });

    test("a review and its drill come back", async ({ page, game, relay }) => {
      await game.open({ game: "tic-tac-toe" });
      await game.play("b2 b3 a1 c3 a3 a2 c1");
      await page.getByRole("link", { name: "Review" }).click();
      await expect(page.locator("wuziqi-note h2")).toContainText("Move 2");
      await expect(page.locator(".progress")).toBeHidden();
      await game.press("Try again");
      await expect(page.locator("wuziqi-drill .headline")).not.toBeEmpty();
      relay[fault]();
      await game.click("a1");
      await expect(page.locator(".progress")).toContainText(OFFLINE);
      relay.mend();
      await expect(page.locator("wuziqi-drill .headline")).toHaveText("Solved!");
      await expect(page.locator(".progress")).not.toContainText(OFFLINE);
    });

    test("a room's clock stays true, and a move arrives", async ({ browser, server, relay }) => {
      const direct = { isIntercepted: false };
      const [ann, bo] = [await person(browser, {}, direct), await person(browser, {}, direct)];
      const link = await makeRoom(ann, server.origin, "Ann", "30m+30s");
      await sitDown(bo, link.replace(server.origin, relay.origin), "Bo");
      await alternate([ann, bo], "h8 h9 i8");
      await expect(bo.headline).toContainText("Your turn");
      relay[fault]();
      if (fault === "stall") await bo.click("i9");
      await expect(bo.remark).toContainText(OFFLINE);
      const atFirst = await seconds(bo.clocks.last());
      await expect.poll(() => seconds(bo.clocks.last())).toBeLessThan(atFirst - 5);
      await expect
        .poll(async () => (await seconds(bo.clocks.last())) - (await seconds(ann.clocks.last())))
        .toBe(0);
      relay.mend();
      await expect(bo.remark).toBeHidden();
      if (fault !== "stall") await bo.click("i9");
      await expect(ann.log).toHaveCount(4);
      expect([ann.faults, bo.faults]).toEqual([[], []]);
    });
  });
}

test("a comment typed offline outlasts its tab", async ({ page, relay, context }) => {
  const analysis = new Analysis(page);
  await analysis.visit("/analyse?position=h8");
  await analysis.comment.fill("First");
  await expect(page).toHaveURL(/games/);
  const address = page.url();
  relay.drop();
  await analysis.comment.fill("Second");
  await page.close();
  relay.mend();
  const again = new Analysis(await context.newPage());
  await again.visit(address);
  await expect(again.comment).toHaveValue("Second");
  await expect(again.saving).toHaveText("Saved");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("sleeping through a whole clock loses no game", async ({ page, game, relay }) => {
    await Promise.all([greeting(page), game.open({ clock: "20s+0s" })]);
    await game.play("h8");
    const device = await page.context().newCDPSession(page);
    relay.stall();
    await device.send("Page.setWebLifecycleState", { state: "frozen" });
    await new Promise((wake) => setTimeout(wake, 22_000));
    relay.mend();
    await device.send("Page.setWebLifecycleState", { state: "active" });
    await greeting(page);
    await expect(game.remark).toBeHidden();
    await expect(game.headline).toHaveText("White to move");
    await game.play("i9");
  });
});
