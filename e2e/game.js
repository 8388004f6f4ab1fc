// What the tests share: a server, and a player's way of using a game's page.

import { test as base, expect } from "@playwright/test";
import { startServer } from "./launch.js";
import { Network } from "./network.js";
import { addressOf, ask, enterApp, startStaticHost } from "./static-host.js";

export { addressOf, ask, expect };

/** Waits for the page to be at one of the site's addresses. */
export const expectAddress = (page, address) => expect.poll(() => addressOf(page)).toBe(address);

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Black wins with five across, from h8 to l8. */
export const BLACK_WINS = "h8 h9 i8 i9 j8 j9 k8 k9 l8";

const DOUBLE_CLICK_MS = 450;

export class Game {
  constructor(page) {
    this.page = page;
    this.board = page.getByRole("grid");
    this.headline = page.locator(".headline");
    this.remark = page.locator(".remark");
    this.stones = page.locator("wuziqi-board .stone");
    this.log = page.locator("wuziqi-log li");
    this.clocks = page.getByRole("timer");
  }

  /** Opens a game between friends, or whatever these fields of the home page's form say. */
  async open(fields = {}) {
    const form = { opponent: "friend", ...fields };
    await this.page.goto((await ask(this.page, "/tables", { form })).url);
    await expect(this.board).toBeVisible();
  }

  /** Opens the home page, and the sheet with its form. */
  async openSetup(home = "/") {
    await this.page.goto(home);
    await this.page.locator("wuziqi-setup:defined [data-opens=new-game]").click();
  }

  /** Starts a custom game between friends through the home page. */
  async openCustom(size, connect = "5") {
    await this.openSetup();
    await this.page.getByRole("radio", { name: "Custom" }).check();
    await this.page.getByRole("textbox", { name: "Board" }).fill(size);
    await this.page.getByRole("textbox", { name: "In a row" }).fill(connect);
    await this.page.getByRole("radio", { name: "Same screen" }).check();
    await this.button("Play").click();
    await expect(this.board).toBeVisible();
  }

  /** Opens a game against the computer, plays h8, and holds its answer back until `release()`. */
  async openAtComputersTurn() {
    const network = await Network.of(this.page);
    let answer;
    // The server skips to the newest snapshot, so an instant answer can leave no turn to be seen.
    await expect(async () => {
      await this.open({ opponent: "computer", level: "10" });
      network.holdWhen(({ snapshot }) => snapshot?.moves.length === 2);
      await this.click("h8");
      answer = (await network.held).snapshot.moves[1].played;
      expect(network.delivered?.snapshot.thinking).toBe("move");
    }).toPass();
    await expect(this.headline).toContainText("thinking");
    return { network, answer };
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** Clicks a button, late enough not to pass for the second half of a double click. */
  async press(name) {
    await this.pause();
    await this.button(name).click();
  }

  pause() {
    return this.page.waitForTimeout(DOUBLE_CLICK_MS);
  }

  point(name) {
    return this.page.locator(`[role=gridcell][id$="-${name}"]`);
  }

  /** Where a point is on the screen, moved by fractions of a cell. */
  async place(name, right = 0, down = 0) {
    // A board that is being replaced has no box.
    let box;
    while (!box) box = await this.point(name).boundingBox();
    const { x, y, width, height } = box;
    return [x + width * (0.5 + right), y + height * (0.5 + down)];
  }

  async click(name, right = 0, down = 0) {
    await this.page.mouse.click(...(await this.place(name, right, down)));
  }

  async tap(name) {
    await this.page.touchscreen.tap(...(await this.place(name)));
  }

  /** Makes moves for both sides, by mouse unless told how, and sees each one land. */
  async play(moves, makeMove = (point) => this.click(point)) {
    let count = await this.log.count();
    for (const point of moves.split(" ")) {
      await makeMove(point);
      count += 1;
      await expect(this.log).toHaveCount(count);
      await expect(this.point(point)).toHaveAttribute("aria-label", /, /);
    }
  }

  async emptyPoints() {
    const labels = await this.board
      .getByRole("gridcell")
      .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
    return labels.filter((label) => !label.includes(","));
  }

  async setOption(name, checked) {
    await this.button("Menu").click();
    await this.page.getByRole("checkbox", { name }).setChecked(checked);
    await this.page.keyboard.press("Escape");
  }
}

export const test = base.extend({
  isOffline: [false, { option: true, scope: "worker" }],

  server: [
    async ({ isOffline }, use) => {
      const server = await (isOffline ? startStaticHost() : startServer("debug"));
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],

  /** Closes the browsers of other people, whose pages would go on working through later tests. */
  others: [
    async ({ browser, context }, use) => {
      await use();
      for (const other of browser.contexts()) if (other !== context) await other.close();
    },
    { auto: true },
  ],

  baseURL: ({ server }, use) => use(server.origin),

  page: ({ page, server, isOffline }, use) => use(isOffline ? enterApp(page, server) : page),

  /** Also fails the test on an error in a script, or anything that the security policy blocks. */
  game: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) faults.push(message.text());
    });
    await use(new Game(page));
    expect(faults).toEqual([]);
  },
});
