// The comment on the position. It is sent as it is typed, so that leaving the page loses none of it.

import { find } from "../dom.js";

/** @import { StudyView } from "../messages.js" */
/** @import { Send } from "./analysis.js" */

export class CommentField {
  #field;
  /** @type {string[]} The moves after which the comment stands. */
  #moves = [];

  /**
   * @param {HTMLElement} root
   * @param {Send} send
   */
  constructor(root, send) {
    const field = find(root, "[name=comment]", HTMLTextAreaElement);
    this.#field = field;
    field.oninput = () => send({ type: "comment", moves: this.#moves, text: field.value });
    field.onkeydown = ({ key, isComposing }) => {
      if (key === "Escape" && !isComposing) field.blur();
    };
  }

  /** @param {StudyView} study */
  show({ line, depth, comment }) {
    const moves = line.slice(0, depth).map(({ played }) => played);
    // While somebody types, the server's echo is a few letters behind.
    const isTyping = document.activeElement === this.#field && `${moves}` === `${this.#moves}`;
    if (isTyping) return;
    this.#moves = moves;
    this.#field.value = comment;
    this.#field.parentElement?.classList.toggle("commented", comment !== "");
  }
}
