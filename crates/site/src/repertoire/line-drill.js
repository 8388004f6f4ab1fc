// <wuziqi-line-drill> asks for the player's moves of one line of the repertoire after another.

import { Board } from "../board/board.js";
import { onPick } from "../board/pick.js";
import { pictureOf } from "../board/picture.js";
import { find, setText } from "../layout/dom.js";
import { signalStone } from "../layout/feedback.js";
import { Connection } from "../session/connection.js";

/** @import { Notice } from "../session/connection.js" */
/** @import { LineDrillCommand, LineDrillView } from "./messages.js" */

class LineDrill extends HTMLElement {
  #board = find(this, "wuziqi-board", Board);
  /** @type {LineDrillView | null} */
  #view = null;
  /** @type {Connection<LineDrillCommand, LineDrillView>} */
  #connection = new Connection({
    path: () => "/api/v1/repertoire/socket",
    onMessage: (message) => this.#receive(message),
    onLink: (isOnline) => this.#say(isOnline ? this.#view?.headline : this.dataset.offline),
    basis: () => this.#view?.address ?? "",
  });

  connectedCallback() {
    this.#connection.open();
    onPick(this.#board, (point) => this.#connection.send({ type: "place", point }));
    for (const type of /** @type {const} */ (["reveal", "next"])) {
      this.#part(`.${type}`).onclick = () => {
        this.#connection.send({ type });
        this.#board.focus();
      };
    }
  }

  /** @param {LineDrillView | Notice} message */
  #receive(message) {
    if (message.type !== "line") {
      this.#part(".done").hidden &&= message.type !== "closed";
      return this.#say(message.reason);
    }
    const { diagram, last, color, answer, is_done, has_next } = message;
    if (this.#view && diagram.stones.length > this.#view.diagram.stones.length) signalStone();
    this.#view = message;
    const picture = pictureOf(diagram);
    for (const mark of picture.marks) mark.label = this.dataset.forbidden;
    if (answer) picture.marks.push({ point: answer, kind: "hint" });
    const stones = diagram.stones.map(({ point, color }) => ({
      point,
      color,
      label: this.dataset[color],
    }));
    this.#board.draw({ ...picture, stones, last, ghost: is_done ? null : color });
    this.#say(message.headline);
    setText(this.#part(".step"), message.step);
    setText(this.#part(".rule"), message.rules);
    this.#part(".analyse").setAttribute("href", message.address);
    this.#part(".analyse").hidden = !is_done;
    this.#part(".reveal").hidden = is_done;
    this.#part(".next").hidden = !is_done || !has_next;
    this.#part(".done").hidden = !is_done || has_next;
  }

  /** @param {string | undefined} words */
  #say(words) {
    setText(this.#part(".headline"), words ?? "");
  }

  /** @param {string} selector */
  #part(selector) {
    return find(this, selector, HTMLElement);
  }
}

customElements.define("wuziqi-line-drill", LineDrill);
