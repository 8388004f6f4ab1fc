// <wuziqi-moves> lists the line that is being followed, with the variations that leave it. The arrow
// keys reach every move, so its buttons are no stops for Tab.

import { html } from "../layout/dom.js";

/** @import { LineMove, StudyPhrases, StudyView } from "./messages.js" */

export class Moves extends HTMLElement {
  /** Hears of a chosen move, as the moves that lead to it and through it. */
  onChoice = (/** @type {string[]} */ _moves) => {};
  #shown = "";
  #pass = "";
  #resizes = new ResizeObserver(() => this.#showCurrent());

  connectedCallback() {
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  /**
   * @param {StudyView} study
   * @param {StudyPhrases} phrases
   */
  show({ line, depth, main_moves }, phrases) {
    const shown = JSON.stringify([line, main_moves]);
    if (shown !== this.#shown) {
      this.#shown = shown;
      this.#pass = phrases.pass;
      const pathTo = (/** @type {number} */ end) => line.slice(0, end).map(({ played }) => played);
      const items = line.flatMap((move, index) => {
        const button = this.#move(move, index + 1, phrases, () => pathTo(index + 1));
        button.classList.toggle("aside", index >= main_moves);
        const tag = index === main_moves ? phrases.main_line : "";
        return [button, ...this.#variations(move, tag, () => pathTo(index))];
      });
      this.replaceChildren(...items);
    }
    this.querySelectorAll(".move").forEach((button, index) => {
      button.ariaCurrent = index + 1 === depth ? "step" : null;
    });
    this.#showCurrent();
  }

  /**
   * @param {(boolean | null)[]} line whether each move is proven to win
   * @param {StudyPhrases} phrases
   */
  showProofs(line, phrases) {
    this.querySelectorAll(".move").forEach((button, index) => {
      button.querySelector(".proven")?.remove();
      const wins = line[index] ?? null;
      if (wins === null) return;
      const [sign, label] = wins ? phrases.wins : phrases.loses;
      button.append(
        html(
          "i",
          { class: wins ? "proven wins" : "proven", role: "img", "aria-label": label },
          sign,
        ),
      );
    });
  }

  /**
   * @param {LineMove} move
   * @param {number} number
   * @param {StudyPhrases} phrases
   * @param {() => string[]} path
   */
  #move({ color, played, mark, has_comment }, number, phrases, path) {
    const button = this.#button(played, path);
    button.className = "move";
    button.prepend(
      html("span", { class: "count" }, `${number} `),
      html("i", { class: `chip ${color}` }),
    );
    button.append(mark);
    if (has_comment) {
      button.append(html("i", { class: "noted", role: "img", "aria-label": phrases.has_comment }));
    }
    return button;
  }

  /**
   * @param {LineMove} move
   * @param {string} tag what the first of them is called, if anything
   * @param {() => string[]} pathBefore
   */
  #variations({ color, variations, unlisted }, tag, pathBefore) {
    const rows = variations.map((moves, row) => {
      const buttons = moves.map((played, index) =>
        this.#button(played, () => [...pathBefore(), ...moves.slice(0, index + 1)]),
      );
      const name = tag && row === 0 ? [html("em", {}, tag)] : [];
      return html(
        "p",
        { class: "variation" },
        html("i", { class: `chip ${color}` }),
        ...name,
        ...buttons,
      );
    });
    // One move earlier, the board shows them all.
    const more = unlisted > 0 ? [this.#button(`+${unlisted}`, pathBefore)] : [];
    return [...rows, ...more.map((button) => html("p", { class: "variation" }, button))];
  }

  /**
   * @param {string} name
   * @param {() => string[]} path
   */
  #button(name, path) {
    const text = name === "pass" ? this.#pass : name;
    const button = html("button", { type: "button", tabindex: -1 }, text);
    button.onclick = () => {
      this.focus({ preventScroll: true });
      this.onChoice(path());
    };
    return button;
  }

  /** Scrolls this list alone: `scrollIntoView` would move the panel around it too. */
  #showCurrent() {
    const current = this.querySelector("[aria-current]");
    const [top, height] =
      current instanceof HTMLElement ? [current.offsetTop, current.offsetHeight] : [0, 0];
    const lowest = top + 2 * height - this.clientHeight;
    this.scrollTop = Math.min(Math.max(this.scrollTop, lowest), top - height);
  }
}

customElements.define("wuziqi-moves", Moves);
