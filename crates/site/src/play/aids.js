// Shows the aids of a game against the computer: the threats on the board, and another level.

import { find, setText } from "../layout/dom.js";
import { recall, remember, setting } from "../layout/settings.js";

/** @import { Line } from "../board/board.js" */
/** @import { View } from "./view.js" */

/**
 * The player's own threats are solid and blue, and the computer's dotted and red. What a hint blocks
 * is shown even to a player who has not asked for the others.
 *
 * @param {View} view
 * @returns {Line[]}
 */
export function threatLines({ snapshot: { threats, seats, hint_reason }, isRated }) {
  const own = seats.find(({ player }) => player === "human")?.color;
  const shown = setting("threats") && !isRated ? [...(threats ?? [])] : [];
  const blocked = hint_reason?.type === "blocks" && shown.length === 0 ? hint_reason.threat : null;
  const all = [...shown, ...(blocked ? [{ color: null, threat: blocked }] : [])];
  return all.flatMap(({ color, threat }) =>
    threat.lines.map((points) => ({ points, kind: color === own ? "threat" : "fault" })),
  );
}

/**
 * The same in words, which teach the names and serve a screen reader.
 *
 * @param {View} view
 */
export function threatNames({ words, isRated }) {
  return setting("threats") && !isRated ? words.threats.join(" · ") : "";
}

/**
 * Makes a level the home page's choice too.
 *
 * @param {string} level
 */
export function keepLevel(level) {
  const choices = new URLSearchParams(recall("choices") ?? "");
  choices.set("level", level);
  choices.set("strength", "level");
  remember("choices", `${choices}`);
}

/** What makes a rated game unrated. */
export const AIDS = ["hint", "undo", "move-now"];

export function toggleThreats() {
  const box = document.querySelector("#settings label:not([hidden]) [name=threats]");
  if (box instanceof HTMLElement) box.click();
}

/**
 * @param {HTMLElement} root
 * @param {View} view
 */
export function showAids(root, { snapshot, words, prompt }) {
  for (const element of document.querySelectorAll("[data-for-learner]")) {
    element.toggleAttribute("hidden", snapshot.threats === null);
  }
  if (snapshot.threats === null) return;
  const button = find(root, "[data-action=play-level]", HTMLElement);
  button.hidden = prompt !== "over" || !words.try_level;
  setText(button, words.try_level ?? "");
  // A phone has no room for one more button, and the menu closes a game too.
  if (!button.hidden) find(root, "[data-action=close]", HTMLElement).hidden = true;
}
