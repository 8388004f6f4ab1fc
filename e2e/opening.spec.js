import { expectNoViolations } from "./axe.js";
import { expect, PHONE, test } from "./game.js";

const seatNames = (page) => page.locator(".seat .name");

test("tournament gomoku starts from the home page, and names follow a swap", async ({
  page,
  game,
}) => {
  await game.openSetup();
  await expect(page.getByRole("combobox", { name: "Opening" })).toBeVisible();
  await page.getByRole("radio", { name: "Tournament gomoku" }).check();
  await expect(page.getByRole("combobox", { name: "Opening" })).toBeHidden();
  await page.getByRole("radio", { name: "Same screen" }).check();
  await game.button("Play").click();
  await expect(game.headline).toHaveText("Player 1: place stone 1 (black)");
  await game.play("h8 i9 j8");
  await expect(game.headline).toHaveText("Player 2: choose a colour");
  await expectNoViolations(page);
  await game.click("a1");
  await expect(game.remark).toContainText("No stone is due");

  await game.button("Take Black").click();
  await expect(seatNames(page)).toHaveText(["Player 2", "Player 1"]);
  await expect(game.remark).toHaveText("Player 2 took Black.");
  await page.keyboard.press("Backspace");
  await expect(seatNames(page)).toHaveText(["Player 1", "Player 2"]);
  await page.keyboard.press("3");
  await expect(game.headline).toHaveText("Player 2: place stone 4 (white)");
});

test("the home page explains an opening, and says when it does not fit", async ({ page, game }) => {
  await game.openSetup();
  await page.getByRole("combobox", { name: "Opening" }).selectOption("rif");
  await expect(page.getByRole("alert")).toHaveText("The RIF opening is played only in renju.");
  await page.getByRole("radio", { name: /^Renju/ }).check();
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(page.locator("#about-opening")).toContainText("two fifth moves");
});

test("the computer opens, and the player takes a colour", async ({ page, game }) => {
  await game.open({ opening: "swap", opponent: "computer", level: "3", color: "white" });
  await expect(game.headline).toHaveText("Your turn: choose a colour");
  await expect(game.stones).toHaveCount(3);
  await game.button("Take Black").click();
  await expect(game.headline).toHaveText("Your turn (Black)");
  await expect(game.stones).toHaveCount(4);
  await expect(seatNames(page)).toHaveText(["You", "Computer"]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a renju opening is shaded and named, and offers are made and kept", async ({
    page,
    game,
  }) => {
    const shade = page.locator("wuziqi-board .barred");
    const offers = page.locator("wuziqi-board .unplayed");
    const confirm = async (point) => {
      await game.tap(point);
      await game.button(`Place at ${point}`).tap();
    };
    await game.open({ game: "renju", opening: "yamaguchi" });
    await expect(shade).toHaveCount(1);
    await game.tap("a1");
    await expect(game.remark).toHaveText("Not there. The stone must go on the centre.");
    await game.play("h8 h9 h10", confirm);
    await expect(page.locator(".opening")).toHaveText("Opening: Yamaguchi · Kansei (D1)");
    await expect(game.button("16")).toBeInViewport({ ratio: 1 });
    await expect(game.button("Resign")).toBeInViewport({ ratio: 1 });
    await game.button("2").tap();
    await game.pause();
    await game.button("Take White").tap();
    await expect(game.headline).toContainText("stone 4");
    await game.play("h11", confirm);

    await confirm("g9");
    await expect(offers).toHaveCount(1);
    await game.tap("i9");
    await expect(game.remark).toContainText("i9 is the same move as g9");
    await confirm("g8");
    await page.reload();
    await expect(offers).toHaveCount(2);
    await game.play("g8", confirm);
    await expect(game.headline).toHaveText("White to move");
    await expect(offers.or(shade)).toHaveCount(0);
  });
});
