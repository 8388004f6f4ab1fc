// <wuziqi-door> is how people get into a room: the link for its maker, and the seat for a guest.

import { copyText } from "../layout/clipboard.js";
import { find, setText } from "../layout/dom.js";
import { signalStone } from "../layout/feedback.js";
import { recall, remember } from "../layout/settings.js";
import { onRoom, sendCommand } from "./link.js";

/** @import { RoomView } from "../play/messages.js" */

class Door extends HTMLElement {
  #invite = find(this, ".invite", HTMLElement);
  #seat = find(this, ".take-seat", HTMLFormElement);
  #link = find(this, "[name=link]", HTMLInputElement);
  #name = find(this, "[name=name]", HTMLInputElement);
  #wasWaiting = false;

  connectedCallback() {
    this.#name.value = recall("name") ?? "";
    this.#seat.addEventListener("submit", (event) => {
      event.preventDefault();
      remember("name", this.#name.value);
      sendCommand(this, { type: "sit", name: this.#name.value });
    });
    this.#link.addEventListener("focus", () => this.#link.select());
    const copy = find(this, ".copy", HTMLElement);
    copy.addEventListener("click", () => this.#copy(copy));
    this.#onPress(this, ".dismiss", () => this.#display(null));
    this.#onPress(document, ".share", () => this.#display(this.#invite));
    this.#onPress(document, ".sit", () => this.#display(this.#seat));

    let hasChosen = false;
    onRoom(this, (room) => {
      find(document, "#settings [href$=record]", HTMLElement).hidden = room.record === null;
      const isWaiting = room.players.includes(null);
      if (!hasChosen || isWaiting !== this.#wasWaiting) this.#follow(room, isWaiting);
      hasChosen = true;
    });
  }

  /**
   * @param {RoomView} room
   * @param {boolean} isWaiting whether a seat is free
   */
  #follow(room, isWaiting) {
    // The maker may be in another window, sending the link.
    if (this.#wasWaiting && !this.#invite.hidden) signalStone();
    this.#wasWaiting = isWaiting;
    this.classList.toggle("waiting", isWaiting);
    const hasProblem = this.querySelector(".problem") !== null;
    if (isWaiting) this.#display(room.you ? this.#invite : this.#seat);
    else this.#display(hasProblem ? this.#invite : null);
  }

  /** @param {HTMLElement | null} card */
  #display(card) {
    const hadFocus = this.contains(document.activeElement);
    for (const each of [this.#invite, this.#seat]) each.hidden = each !== card;
    this.hidden = !card;
    for (const other of this.parentElement?.children ?? []) {
      if (other !== this) other.toggleAttribute("inert", card !== null);
    }
    if (!card && hadFocus) find(document, "wuziqi-board", HTMLElement).focus();
  }

  /**
   * @param {ParentNode} parent
   * @param {string} selector
   * @param {() => void} handle
   */
  #onPress(parent, selector, handle) {
    for (const button of parent.querySelectorAll(selector))
      button.addEventListener("click", handle);
  }

  /** @param {HTMLElement} button */
  async #copy(button) {
    this.#link.select();
    if (await copyText(this.#link.value)) setText(button, button.dataset.done ?? "");
  }
}

customElements.define("wuziqi-door", Door);
