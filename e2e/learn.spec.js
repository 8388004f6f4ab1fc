// "How to play" answers each stone, lets a miss be tried again, and leads on to a game.

import { expectNoViolations } from "./axe.js";
import { expect, PHONE, test } from "./game.js";

test("a miss is answered, and the next point is tried in its place", async ({ page, game }) => {
  const answer = page.getByRole("status");
  await page.goto("/learn/four-three");
  await game.click("f2");
  await expect(answer).toContainText("Not there");
  await game.click("f5");
  await expect(answer).toContainText("f5 makes a four-three.");
  await expect(game.point("f2")).toHaveAttribute("aria-label", "f2");
  await expect(game.point("g5")).toHaveAttribute("aria-label", "g5, White");
  await game.click("f4");
  await game.click("f8");
  await expect(answer).toContainText("Well done!");
  await expectNoViolations(page);
  await game.button("Start again").click();
  await expect(game.stones).toHaveCount(10);
});

test("after a miss the position comes back, with the answer's point free", async ({
  page,
  game,
}) => {
  await page.goto("/learn/four");
  await game.click("a1");
  await expect(page.getByRole("status")).toContainText("White plays f6");
  await expect(game.point("f6")).toHaveAttribute("aria-label", "f6");
  await expect(game.stones).toHaveCount(8);
  await expect(page.locator(".mark.bad")).toHaveCount(1);
});

test.describe("on a dark phone, in Chinese", () => {
  test.use({ ...PHONE, colorScheme: "dark", locale: "zh-CN" });

  test("the fouls are found by touch, and the last chapter leads to a game", async ({
    page,
    game,
  }) => {
    await page.goto("/learn");
    await page.getByRole("link", { name: "连珠的禁手" }).click();
    for (const [point, foul] of Object.entries({ d11: "三三", l12: "四四", h4: "长连" })) {
      await game.tap(point);
      await game.tap(point);
      await expect(page.getByRole("status")).toContainText(foul);
    }
    await expect(page.getByRole("status")).toContainText("做得好");
    await expectNoViolations(page);
    await page.getByRole("link", { name: "开始下棋" }).click();
    await expect(game.button("开始对局")).toBeVisible();
  });
});
