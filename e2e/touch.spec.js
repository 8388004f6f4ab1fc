// Whole games by touch, and the page's fit on screens of every size.

import { BLACK_WINS, expect, PHONE, test } from "./game.js";

test.use(PHONE);

/** The sideways and downward scroll, and the zoom. */
const viewState = (page) =>
  page.evaluate(() => [visualViewport.pageLeft, visualViewport.pageTop, visualViewport.scale]);

test("each move is previewed, then confirmed", async ({ page, game }) => {
  await game.open();
  await game.tap("c3");
  await expect(page.locator(".crosshair")).toBeVisible();
  await game.play(BLACK_WINS, async (point) => {
    await game.tap(point);
    await game.button(`Place at ${point}`).tap();
  });
  await expect(game.headline).toHaveText("Black wins");
  await expect(game.stones).toHaveCount(9);
});

test("a second tap confirms, and a taken point is explained", async ({ page, game }) => {
  await game.open();
  await game.play("h8", async (point) => {
    await game.tap(point);
    await game.tap(point);
  });
  await game.tap("h8");
  await expect(game.remark).toHaveText("h8 is already taken.");
  await expect(page.locator(".preview")).toHaveCount(0);
  expect(await viewState(page)).toEqual([0, 0, 1]);
});

test("a sliding finger moves the preview, never the page", async ({ page, game }) => {
  await game.open();
  const screen = await page.context().newCDPSession(page);
  for (const [type, point] of [
    ["touchStart", "d3"],
    ["touchMove", "e7"],
    ["touchMove", "f12"],
  ]) {
    const [x, y] = await game.place(point);
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect(game.button("Place at f12")).toBeVisible();
  await expect(game.stones).toHaveCount(0);
  expect(await viewState(page)).toEqual([0, 0, 1]);
});

test("out of turn a preview waits for your turn @server", async ({ page, game }) => {
  const { network, answer } = await game.openAtComputersTurn();
  const point = answer === "a1" ? "a2" : "a1";
  await game.tap(point);
  await expect(page.locator(".preview")).toHaveCount(1);
  await expect(game.button(`Place at ${point}`)).toBeDisabled();
  network.release();
  await game.button(`Place at ${point}`).tap();
  await expect(game.point(point)).toHaveAccessibleName(`${point}, Black`);
});

test("a preview goes when the computer takes its point @server", async ({ page, game }) => {
  const { network, answer } = await game.openAtComputersTurn();
  await game.tap(answer);
  await expect(page.locator(".preview")).toHaveCount(1);
  network.release();
  await expect(page.locator(".preview")).toHaveCount(0);
});

test("confirmation can be turned off", async ({ game }) => {
  await game.open({ game: "tic-tac-toe" });
  await game.setOption("Confirm moves", false);
  await game.play("b2 a1", (point) => game.tap(point));
  await expect(game.headline).toHaveText("X to move");
});

for (const [width, height] of [
  [360, 740],
  [360, 560],
  [740, 360],
  [768, 1024],
  [1366, 650],
]) {
  test(`everything fits ${width}×${height}, and the board holds still`, async ({ page, game }) => {
    await page.setViewportSize({ width, height });
    await game.open({ game: "renju" });
    const surface = page.locator(".surface");
    const atStart = await surface.boundingBox();
    expect(atStart.width).toBeGreaterThan(0.75 * Math.min(width, height));
    await game.play(BLACK_WINS);
    expect(await surface.boundingBox()).toEqual(atStart);

    for (const part of [surface, page.locator(".rule:visible").first(), game.headline]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    const hiddenLines = (status) => status.scrollHeight - status.clientHeight;
    expect(await page.locator(".status").evaluate(hiddenLines)).toBeLessThan(3);
    for (const button of await page.getByRole("button").all()) {
      await expect(button).toBeInViewport({ ratio: 0.99 });
      const box = await button.boundingBox();
      expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
    }
    const extent = () => [
      document.documentElement.scrollWidth,
      document.documentElement.scrollHeight,
    ];
    expect(await page.evaluate(extent)).toEqual([width, height]);
  });
}
