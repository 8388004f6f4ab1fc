// No text is covered or clipped: every page and its crowded states, on three phones' screens, in
// every language.

import { answersOf, openExercise } from "./course.js";
import { ask, expect, Game, PHONE, test } from "./game.js";
import { findIllegible } from "./legible.js";

const LOCALES = ["en", "zh-CN", "zh-TW", "ja", "ko", "vi", "ru"];
const SCREENS = [
  { width: 360, height: 640 },
  { width: 390, height: 664 },
  { width: 640, height: 360 },
];

/** What has to be in view without any scrolling. */
const ESSENTIAL = [
  ".bar > :not(#settings), .start, .sheet-foot, .foot",
  ".status, .prompt > .button, .controls .actions, .seat, .take-seat",
  "wuziqi-drill, wuziqi-puzzle .side > :not(.cards)",
  "wuziqi-note h2, .sentences",
].join();

const LONG_NAMES = ["W".repeat(24), "五子棋天下第一高手".repeat(3).slice(0, 24)];
const WIN_IN_ONE = "black:h8i8j8k8/white:a1a3a5a7/turn:black";
/** Black has an open three and plays a1. White ignores it too, and loses. */
const MISSED = "black:h8i8j8/white:h9j9i7/turn:black/a1a15g8f8k8";

/** Presses a button at once. Other tests see to it that a finger can. */
const press = (page, selector) => page.locator(selector).first().dispatchEvent("click");

async function home({ page }, check) {
  await page.goto("/");
  await expect(page.locator(".summary")).not.toBeEmpty();
  await check("home");
  await press(page, "[popovertarget=settings]");
  await check("menu");
  await page.keyboard.press("Escape");
  await press(page, "[data-opens=new-game]");
  await press(page, "[value=custom]");
  await page.locator("[name=size]").fill("99");
  await expect(page.locator(".sheet .problem")).not.toBeEmpty();
  await check("setup");
}

async function result(game, check) {
  const { page } = game;
  await game.open({ opponent: "computer", level: "2" });
  for (let losses = 1; losses <= 3; losses += 1) {
    await game.click("h8");
    await expect(game.stones).toHaveCount(2);
    if (losses === 1) {
      await game.tap("a1");
      await check("preview");
    }
    await page.keyboard.press("x");
    if (losses === 1) await check("resigning");
    await press(page, "[data-when=ask-resign]");
    await expect(page.locator(".review")).toBeVisible();
    if (losses === 3) break;
    await page.keyboard.press("a");
    await expect(game.stones).toHaveCount(0);
  }
  await expect(page.locator("[data-action=play-level]")).toBeVisible();
  await check("result");
  await game.open({ opponent: "computer", position: WIN_IN_ONE });
  await game.click("l8");
  await expect(page.locator(".won")).toBeVisible();
  await check("win");
}

async function rated(game, check) {
  await game.open({ opponent: "computer", strength: "rank" });
  await game.click("h8");
  await expect(game.stones).toHaveCount(2);
  await game.page.keyboard.press("h");
  await expect(game.page.locator("[data-when=ask-aid]")).toBeVisible();
  await check("rated game");
}

async function opening(game, check) {
  await game.open({ game: "renju", opening: "yamaguchi" });
  await game.tap("h8");
  await check("opening");
  await game.play("h8 h9 h10");
  await check("opening's choice");
}

async function room(game, check, guest) {
  const { page } = game;
  await game.open({ opponent: "online", name: LONG_NAMES[0], clock: "30m" });
  await check("invitation");
  await guest.page.goto(page.url());
  await guest.page.locator("[name=name]").fill(LONG_NAMES[1]);
  await check("seat", guest.page);
  await press(guest.page, ".take-seat .main");
  await expect(page.locator("wuziqi-door")).toBeHidden();
  await game.play("h8");
  await expect(guest.stones).toHaveCount(1);
  await press(guest.page, "[data-action=offer-draw]");
  await expect(page.locator("[data-action=accept-draw]")).toBeVisible();
  await check("room");
  await press(page, "[data-action=accept-draw]");
  await expect(guest.page.locator(".over")).toBeVisible();
  await press(guest.page, "[data-action=play-again]");
  await expect(page.locator("[data-action=decline-rematch]")).toBeVisible();
  await check("rematch");
}

async function library({ page }, check) {
  await page.goto("/");
  await check("home with a game");
  await ask(page, "/games/import?name=game.txt", { data: MISSED });
  await page.goto("/games");
  await check("games");
  await page.goto(await page.locator("[href$=review]").first().getAttribute("href"));
  await expect(page.locator("[data-review=try-again]")).toBeVisible();
  await check("review");
  await page.goto("/analyse?position=h8i9j10");
  await expect(page.locator("[data-mode=studying]")).toBeVisible();
  await check("analysis");
}

async function lessons(game, check) {
  const { page } = game;
  await page.goto("/puzzles/3");
  await expect(game.stones).toHaveCount(14);
  await game.click("a1");
  await expect(page.locator("[data-tone=bad]")).toBeVisible();
  await check("puzzle");
  await press(page, ".filters");
  await check("puzzle's filters");
  for (const address of ["/learn", "/today", "/insights"]) {
    await page.goto(address);
    await check(address);
  }
  for (const address of ["/learn/stop-four-three-1", "/learn/swap-1", "/rush"]) {
    await page.goto(address);
    await expect(game.stones).not.toHaveCount(0);
    await check(address);
  }
  await openExercise(game, "five-1");
  await game.click(answersOf("five")[1][0]);
  await expect(page.locator(".outcome")).toBeVisible();
  await check("stage's end");
  await page.goto("/nowhere");
  await check("missing page");
}

async function club({ page }, check) {
  const post = async (address, form) => (await ask(page, address, { form })).url;
  await post("/profile", { name: `${LONG_NAMES[0].slice(0, 18)}${Date.now() % 1e6}` });
  const event = await post("/events", { name: LONG_NAMES[1], system: "swiss", rounds: "3" });
  await post(`${event}/entrants`, { names: LONG_NAMES.join("\n") });
  await post(`${event}/rounds`, { round: "1" });
  const set = await post("/sets", { title: LONG_NAMES[0], position: WIN_IN_ONE });
  for (const address of ["/lobby", "/profile", event, set]) {
    await page.goto(address);
    await check(address);
  }
}

test("covered and clipped text is found @server", async ({ page }) => {
  await page.setContent(`
    <p style="width: 40px; overflow: hidden; white-space: nowrap">a clipped line</p>
    <p>a covered line</p><div style="position: relative; top: -40px; height: 30px"></div>
    <p>a plain line</p>`);
  expect(await page.evaluate(findIllegible, "p")).toEqual([
    '"a clipped line" does not fit p.',
    '"a covered line" is covered by div.',
  ]);
});

for (const locale of LOCALES) {
  test(`no text is covered or clipped in ${locale} @server`, async ({ browser, baseURL }) => {
    const options = { ...PHONE, viewport: SCREENS[0], baseURL, locale, reducedMotion: "reduce" };
    const [game, guest] = await Promise.all(
      [0, 1].map(async () => new Game(await (await browser.newContext(options)).newPage())),
    );
    const faults = [];
    const check = async (state, page = game.page) => {
      // Starting from the present size saves a resize.
      const first = SCREENS.findIndex(({ width }) => width === page.viewportSize().width);
      for (const screen of [...SCREENS.slice(first), ...SCREENS.slice(0, first)]) {
        if (screen !== SCREENS[first]) await page.setViewportSize(screen);
        // The board follows the window a frame later.
        await page.evaluate(
          () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
        );
        const found = await page.evaluate(findIllegible, ESSENTIAL);
        faults.push(...found.map((fault) => `${state} at ${screen.width}: ${fault}`));
      }
    };
    for (const visit of [home, result, rated, opening, room, library, lessons, club]) {
      await visit(game, check, guest);
    }
    expect(faults).toEqual([]);
  });
}
