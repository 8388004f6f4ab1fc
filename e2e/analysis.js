// A reader's way of using the analysis board, for its tests.

import { test as base, expect, Game } from "./game.js";

export class Analysis extends Game {
  constructor(page) {
    super(page);
    this.moves = page.locator("wuziqi-moves .move");
    this.current = page.locator("wuziqi-moves [aria-current]");
    this.variations = page.locator("wuziqi-moves .variation");
    this.advice = page.locator(".advice button");
    this.candidates = page.locator("wuziqi-board .candidate");
    this.ghosts = page.locator("wuziqi-board .unplayed");
    this.finding = page.locator("[data-for=proof] p");
    this.saving = page.locator(".saving");
    this.comment = page.getByRole("textbox", { name: "Comment on this position" });
    this.engine = page.getByRole("switch", { name: "Engine" });
    this.dialog = page.getByRole("dialog");
  }

  /** Opens a board, with the engine off unless it is wanted: it would only slow the test. */
  async visit(address, { engine = false } = {}) {
    await this.page.addInitScript(`localStorage["wuziqi.engine.analyse"] = ${engine}`);
    await this.page.goto(address);
    await expect(this.board).toBeVisible();
  }

  async play(moves) {
    for (const point of moves.split(" ")) {
      await this.click(point);
      await expect(this.current).toContainText(point);
    }
  }

  /** Presses a key, and sees which move it leads to. */
  async walk(key, move) {
    await this.page.keyboard.press(key);
    await expect(this.current).toHaveText(move ? [move] : []);
  }

  async tool(name) {
    await this.button("More").click();
    await this.button(name).click();
  }

  async engineTool(name) {
    await this.button("Engine tools").click();
    await this.button(name).click();
  }
}

export const test = base.extend({
  // Using `game` brings its watch for errors in scripts.
  analysis: ({ page, game: _ }, use) => use(new Analysis(page)),
});
