// <wuziqi-review-moves> lists a game's moves with their marks. A click on one fires `seek` with its number.

import { find, html, setText } from "../layout/dom.js";

/** @import { MoveNote, ReviewMark } from "./messages.js" */

/** @type {Partial<Record<ReviewMark, string>>} */
const SIGNS = { inaccuracy: "?!", mistake: "?", blunder: "??" };

export class Moves extends HTMLElement {
  #list = find(this, "ol", HTMLOListElement);
  /** @type {HTMLElement[]} */
  #buttons = [];

  connectedCallback() {
    // The list shrinks when the explanation above it grows.
    new ResizeObserver(() => this.#center()).observe(this);
  }

  /** @param {string[]} names */
  list(names) {
    this.#buttons = names.map((name, ply) => {
      const count = html("span", { class: "count" }, `${ply + 1} `);
      const parts = [count, name, " ", html("b", { class: "sign" })];
      // The arrow keys walk the list, so Tab need not stop at every move.
      const button = html("button", { type: "button", tabindex: -1 }, ...parts);
      const seek = { detail: ply + 1, bubbles: true };
      button.onclick = () => this.dispatchEvent(new CustomEvent("seek", seek));
      return button;
    });
    this.#list.replaceChildren(...this.#buttons.map((button) => html("li", {}, button)));
  }

  /** @param {MoveNote} note */
  mark({ ply, mark, mark_name }) {
    const button = this.#buttons[ply];
    if (!button) return;
    button.className = mark ?? "";
    button.title = mark_name ?? "";
    setText(find(button, ".sign", HTMLElement), (mark && SIGNS[mark]) ?? mark_name ?? "");
  }

  /** @param {number} played */
  select(played) {
    const [old, current] = [this.querySelector("[aria-current]"), this.#buttons[played - 1]];
    if (old === current) return;
    old?.removeAttribute("aria-current");
    current?.setAttribute("aria-current", "true");
    this.#center();
  }

  /** Only the list scrolls: on a phone, scrollIntoView would push the explanation out of sight. */
  #center() {
    const current = this.querySelector("[aria-current]");
    const middle =
      current instanceof HTMLElement ? current.offsetTop + current.offsetHeight / 2 : 0;
    this.scrollTop = middle - this.clientHeight / 2;
  }
}

customElements.define("wuziqi-review-moves", Moves);
