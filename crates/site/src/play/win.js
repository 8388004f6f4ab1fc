// The moment of a win: a chime, a buzz and a burst of confetti. win.css moves the pieces.

import { html } from "../layout/dom.js";
import { signalWin } from "../layout/feedback.js";

const PIECES = 36;
const BURST_MS = 1500;

/** @param {HTMLElement} board */
export function celebrate(board) {
  signalWin();
  const pieces = Array.from({ length: PIECES }, (_, index) => {
    const piece = html("i");
    piece.style.setProperty("--turn", `${index / PIECES}turn`);
    piece.style.setProperty("--reach", `${18 + 28 * Math.random()}cqmin`);
    return piece;
  });
  const burst = html("div", { class: "confetti", "aria-hidden": "true" }, ...pieces);
  board.append(burst);
  board.classList.add("celebrating");
  setTimeout(() => {
    burst.remove();
    board.classList.remove("celebrating");
  }, BURST_MS);
}
