// Whole games without a mouse.

import { expect, test } from "./game.js";

const KEYS = { "<": "ArrowLeft", ">": "ArrowRight", "^": "ArrowUp", v: "ArrowDown", _: "Space" };

/** Presses a key for each character: `<>^v` are the arrows and `_` is Space. */
async function type(page, keys) {
  for (const key of keys) await page.keyboard.press(KEYS[key] ?? key);
}

async function expectCursor(game, point) {
  await expect(game.board).toHaveAttribute("aria-activedescendant", new RegExp(`-${point}$`));
  const [x, y] = await game.place(point);
  const box = await game.page.locator(".cursor").boundingBox();
  expect(Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y)).toBeLessThan(2);
}

test("19×19: the cursor wraps and centres, and a game is won", async ({ page, game }) => {
  await game.open({ game: "custom", size: "19" });
  await expect(page.locator(".star")).toHaveCount(9);
  await type(page, ">".repeat(10) + "^".repeat(10));
  await expectCursor(game, "a1");
  await type(page, "<v");
  await expectCursor(game, "s19");
  await type(page, "c");
  await expectCursor(game, "j10");

  await page.keyboard.press("Enter");
  await type(page, "v_");
  await expect(page.getByRole("log")).toContainText("White plays j9.");
  await page.keyboard.press("Backspace");
  await expect(game.log).toHaveText(["1 j10"]);
  await type(page, `_${">^_v_".repeat(3)}>^_`);
  await expect(page.getByRole("status")).toContainText("Black wins");

  await page.keyboard.press("Tab");
  await expect(page.getByRole("link", { name: "Review" })).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(game.button("Play again")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(game.stones).toHaveCount(0);
  await expect(game.board).toBeFocused();
});

test("a game is chosen and begun by keyboard", async ({ page, game }) => {
  await game.openSetup();
  await page.getByRole("radio", { name: /^Gomoku/ }).focus();
  await type(page, "vv");
  await page.keyboard.press("Enter");
  await expect(page.locator(".rule").first()).toContainText("double three");
  await expect(game.board).toBeVisible();
  await type(page, "_");
  await expect(game.point("h8")).toHaveAccessibleName("h8, Black");
});

test("a hint moves the cursor, so that Space plays it", async ({ page, game }) => {
  await game.open({ game: "tic-tac-toe" });
  await type(page, "h");
  await expect(game.remark).toHaveText(/^Hint: [a-c][1-3]\. It holds the draw/);
  await expect(page.locator(".mark.hint")).toHaveCount(1);
  const point = (await game.remark.textContent()).match(/[a-c][1-3]/)[0];
  await type(page, "_");
  await expect(game.log).toHaveText([`1 ${point}`]);
});

test("a stray key does not throw a game away", async ({ page, game }) => {
  await game.open();
  await game.play("h8");
  await type(page, "a");
  await expect(game.button("Keep playing")).toBeFocused();
  await type(page, "_");
  await expect(game.headline).toHaveText("White to move");
  await expect(game.stones).toHaveCount(1);
});
