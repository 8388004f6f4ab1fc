// The course shows an idea, has it used, gives stars for that, and lets a chapter be tested out of.

import { expectNoViolations } from "./axe.js";
import { answersOf, openExercise } from "./course.js";
import { expect, expectAddress, PHONE, test } from "./game.js";

const stars = (page) => page.locator(".outcome .stars");

test("a stage is an example and an exercise, and its stars stay on the map", async ({
  page,
  game,
}) => {
  const [[example], [exercise]] = answersOf("five");
  await page.goto("/learn");
  await expect(page.getByText("0 of 122 stages")).toBeVisible();
  await expectNoViolations(page);
  await page.getByRole("link", { name: "Next stage" }).click();
  await expect(page.getByText("Choose the marked point.")).toBeVisible();
  await game.click(example);
  await game.button("Now you try").click();
  await expect(page.locator(".step")).toHaveText("Your turn");
  await page.reload();
  await expect(page.locator(".step")).toHaveText("Your turn");
  await game.click(exercise);
  await expect(stars(page)).toHaveText("★★★");
  await expectNoViolations(page);
  await page.getByRole("link", { name: "Next stage" }).click();
  await expectAddress(page, "/learn/five-2");
  await page.goto("/learn");
  await expect(page.getByText("1 of 122 stages · 3 ★")).toBeVisible();
  await page.goto("/today");
  await expect(page.getByText("Streak: 1 day")).toBeVisible();
});

test("after a miss the position comes back, with the answer's point free", async ({
  page,
  game,
}) => {
  const [, [block]] = answersOf("four");
  await openExercise(game, "four-1");
  const count = await game.stones.count();
  await game.click("a1");
  await expect(page.locator("[data-tone=bad]")).toBeVisible();
  await expect(game.point(block)).toHaveAttribute("aria-label", block);
  await expect(game.stones).toHaveCount(count);
  await expect(game.headline).toContainText("a1");
  await game.click(block);
  await expect(stars(page)).toHaveText("★☆☆");
});

test("a chapter's test gives no help, and passing it counts for the chapter", async ({
  page,
  game,
}) => {
  await page.goto("/learn");
  await page.getByRole("link", { name: "Test out" }).first().click();
  await expect(game.button("Hint")).toHaveCount(0);
  for (const [step, idea] of ["five", "five-diagonal", "five-gap"].entries()) {
    if (step > 0) await game.button("Next").click();
    await expect(page.locator(".step")).toHaveText(`${step + 1} / 3`);
    await game.click(answersOf(idea).at(-1)[0]);
  }
  await expect(page.getByText("Passed!")).toBeVisible();
  await page.getByRole("link", { name: "Course" }).click();
  await expect(page.getByText("9 of 122 stages")).toBeVisible();
});

test.describe("on a dark phone, in Chinese", () => {
  test.use({ ...PHONE, colorScheme: "dark", locale: "zh-CN" });

  test("the fouls are found by touch", async ({ page, game }) => {
    await openExercise(game, "foul-three-1");
    for (const point of answersOf("foul-three")[1]) {
      await game.tap(point);
      await game.tap(point);
      await expect(page.locator("wuziqi-drill")).toContainText("三三");
    }
    await expect(stars(page)).toHaveText("★★★");
    await expectNoViolations(page);
  });
});
