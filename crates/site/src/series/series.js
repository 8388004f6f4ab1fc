// <wuziqi-series> shows how a series of drills stands, and leads from each to the next.

import { Board } from "../board/board.js";
import { isFreeKey } from "../board/steps.js";
import { Drill } from "../drill/drill.js";
import { find, setText } from "../layout/dom.js";
import { signalWin } from "../layout/feedback.js";

/** @import { SeriesView } from "./messages.js" */

const MOST_STARS = 3;
/** How long the refutation of a wrong move stays on the board. */
const MISS_SHOWN_MS = 3500;

class Series extends HTMLElement {
  #board = find(this, "wuziqi-board", Board);
  #drill = find(this, "wuziqi-drill", Drill);
  /** @type {SeriesView | null} */
  #view = null;
  #ticking = 0;
  #resetting = 0;

  connectedCallback() {
    this.#drill.addEventListener("drill", (event) => {
      this.#show(/** @type {CustomEvent<{ series: SeriesView }>} */ (event).detail.series);
    });
    this.#drill.begin(this.#board, this.dataset.socket ?? "");
    this.#part(".next").addEventListener("click", () => this.#goOn());
    document.addEventListener("keydown", (event) => this.#onKey(event));
  }

  #goOn() {
    if (this.#view?.next) this.#drill.send({ type: "next" });
    this.#board.preview = null;
    this.#board.focus();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!isFreeKey(event)) return;
    const presses = event.key === " " || event.key === "Enter";
    if (presses && event.target instanceof Element && event.target.closest("button, a")) return;
    if (event.key.toLowerCase() !== "n") this.#board.handleKey(event);
    else if (this.#view?.outcome) this.#part(".onward").click();
    else this.#goOn();
  }

  /** @param {SeriesView} view */
  #show(view) {
    const { outcome, stars } = view;
    const { snapshot } = this.#drill;
    if (stars && this.#view && !this.#view.stars) signalWin();
    this.#view = view;
    const isUntried = snapshot?.standing === "untried" && !snapshot.solved;
    this.classList.toggle("teaching", view.is_guided && isUntried);
    this.#write(".step", view.step);
    this.#write(".follow", view.is_guided && isUntried ? this.dataset.follow : null);
    this.#write(".unsaved", view.unsaved);
    this.#write(".next", view.next);
    this.#write(".stars", stars ? "★".repeat(stars).padEnd(MOST_STARS, "☆") : null);
    this.#write(".outcome span", outcome);
    this.#part(".next").classList.toggle("main", view.is_settled);
    for (const part of [".outcome", ".again", ".onward"]) this.#part(part).hidden = !outcome;
    for (const button of this.querySelectorAll("[data-drill]")) {
      const isHelp = !button.matches("[data-drill=retry]");
      button.toggleAttribute("hidden", outcome !== null || (isHelp && view.is_guided));
    }
    if (outcome || isUntried) this.#part(".cards").scrollTop = 0;
    clearTimeout(this.#resetting);
    if (snapshot?.standing === "refuted" && !snapshot.thinking && !view.is_settled) {
      this.#resetting = setTimeout(() => this.#drill.takeBackMiss(), MISS_SHOWN_MS);
    }
    this.#runTimer(view);
  }

  /** @param {SeriesView} view */
  #runTimer({ left_ms, is_running }) {
    clearInterval(this.#ticking);
    if (left_ms === null) return this.#write(".timer", null);
    const end = Date.now() + left_ms;
    const tick = () => {
      const seconds = Math.max(0, Math.ceil((end - Date.now()) / 1000));
      this.#write(".timer", `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`);
    };
    tick();
    if (is_running) this.#ticking = setInterval(tick, 250);
  }

  /**
   * @param {string} selector
   * @param {string | null | undefined} text with none, the part is hidden
   */
  #write(selector, text) {
    setText(this.#part(selector), text ?? "");
    this.#part(selector).hidden = !text;
  }

  /** @param {string} selector */
  #part(selector) {
    return find(this, selector, HTMLElement);
  }
}

customElements.define("wuziqi-series", Series);
