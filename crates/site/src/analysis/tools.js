// The tools that stay in hand until they are put away. With two of them, picking a point plays no move.

import { find } from "../layout/dom.js";

/** @import { StudyView, Transform } from "./messages.js" */
/** @import { Send } from "./analysis.js" */

export class Tools {
  #root;
  #send;
  #text;
  /** `labels`, `transform`, `exclude`, or nothing. */
  inHand = "";

  /**
   * @param {HTMLElement} root
   * @param {Send} send
   */
  constructor(root, send) {
    this.#root = root;
    this.#send = send;
    this.#text = find(root, "[name=label]", HTMLInputElement);
    for (const button of root.querySelectorAll("button")) {
      const { how, signs } = button.dataset;
      if (how)
        button.onclick = () => send({ type: "transform", how: /** @type {Transform} */ (how) });
      if (signs)
        button.onclick = () =>
          send({ type: "mark", signs: button.ariaPressed === "true" ? "" : signs });
    }
  }

  /** @param {string} name of a tool, or nothing to put the one in hand away */
  take(name) {
    this.inHand = name;
    for (const card of this.#root.querySelectorAll("[data-tool]")) {
      const isInHand = card.getAttribute("data-tool") === name;
      card.toggleAttribute("hidden", !isInHand);
      if (isInHand) card.scrollIntoView({ block: "nearest" });
    }
  }

  /** @param {StudyView} study */
  show({ line, depth }) {
    for (const button of this.#root.querySelectorAll("[data-signs]")) {
      button.ariaPressed = `${line[depth - 1]?.mark === button.getAttribute("data-signs")}`;
      button.ariaDisabled = `${depth === 0}`;
    }
  }

  /**
   * Takes a point's label away, or gives it one. A letter or a number then counts on.
   *
   * @param {string} point
   * @param {StudyView} study
   */
  label(point, { labels }) {
    const text = labels.some((label) => label.point === point) ? "" : this.#text.value.trim();
    this.#send({ type: "label", point, text });
    if (/^\d+$/.test(text)) this.#text.value = `${Number(text) + 1}`;
    else if (/^[a-y]$/i.test(text)) this.#text.value = String.fromCharCode(text.charCodeAt(0) + 1);
  }
}
