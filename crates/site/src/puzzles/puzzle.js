// <wuziqi-puzzle> starts a puzzle's drill, shows the learner's score, and leads to the next puzzle.

import { Board } from "../board/board.js";
import { isFreeKey } from "../board/steps.js";
import { Drill } from "../drill/drill.js";
import { find, setText } from "../layout/dom.js";
import { host } from "../session/host.js";

/** @import { PuzzleScore } from "../drill/messages.js" */

const SEEN_KEY = "puzzles-seen";
/** More than the server looks at. */
const SEEN_KEPT = 20;

class Puzzle extends HTMLElement {
  #board = find(this, "wuziqi-board", Board);
  #drill = find(this, "wuziqi-drill", Drill);
  #form = find(this, "form", HTMLFormElement);
  #next = find(this, ".next", HTMLButtonElement);
  #usesKeys = false;
  #wasSolved = false;

  connectedCallback() {
    const id = this.dataset.id ?? "";
    find(this, "[name=after]", HTMLInputElement).value = remember(id);
    this.#drill.addEventListener("drill", () => this.#draw());
    this.#drill.begin(this.#board, `/api/v1/puzzles/${id}/socket`);

    document.addEventListener("keydown", (event) => this.#onKey(event));
    this.#form.addEventListener("pointerdown", () => {
      this.#usesKeys = false;
    });
    // An arrow key changes a closed list at once, and must not load a page at each step.
    this.#form.addEventListener("change", () => this.#usesKeys || host.submit(this.#form));
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    this.#usesKeys = true;
    if (!isFreeKey(event)) return;
    const presses = event.key === " " || event.key === "Enter";
    if (presses && event.target instanceof Element && event.target.closest("button, a")) return;
    if (event.key.toLowerCase() === "n") host.submit(this.#form);
    else this.#board.handleKey(event);
  }

  #draw() {
    const { snapshot, score } = this.#drill;
    if (!snapshot) return;
    this.#wasSolved ||= snapshot.solved;
    const isDone = this.#wasSolved || !snapshot.actions.solution;
    this.#next.classList.toggle("main", this.#wasSolved);
    setText(this.#next, this.#next.dataset[isDone ? "next" : "skip"] ?? "");
    if (score) this.#showScore(score);
  }

  /** @param {PuzzleScore} score */
  #showScore({ steps, ...words }) {
    find(this, "progress", HTMLProgressElement).value = steps;
    for (const [name, text] of Object.entries(words)) {
      setText(find(this, `[data-score=${name}]`, HTMLElement), text);
    }
  }
}

/**
 * Adds a puzzle to those that this tab has shown, and returns them all, so that a skipped one is
 * not offered again at once.
 *
 * @param {string} id
 */
function remember(id) {
  try {
    const earlier = sessionStorage.getItem(SEEN_KEY)?.split(" ") ?? [];
    const seen = [...earlier.filter((other) => other !== id), id].slice(-SEEN_KEPT).join(" ");
    sessionStorage.setItem(SEEN_KEY, seen);
    return seen;
  } catch {
    // The browser's settings forbid storage.
    return id;
  }
}

customElements.define("wuziqi-puzzle", Puzzle);
