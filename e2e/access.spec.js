// Everybody can play: axe-core finds nothing in either theme, and each language is spoken.

import { expectNoViolations } from "./axe.js";
import { BLACK_WINS, expect, PHONE, test } from "./game.js";

for (const colorScheme of ["light", "dark"]) {
  for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE })) {
    test.describe(`${colorScheme} ${device}`, () => {
      test.use({ ...options, colorScheme });

      test("a game has no violations", async ({ page, game }) => {
        await game.open({ game: "custom", size: "12x9", rule: "renju", clock: "30m" });
        await expectNoViolations(page);
        await game.play(BLACK_WINS);
        await game.click("a1");
        await expect(game.remark).toHaveText("The game is over.");
        await expectNoViolations(page);
        await game.button("Menu").click();
        await expectNoViolations(page);
      });

      test("the other pages have no violations", async ({ page, game }) => {
        for (const name of ["caro", "tic-tac-toe"]) {
          await game.open({ game: name });
          await game.play("a1 b2");
        }
        await expectNoViolations(page);
        await page.goto("/");
        await expectNoViolations(page);
        await page.getByRole("button", { name: "Unfinished games" }).click();
        await expectNoViolations(page);
        await game.openSetup();
        await page.getByRole("radio", { name: "Custom" }).check();
        await page.getByRole("textbox", { name: "Board" }).fill("99");
        await expect(page.getByRole("alert")).toContainText("3 to 26");
        await expectNoViolations(page);
        await page.goto("/nowhere");
        await expectNoViolations(page);
      });
    });
  }
}

for (const [locale, lang, won] of [
  ["zh-CN", "zh-Hans", "黑方胜"],
  ["zh-TW", "zh-Hant", "黑方勝"],
  ["de-DE", "en", "Black wins"],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test(`the browser's language gives ${lang}`, async ({ page, game }) => {
      await game.open();
      await game.play(BLACK_WINS);
      await expect(page.locator("html")).toHaveAttribute("lang", lang);
      await expect(game.headline).toHaveText(won);
    });
  });
}

test("the language is switched in the middle of a game, and lasts", async ({ page, game }) => {
  await game.open();
  await game.play("h8");
  await game.button("Menu").click();
  await page.getByRole("link", { name: "简体中文" }).click();
  await expect(game.headline).toHaveText("轮到白方");
  await game.click("h8");
  await expect(game.remark).toHaveText("h8 已经有棋子了。");
  await page.goto("/");
  await expect(game.button("继续对局")).toBeVisible();
});

test("a stone lands without motion for those who ask", async ({ page, game }) => {
  await game.open();
  await game.play("h8");
  await expect(game.stones.locator(".piece")).toHaveCSS("animation-name", "land");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(game.stones.locator(".piece")).toHaveCSS("animation-name", "none");
});
