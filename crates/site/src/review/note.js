// <wuziqi-note> says what the review thinks of one move. Its buttons fire `seek` with the number of
// a deciding move, `sentence` with the index of one to draw, and `line` with how much of it to show.

import { find, html, setText } from "../layout/dom.js";

/** @import { MoveNote, ReviewScene } from "./messages.js" */

/** @typedef {{ text: string, className?: string, label?: string }} Choice */

export class Note extends HTMLElement {
  #moments = find(this, ".moments", HTMLElement);
  #sentences = find(this, ".sentences", HTMLElement);
  #line = find(this, ".line", HTMLElement);

  /**
   * @param {MoveNote[]} moments
   * @param {number} played
   */
  showMoments(moments, played) {
    const choices = moments.map(({ ply, mark, headline }) => ({
      text: `${ply + 1}`,
      className: mark ?? "",
      label: headline,
    }));
    const current = moments.findIndex(({ ply }) => ply + 1 === played);
    offer(this.#moments, choices, current, (at) => this.#fire("seek", (moments[at]?.ply ?? 0) + 1));
  }

  /**
   * @param {string} headline
   * @param {MoveNote | undefined} note
   * @param {number | null} sentence the one that is drawn
   */
  show(headline, note, sentence) {
    this.dataset.mark = note?.mark ?? "";
    setText(find(this, "h2", HTMLElement), headline);
    offer(this.#sentences, note?.sentences ?? [], sentence, (at) => this.#fire("sentence", at));
  }

  /**
   * @param {ReviewScene} scene
   * @param {(played: string, index: number) => Choice} describe
   */
  showLine({ line, shown }, describe) {
    const choices = line.length > 1 ? line.map(describe) : [];
    offer(this.#line, choices, shown - 1, (at) => this.#fire("line", at + 1));
    const current = this.#line.querySelector("[aria-current]");
    const left = current instanceof HTMLElement ? current.offsetLeft + current.offsetWidth : 0;
    this.#line.scrollLeft = left + 48 - this.#line.clientWidth;
  }

  /**
   * @param {string} type
   * @param {number} detail
   */
  #fire(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }
}

/**
 * Fills a group with buttons. Those that are there are reused, so that none loses the focus.
 *
 * @param {HTMLElement} group
 * @param {Choice[]} choices
 * @param {number | null} current
 * @param {(index: number) => void} choose
 */
function offer(group, choices, current, choose) {
  const buttons = [...group.querySelectorAll("button")];
  for (const spare of buttons.slice(choices.length)) spare.remove();
  choices.forEach(({ text, className = "", label = "" }, index) => {
    const button = buttons[index] ?? group.appendChild(html("button", { type: "button" }));
    setText(button, text);
    Object.assign(button, { className, title: label, onclick: () => choose(index) });
    button.ariaCurrent = index === current ? "true" : null;
  });
  group.hidden = choices.length === 0;
}

customElements.define("wuziqi-note", Note);
