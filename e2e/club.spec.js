// The club, as several people use it at once: profiles, the lobby, events, shared studies and homework.

import { expectNoViolations } from "./axe.js";
import { ask, expect, Game, test } from "./game.js";
import { alternate } from "./room.js";

const SMALL = { viewport: { width: 360, height: 640 } };

async function visitor(browser, address) {
  const game = new Game(await (await browser.newContext(SMALL)).newPage());
  await game.page.goto(address);
  return game;
}

/** Answers the question for a name, on whichever page asks it. */
async function giveName(game, name) {
  const field = game.page.getByLabel("What shall we call you?");
  await field.fill(name);
  await field.press("Enter");
  await expect(field).toBeHidden();
  await game.page.waitForLoadState();
}

/** Clicks a link or a summary, late enough not to pass for the second half of a double click. */
async function choose(game, name) {
  await game.pause();
  await game.page.getByText(name, { exact: true }).click();
}

const linkOn = (game) => game.page.getByLabel("Link", { exact: true }).inputValue();

async function resign(game) {
  await game.press("Resign");
  await game.pause();
  await game.page.locator("[data-when=ask-resign]").click();
}

test("a second device joins by its link, brings its game, and is removed", async ({ browser }) => {
  const laptop = await visitor(browser, "/profile");
  await giveName(laptop, "<b>Eve</b>");
  await laptop.press("Add a device");
  const phone = await visitor(browser, "/");
  await phone.open();
  await phone.play("h8");
  await phone.page.goto(await linkOn(laptop));
  await expectNoViolations(laptop.page);
  await phone.button("Add this device").dblclick();
  await expect(phone.page.getByRole("heading", { level: 1 })).toHaveText("<b>Eve</b>");

  const late = await visitor(browser, await linkOn(laptop));
  await late.press("Add this device");
  await expect(late.page.getByRole("alert")).toContainText("wrong, used or out of date");
  await laptop.page.goto("/games");
  await expect(laptop.page.locator(".tile")).toHaveCount(1);
  await laptop.page.goto("/profile");
  await laptop.page.getByText("Remove", { exact: true }).last().click();
  await laptop.press("Remove this device");
  await expect(laptop.page.getByText("Remove", { exact: true })).toHaveCount(1);
  await phone.page.reload();
  await expect(phone.page.getByLabel("What shall we call you?")).toBeVisible();
});

test("a game against the computer gives way to a rated one with a person", async ({ browser }) => {
  const [ann, bo] = [await visitor(browser, "/lobby"), await visitor(browser, "/lobby")];
  await giveName(ann, "Ann");
  await giveName(bo, "Bo");
  await choose(ann, "Another game");
  await ann.page.getByRole("radio", { name: "First" }).check();
  await ann.page.getByLabel("Rated", { exact: true }).check();
  await ann.press("Post a challenge");
  await ann.press("Play the computer meanwhile");
  await expect(ann.page.locator(".players")).toContainText(/Computer.*Waiting for a person/s);
  await expect(bo.button("Accept")).toBeVisible();
  await expectNoViolations(bo.page);
  await bo.press("Accept");
  for (const game of [ann, bo]) await expect(game.page.locator(".score")).toHaveText("Rated");
  await alternate([ann, bo], "h8 i9");
  await resign(bo);
  await expect(ann.page.locator(".over")).toBeVisible();
  await ann.page.goto("/ladder");
  await expect(ann.page.locator("tbody tr")).toHaveText([/1\s*Ann\s*1662/, /2\s*Bo\s*1338/]);
});

test("an event is entered by its link, and its page follows the games", async ({ browser }) => {
  const host = await visitor(browser, "/events");
  await giveName(host, "Hana");
  await choose(host, "New event");
  await host.page.getByRole("textbox", { name: "Name" }).fill("Friday");
  await host.page.getByRole("radio", { name: "Round robin" }).check();
  await host.press("Create");
  await host.press("Enter");
  await expect(host.page.getByText("You have entered")).toBeVisible();
  const guest = await visitor(browser, await linkOn(host));
  await giveName(guest, "Gus");
  await guest.press("Enter");
  await host.page.getByRole("button", { name: "Round 1" }).dblclick();
  const onlooker = await visitor(browser, host.page.url());
  for (const game of [host, guest]) await choose(game, "Go to your game");
  await expect(host.headline).toContainText("Your turn");
  await alternate([host, guest], "h8 i9");
  await resign(guest);
  const rows = onlooker.page.locator("#standings tbody tr");
  await expect(rows).toHaveText([/1\s*Hana\s*1/, /2\s*Gus\s*0/]);
  await host.page.locator("[data-when=over]", { hasText: "Back to the event" }).click();
  await host.pause();
  await host.page.locator("summary", { hasText: "1–0" }).click();
  await host.page.getByLabel("Result").selectOption("0-1");
  await expectNoViolations(host.page);
  await host.press("Done");
  await expect(rows).toHaveText([/1\s*Gus\s*1/, /2\s*Hana\s*0/]);
});

test("a position is shared without its answer, and set as homework", async ({ browser }) => {
  const position = "h8c3i8c4j8c5";
  const teacher = await visitor(browser, `/analyse?position=${position}`);
  await expect(teacher.stones).toHaveCount(6);
  await teacher.press("More");
  await teacher.press("Share by a link");
  await teacher.pause();
  await teacher.button("Make a link").last().click();
  const pupil = await visitor(browser, await linkOn(teacher));
  await expect(pupil.stones).toHaveCount(6);
  await expect(pupil.page.getByRole("switch")).toBeHidden();
  await pupil.press("Copy to my games");
  await expect(pupil.page.getByRole("switch", { name: "Engine" })).not.toBeChecked();

  await teacher.page.goto(
    (await ask(teacher.page, "/sets", { form: { title: "Week 1", position } })).url,
  );
  await expect(teacher.page.locator(".verdict")).toHaveText("Proven: wins in 2");
  await choose(teacher, "Assign it");
  await teacher.press("Make a link");
  await pupil.page.goto(await linkOn(teacher));
  await giveName(pupil, "Pia");
  await choose(pupil, "Solve");
  await expect(pupil.stones).toHaveCount(6);
  await pupil.pause();
  await pupil.click("o15");
  await expect(async () => {
    await teacher.page.goto(teacher.page.url().replace(/(\/results)?$/, "/results"));
    await expect(teacher.page.getByText("Other moves tried: o15")).toBeVisible({ timeout: 500 });
  }).toPass();
});
