// Rooms: two browsers and a spectator, through a dropped network and a crash, and the terminal.

import { expectNoViolations } from "./axe.js";
import { expect, PHONE, test } from "./game.js";
import { startJoin, startServer } from "./launch.js";
import { alternate, makeRoom, person, sitDown } from "./room.js";

test("two browsers play whole games before a spectator, through a drop and a crash", async ({
  browser,
}) => {
  test.slow();
  const server = await startServer("debug");
  try {
    const everybody = [await person(browser), await person(browser), await person(browser)];
    const [ann, bo, cy] = everybody;
    const link = await makeRoom(ann, server.origin, "Ann", "30m+30s");
    await sitDown(bo, link, "<i>Bo</i>");
    await cy.page.goto(link);
    await expect(ann.page.locator(".score")).toHaveText("1 watching");
    await alternate([ann, bo], "h8 h9 i8");
    await cy.click("a1");
    await expect(cy.remark).toHaveText("You are watching this game.");

    // The player to move, the waiting player and the spectator each lose the network in turn.
    const annsClock = await ann.clocks.first().textContent();
    for (const game of [bo, ann, cy]) {
      await game.network.cut();
      await expect(game.remark).toContainText("No connection");
      if (game === bo) await expect(ann.remark).toContainText("<i>Bo</i> is away");
      game.network.mend();
      await expect(game.remark).toBeHidden();
      await expect(game.log).toHaveCount(3);
      await expect(game.clocks.first()).toHaveText(annsClock);
    }

    await server.crash();
    await expect(bo.remark).toContainText("No connection");
    await server.restart();
    for (const game of everybody) {
      await expect(game.remark).toBeHidden({ timeout: 20_000 });
      await expect(game.log).toHaveText(["1 h8", "2 h9", "3 i8"]);
      await expect(game.clocks.first()).toHaveText(annsClock);
    }
    await alternate([bo, ann], "i9 j8 j9 k8 k9 l8");
    await expect(cy.headline).toHaveText("Black wins");

    await bo.button("Rematch").click();
    await expect(ann.remark).toContainText("wants a rematch");
    await ann.button("Accept").click();
    await expect(ann.log).toHaveCount(0);
    await alternate([bo, ann], "h8 h9 i8 i9 j8 j9 k8 k9 l8");
    await expect(cy.page.locator(".score")).toHaveText("<i>Bo</i> 1 – 1 Ann · 1 watching");
    for (const { page } of [ann, bo]) {
      await page.getByRole("link", { name: "Review" }).click();
      await expect(page).toHaveURL(/\/games\/\d+\/review/);
    }
    expect(everybody.flatMap(({ faults }) => faults)).toEqual([]);
  } finally {
    await server.stop();
  }
});

test("a move whose answer is lost is sent again and made once", async ({ browser, server }) => {
  const [ann, bo] = [await person(browser), await person(browser)];
  await sitDown(bo, await makeRoom(ann, server.origin, "Ann"), "Bo");
  await expect(ann.headline).toContainText("Your turn");
  ann.network.holdWhen(() => true);
  await ann.click("h8");
  await expect(bo.log).toHaveCount(1);
  await ann.network.cut();
  ann.network.release();
  ann.network.mend();
  await expect(ann.log).toHaveCount(1);
  const moves = () => ann.network.sent.filter(({ type }) => type === "place");
  await expect.poll(() => moves().length).toBe(2);
  expect(moves()[1]).toEqual(moves()[0]);
  await expect(ann.remark).toBeHidden();
});

test("a phone asks for a takeback, chats and mutes", async ({ browser, server }) => {
  const [ann, bo] = [await person(browser), await person(browser, PHONE)];
  const link = await makeRoom(ann, server.origin, "Ann");
  await expect(ann.page.locator("wuziqi-door")).toContainText("this computer only");
  await expectNoViolations(ann.page);
  await sitDown(bo, link, "Bo");
  await alternate([ann], "h8");
  await expect(ann.button("Hint")).toHaveCount(0);
  await ann.button("Undo").click();
  await expect(bo.remark).toHaveText("Ann asks to take a move back.");
  await bo.button("Accept").tap();
  await expect(ann.log).toHaveCount(0);

  const say = async ({ page }, text) => {
    await page.getByRole("textbox", { name: "Message" }).pressSequentially(`${text}\n`);
  };
  await say(ann, "<b>thx</b> a d u");
  await bo.button("Chat").tap();
  const heard = bo.page.locator("wuziqi-chat .theirs");
  await expect(heard).toHaveText("Ann <b>thx</b> a d u");
  await expectNoViolations(bo.page);
  await bo.page.getByRole("checkbox", { name: "Mute" }).check();
  await expect(heard).toBeHidden();
  await say(bo, "好");
  await expect(ann.page.locator("wuziqi-chat .theirs")).toHaveText("Bo 好");
});

test("the terminal plays a browser", async ({ browser, server }) => {
  const ann = await person(browser);
  const link = await makeRoom(ann, server.origin, "Ann");
  const terminal = startJoin(link, ["--name", "Tty"], "h9\nsay \x1b[31mhello\ni9\nj9\nk9\nn\n");
  try {
    await expect(ann.page.locator(".seat").last()).toContainText("Tty");
    for (const point of ["h8", "i8", "j8", "k8", "l8"]) {
      await expect(ann.headline).toContainText("Your turn");
      await ann.click(point);
      await expect(ann.point(point)).toHaveAttribute("aria-label", /, /);
    }
    await expect(ann.page.locator("wuziqi-chat .theirs")).toHaveText("Tty [31mhello");
    const { output, games } = await terminal.finished;
    expect(output).toContain("Black wins");
    expect(output).not.toContain("\x1b");
    expect(games.trim()).toBe("h8h9i8i9j8j9k8k9l8");
  } finally {
    terminal.stop();
  }
});

test("in a Swap2 room only the player who acts can choose, and names follow the swap", async ({
  browser,
  server,
}) => {
  const [ann, bo] = [await person(browser), await person(browser)];
  const link = await makeRoom(ann, server.origin, "Ann", "", "swap2");
  await sitDown(bo, link, "Bo");
  await expect(ann.headline).toHaveText("Your turn: place stone 1 (black)");
  await ann.play("h8 i9 j8");
  await expect(ann.headline).toHaveText("Bo: choose a colour");
  await expect(ann.button("Take Black")).toBeHidden();
  await bo.button("Take Black").click();
  await expect(ann.headline).toHaveText("Your turn (White)");
  await expect(ann.remark).toHaveText("Bo took Black.");
  await expect(bo.page.locator(".seat .name")).toHaveText(["Bo", "Ann"]);
  await alternate([ann, bo], "a1 a2");
  expect([ann.faults, bo.faults]).toEqual([[], []]);
});

test("a question keeps its buttons under a preview, and a rematch is withdrawn or declined", async ({
  browser,
  server,
}) => {
  const [ann, bo] = [await person(browser), await person(browser, PHONE)];
  const link = await makeRoom(ann, server.origin, "Ann", "5m+3s");
  await sitDown(bo, link, "Bo");
  await alternate([ann], "h8");
  await expect(bo.headline).toContainText("Your turn");
  await bo.tap("a1");
  await ann.button("Undo").click();
  await bo.button("Draw").tap();
  await bo.tap("a2");
  await expect(bo.remark).toHaveText("Ann asks to take a move back.");
  await expect(ann.remark).toContainText("draw");
  await expect(bo.button("Accept")).toBeVisible();
  await ann.button("Accept").click();
  await expect(bo.headline).toHaveText("Draw");

  await ann.press("Rematch");
  await ann.press("Withdraw");
  await expect(bo.button("Accept")).toBeHidden();
  await bo.press("Rematch");
  await ann.press("Decline");
  await expect(bo.remark).toHaveText("The rematch was declined.");
  await ann.press("Rematch");
  await ann.page.getByRole("link", { name: "Review" }).click();
  await bo.press("Accept");
  await expect(bo.headline).toContainText("Your turn");
  await bo.play("h8");
  await expect(bo.remark).toContainText("clocks");
  await ann.page.getByRole("link", { name: "Back to the room" }).click();
  await expect(ann.log).toHaveCount(1);
});
