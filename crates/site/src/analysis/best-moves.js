// The list of the engine's best moves. A row is pointed at to see its line, and pressed to play it.

import { html, setText } from "../layout/dom.js";

/** @import { AdvisedLine } from "./messages.js" */
/** @import { Send } from "./analysis.js" */

export class BestMoves {
  #list;
  #pass;
  #send;
  #onPoint;
  /** @type {AdvisedLine[]} */
  #lines = [];
  /** @type {number | null} The row under the mouse or with the focus. */
  #row = null;

  /**
   * @param {HTMLElement} list
   * @param {string} pass the word for one
   * @param {Send} send
   * @param {() => void} onPoint
   */
  constructor(list, pass, send, onPoint) {
    this.#list = list;
    this.#pass = pass;
    this.#send = send;
    this.#onPoint = onPoint;
  }

  get pointedAt() {
    return this.#row === null ? undefined : this.#lines[this.#row];
  }

  /**
   * Rows stay from one opinion to the next, and so keep the mouse and the focus.
   *
   * @param {AdvisedLine[]} lines
   */
  show(lines) {
    this.#lines = lines;
    if (!this.pointedAt) this.#row = null;
    for (const row of [...this.#list.children].slice(lines.length)) row.remove();
    lines.forEach((line, index) => {
      const row = this.#list.children[index] ?? this.#list.appendChild(this.#newRow(index));
      const [move, ...rest] = line.moves.map(({ played }) => played.replace("pass", this.#pass));
      const sequel = [line.outlook, rest.join(" ")].filter(Boolean).join(" · ");
      row.querySelectorAll("span").forEach((span, column) => {
        setText(span, `${[move, percent(line), sequel][column]} `);
      });
    });
  }

  /** @param {number} index */
  #newRow(index) {
    const columns = ["advised", "chance", "quiet"].map((name) => html("span", { class: name }));
    const button = html("button", { type: "button" }, ...columns);
    let wasPointedAt = true;
    // A row that only comes to lie under a resting mouse is not pointed at.
    button.onpointermove = ({ pointerType }) => {
      if (pointerType === "mouse" && this.#row !== index) this.#point(index);
    };
    button.onpointerleave = ({ pointerType }) => pointerType === "mouse" && this.#point(null);
    button.onfocus = () => this.#point(index);
    button.onblur = () => this.#point(null);
    // A finger cannot hover, so its first tap shows the line and its second plays the move.
    button.onpointerdown = ({ pointerType }) => {
      wasPointedAt = pointerType === "mouse" || this.#row === index;
    };
    button.onclick = () => {
      const line = this.#lines[index];
      if (line && wasPointedAt) this.#send({ type: "play", played: first(line) });
      else this.#point(index);
      wasPointedAt = true;
    };
    return html("li", {}, button);
  }

  /** @param {number | null} row */
  #point(row) {
    this.#row = row;
    this.#onPoint();
  }
}

/** @param {AdvisedLine} line */
export const first = ({ moves }) => moves[0]?.played ?? "pass";

/**
 * Only a game whose end the search has seen is certain.
 *
 * @param {AdvisedLine} line
 */
export function percent({ chance, outlook }) {
  if (chance === null) return "★";
  const rounded = Math.round(100 * chance);
  return `${outlook ? rounded : Math.min(Math.max(rounded, 1), 99)}%`;
}
