// The comment on the position. It is sent as it is typed, and this browser keeps it as a draft until
// the server has saved it, so that no stall, crash or closed tab loses it.

import { find } from "../layout/dom.js";
import { forget, recall, remember } from "../layout/settings.js";

/** @import { StudyOccasion, StudyView } from "./messages.js" */
/** @import { Send } from "./analysis.js" */

export class CommentField {
  #field;
  #send;
  /** @type {string[]} The moves after which the comment stands. */
  #moves = [];
  /** @type {Record<string, string>} Text that may not be saved, by its moves with commas between. */
  #drafts = {};
  /** Where the browser keeps them: under the study's number, or its address while it has none. */
  #key = "";

  /**
   * @param {HTMLElement} root
   * @param {Send} send
   */
  constructor(root, send) {
    const field = find(root, "[name=comment]", HTMLTextAreaElement);
    this.#field = field;
    this.#send = send;
    field.oninput = () => {
      this.#drafts[`${this.#moves}`] = field.value;
      this.#keep();
      this.#sendDraft(`${this.#moves}`);
    };
    field.onkeydown = ({ key, isComposing }) => {
      if (key === "Escape" && !isComposing) field.blur();
    };
  }

  /**
   * @param {StudyView} study
   * @param {StudyOccasion} occasion
   */
  show({ id, address, line, depth, comment }, occasion) {
    if (occasion === "replaced") this.settle();
    const key = `draft.${id ?? address}`;
    if (key !== this.#key) {
      const left = occasion === "connected" && !this.#key ? recall(key) : null;
      if (left) this.#drafts = JSON.parse(left);
      if (this.hasDrafts) forget(this.#key);
      this.#key = key;
      if (this.hasDrafts) this.#keep();
    }
    if (occasion === "connected") {
      for (const moves of Object.keys(this.#drafts)) this.#sendDraft(moves);
    }
    this.#moves = line.slice(0, depth).map(({ played }) => played);
    // While somebody types, the server's echo is a few letters behind.
    const text = this.#drafts[`${this.#moves}`] ?? comment;
    if (this.#field.value !== text) this.#field.value = text;
    if (document.activeElement === this.#field) return;
    this.#field.parentElement?.classList.toggle("commented", text !== "");
  }

  /** Drops the drafts, which the server has saved or is about to change. */
  settle() {
    if (this.hasDrafts) forget(this.#key);
    this.#drafts = {};
  }

  get hasDrafts() {
    return Object.keys(this.#drafts).length > 0;
  }

  #keep() {
    remember(this.#key, JSON.stringify(this.#drafts));
  }

  /** @param {string} moves */
  #sendDraft(moves) {
    const text = this.#drafts[moves] ?? "";
    this.#send({ type: "comment", moves: moves ? moves.split(",") : [], text }, `comment ${moves}`);
  }
}
