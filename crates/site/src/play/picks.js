// The buttons of an opening's step: which colour to take, or how many offers there are to be.

import { html } from "../layout/dom.js";

/** @import { Pick } from "./messages.js" */

/**
 * Keeps buttons that have not changed, so that the focus stays where it is.
 *
 * @param {HTMLElement} group
 * @param {Pick[]} picks
 * @param {string | null | undefined} hint
 */
export function showPicks(group, picks, hint) {
  const signature = picks.map(({ label }) => label).join();
  if (group.dataset.shown !== signature) {
    group.dataset.shown = signature;
    group.classList.toggle(
      "numbers",
      picks.some(({ choice }) => choice.startsWith("count:")),
    );
    group.replaceChildren(...picks.map(button));
  }
  for (const child of group.children) {
    child.classList.toggle("main", child.getAttribute("data-choice") === hint);
  }
}

/** @param {Pick} pick */
function button({ choice, label }) {
  const isColor = choice === "black" || choice === "white";
  const chip = isColor ? [html("i", { class: `chip ${choice}` })] : [];
  return html("button", { type: "button", class: "button", "data-choice": choice }, ...chip, label);
}
