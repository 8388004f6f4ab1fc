// <wuziqi-log> lists a game's moves, and keeps the newest in view.

import { find, html } from "../layout/dom.js";

/** @typedef {{ color: string, text: string }} Entry */

export class Log extends HTMLElement {
  #list = find(this, "ol", HTMLOListElement);
  /** @type {Entry[]} */
  #shown = [];
  /** The log shrinks when buttons appear above it, or when the screen turns. */
  #resizes = new ResizeObserver(() => this.#showNewest());

  connectedCallback() {
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
  }

  /** @param {Entry[]} entries */
  show(entries) {
    const changed = entries.findIndex(({ text }, index) => text !== this.#shown[index]?.text);
    const kept = changed < 0 ? entries.length : changed;
    if (changed < 0 && kept === this.#shown.length) return;
    this.#shown = entries;
    for (const item of [...this.#list.children].slice(kept)) item.remove();
    const added = entries.slice(kept).map(({ color, text }, index) => {
      const count = html("span", { class: "count" }, `${kept + index + 1} `);
      return html("li", {}, count, html("i", { class: `chip ${color}` }), text);
    });
    this.#list.append(...added);
    this.#showNewest();
  }

  #showNewest() {
    this.scrollTo(this.scrollWidth, this.scrollHeight);
  }
}

customElements.define("wuziqi-log", Log);
