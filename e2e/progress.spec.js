// What carries over from one game and one day to the next: the rank, Today, the rush and Insights.

import { expectNoViolations } from "./axe.js";
import { ask, expect, PHONE, test } from "./game.js";

test.use(PHONE);

/** Starts a game at the player's rank with one tap, and plays on empty corners. */
async function playRated(game, moves) {
  await game.page.goto("/");
  await game.page.locator("wuziqi-setup:defined .start .main").click();
  await expect(game.page.getByText("placement 1/5")).toBeVisible();
  for (const point of ["a1", "o1", "a15"].slice(0, moves)) {
    await expect(game.headline).toContainText("Your");
    await game.click(point);
    await expect(game.point(point)).toHaveAttribute("aria-label", /, /);
  }
  await expect(game.headline).toContainText("Your");
}

test("an aid asks before it makes a game unrated", async ({ page, game }) => {
  await playRated(game, 1);
  await game.press("Hint");
  await expect(page.getByText("This makes the game unrated.")).toBeVisible();
  await game.press("Keep playing");
  await expect(page.getByText("placement 1/5")).toBeVisible();
  await game.press("Undo");
  await game.press("Do it anyway");
  await expect(game.stones).toHaveCount(0);
  await page.reload();
  await expect(page.locator(".seat").getByText("unrated")).toBeVisible();
});

test("a rated game that is given up counts as lost, and the colours alternate", async ({
  page,
  game,
}) => {
  await playRated(game, 3);
  const table = page.url();
  await page.goto("/games");
  await expect(page.getByText("level 0.7").first()).toBeVisible();
  const [, id] = (await page.content()).match(/\/games\/(\d+)/);
  for (const address of [`/games/${id}`, `/games/${id}/review`]) {
    expect((await ask(page, address)).text).toContain("Finish it before");
  }
  await game.openSetup();
  await expect(page.locator("#new-game").getByText("counts as lost")).toBeVisible();
  await page.locator("#new-game").getByRole("button", { name: "Play", exact: true }).click();
  await expect(game.stones).toHaveCount(1);
  await page.goto(table);
  await expect(game.headline).toHaveText("You lost");
  await page.goto(`/games/${id}`);
  await expect(page.getByText("level 0.7").first()).toBeVisible();
  await page.goto("/today");
  await expect(page.locator("#rank")).toContainText("placement 1/5");
  await expect(page.locator("#rank")).toContainText("wuziqi's own");
  await expectNoViolations(page);
});

test("the daily puzzle is ticked off and starts a streak", async ({ page, game }) => {
  await page.goto("/today");
  await expect(page.getByText("Solve a puzzle to start a streak.")).toBeVisible();
  await page.getByRole("link", { name: "Solve it" }).click();
  await expect(game.stones).not.toHaveCount(0);
  await expect(async () => {
    await page.keyboard.press("h");
    await expect(game.remark).toHaveText(/^Play \w+\.$/, { timeout: 1000 });
    await page.keyboard.press("Space");
    await expect(game.headline).toHaveText("Solved!", { timeout: 1000 });
  }).toPass({ intervals: [0] });
  await page.goto("/today");
  await expect(page.getByRole("link", { name: "✓ Done" })).toBeVisible();
  await expect(page.getByText("Streak: 1 day")).toBeVisible();
});

test("a rush's clock starts at the first move, and three misses end it", async ({ page, game }) => {
  await page.goto("/rush");
  await expect(game.clocks).toHaveText("3:00");
  for (const misses of [1, 2, 3]) {
    await expect(page.locator("[data-tone=bad]")).toHaveCount(0);
    await game.click("a1");
    await expect(page.locator(".step")).toContainText(`Misses: ${misses}/3`);
    if (misses === 1) await expect(game.clocks).toHaveText(/^2:/);
  }
  await expect(page.getByText("You solved 0.")).toBeVisible();
  await expectNoViolations(page);
});

test("insights catch up with reviews that end before the page connects @server", async ({
  page,
}) => {
  await ask(page, "/names", { form: { names: "ann" } });
  const data = "(;GM[4]SZ[15]PB[Bo]PW[Ann]RE[B+];B[hh];W[ii])";
  await ask(page, "/games/import?name=games.sgf", { data });
  let hold;
  const script = new Promise((resolve) => {
    hold = resolve;
  });
  await page.route("**/coach.js*", hold, { times: 1 });
  await page.goto("/insights", { waitUntil: "commit" });
  await expect(page.locator(".overview")).toContainText("0 reviewed.");
  await expect.poll(async () => (await ask(page, "/insights")).text).not.toContain("<wuziqi-coach");
  await (await script).continue();
  await expect(page.locator(".overview")).toContainText("1 reviewed.");
});

test("a habit is found across games, and opens its positions and a drill", async ({
  page,
  game,
}) => {
  // The block would win by a double three. A position that is lost anyway would have no drill.
  const lose = ([row, below, lowest]) =>
    `(;GM[4]SZ[15]PB[Bo]PW[Ann]RE[B+]AB[f${row}][g${row}][i${row}]` +
    `AW[h${below}][h${lowest}][i${below}][j${lowest}]PL[W]` +
    `;W[ao];B[h${row}];W[e${row}];B[j${row}])`;
  const data = ["efg", "fgh", "ghi", "hij", "ijk"].map(lose).join("");
  await ask(page, "/games/import?name=games.sgf", { data });
  await page.goto("/insights");
  await expect(page.getByText("Too few games to tell.")).toBeVisible();
  await page.getByLabel("Which names are you?").fill("ann");
  await game.button("Save").click();
  await expect(page.locator(".overview")).toContainText("5 games: 0 won, 5 lost");
  // A server begins by itself, and a phone only when it is asked.
  if (test.info().project.name === "offline") await game.button("Review them").click();
  const first = page.locator(".finding").first();
  await expect(first).toContainText("A broken three left standing");
  await expect(first.getByRole("link", { name: /move 1$/ })).not.toHaveCount(0);
  await expectNoViolations(page);
  await page.goto("/insights?player=Bo");
  await expect(page.locator(".overview")).toContainText("5 won, 0 lost, 0 drawn. 5 reviewed.");
  await page.goto("/insights");
  await page.getByRole("link", { name: "Drill these" }).first().click();
  await expect(game.stones).not.toHaveCount(0);
});
