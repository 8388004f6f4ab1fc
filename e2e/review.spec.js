// The review page: from the end of a game to its moments, their pictures and their drills.

import { expectNoViolations } from "./axe.js";
import { ask, expect, PHONE, test } from "./game.js";

/** Black has an open three and plays a1. White ignores it too, and loses. */
const MISSED = "black:h8i8j8/white:h9j9i7/turn:black/a1a15g8f8k8";

class Review {
  constructor(page) {
    this.page = page;
    this.headline = page.locator("wuziqi-note h2");
    this.sentences = page.locator(".sentences button");
    this.moves = page.locator("wuziqi-review-moves li");
    this.stones = page.locator("wuziqi-board .stone");
    this.ghosts = page.locator("wuziqi-board .unplayed");
    this.lit = page.locator("wuziqi-board .glow.threat");
    this.verdict = page.locator("wuziqi-drill .headline");
  }

  async import(moves) {
    await ask(this.page, "/games/import?name=game.txt", { data: moves });
    await this.page.goto("/games");
    await this.page.getByRole("link", { name: "Review" }).first().click();
    await expect(this.headline).toContainText("Move 2");
  }
}

test("one click at the end of a game finds where it turned", async ({ page, game }) => {
  const review = new Review(page);
  await game.open({ game: "tic-tac-toe" });
  await expect(page.getByRole("link", { name: "Review" })).toBeHidden();
  await game.play("b2 b3 a1 c3 a3 a2 c1");
  await page.getByRole("link", { name: "Review" }).click();
  await expect(review.headline).toHaveText("Move 2: O's last chance to defend");
  await expect(page.locator(".progress")).toBeHidden();
  await expect(review.moves.nth(1)).toContainText("b3 ??");
  await review.sentences.filter({ hasText: "last defence" }).click();
  await expect(page.locator("wuziqi-board .mark.good")).toHaveCount(4);
  await expectNoViolations(page);

  await game.button("Try again").click();
  await expect(review.verdict).toContainText("to defend");
  await game.click("c1");
  await expect(review.verdict).toHaveText("Solved!");
  await expectNoViolations(page);
  await game.button("Back to the review").click();
  await expect(review.headline).toContainText("Move 2");
});

test("the keys walk the game, the mistakes and a line, and try a move", async ({ page, game }) => {
  const review = new Review(page);
  const press = (key) => page.keyboard.press(key);
  await review.import(MISSED);
  await expect(review.sentences.first()).toHaveText("a15 left the open three h8–j8 unanswered.");
  await expect(review.lit).toHaveCount(3);
  await press("n");
  await expect(review.headline).toHaveText("Move 1: Black had a forced win");
  await expect(review.stones).toHaveCount(6);
  await expect(review.ghosts).toHaveCount(1);
  await press("ArrowDown");
  await expect(review.ghosts).toHaveCount(2);
  await press("End");
  await expect(review.stones).toHaveCount(11);
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuenow", "5");
  await page.getByRole("slider").click({ position: { x: 1, y: 20 } });
  await expect(review.headline).toHaveText("Start of the game");

  await press("ArrowRight");
  await press("t");
  await expect(review.verdict).toHaveText("Black to play and win");
  await game.click("k8");
  await expect(review.verdict).toContainText(/wins|Solved/);
  await press("Escape");
  await press("ArrowRight");
  await game.click("o1");
  await expect(review.verdict).toHaveText("o1 loses by force");
  await expect(review.ghosts.first()).toBeVisible();
});

test("a reload keeps the move and the drill, and a click on a stone does nothing", async ({
  page,
  game,
}) => {
  const review = new Review(page);
  await review.import(MISSED);
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(/#3$/);
  await page.reload();
  await expect(review.headline).toContainText("Move 3");
  await game.click("h8");
  await expect(review.headline).toBeVisible();
  await game.click("o1");
  await expect(review.verdict).toHaveText(/o1 loses by force|Black wins/);
  const stones = await review.stones.count();
  await page.reload();
  await expect(review.verdict).toHaveText(/o1 loses by force|Black wins/);
  await expect(review.stones).toHaveCount(stones);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the board and the explanation fit without scrolling", async ({ page, game }) => {
    const review = new Review(page);
    await review.import(MISSED);
    await expect(game.board).toBeInViewport({ ratio: 1 });
    await expect(review.sentences.first()).toBeInViewport({ ratio: 1 });
    await expect(game.button("Next move")).toBeInViewport({ ratio: 1 });
    await game.button("Next mistake").tap();
    await expect(review.headline).toContainText("Move 1");
    const overflow = () => document.documentElement.scrollWidth - innerWidth + scrollY;
    expect(await page.evaluate(overflow)).toBe(0);
  });
});
