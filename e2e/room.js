// People in rooms, for their tests.

import { expect, Game } from "./game.js";
import { Network } from "./network.js";

/** A person with a browser of their own. */
export async function person(browser, options = {}, { isIntercepted = true } = {}) {
  const page = await (await browser.newContext(options)).newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  return Object.assign(new Game(page), {
    network: isIntercepted && (await Network.of(page)),
    faults,
  });
}

export async function makeRoom(game, origin, name, clock = "", opening = "free") {
  const { page } = game;
  await game.openSetup(origin);
  await page.getByRole("radio", { name: "Invite a friend" }).check();
  await page.getByRole("combobox", { name: "Clock" }).selectOption(clock);
  await page.getByRole("combobox", { name: "Opening" }).selectOption(opening);
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
  await page.getByRole("button", { name: "Play a friend online" }).click();
  return page.getByRole("textbox", { name: "Link to this room" }).inputValue();
}

export async function sitDown(game, link, name) {
  await game.page.goto(link);
  await game.page.getByRole("textbox", { name: "Your name" }).fill(name);
  await game.button("Sit down").click();
  await expect(game.page.locator("wuziqi-door")).toBeHidden();
}

/** The two take turns, the first of them first. */
export async function alternate(players, moves) {
  for (const [index, point] of moves.split(" ").entries()) {
    await expect(players[index % 2].headline).toContainText("Your turn");
    await players[index % 2].play(point);
  }
}
