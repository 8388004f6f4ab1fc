// <wuziqi-chat> is a room's chat: beside the board where there is space, and over it on a phone.

import { find, html } from "../layout/dom.js";
import { recall, remember } from "../layout/settings.js";
import { host } from "../session/host.js";
import { onRoom, sendCommand } from "./link.js";

/** @import { ChatLine, RoomView } from "../play/messages.js" */

const LINES_SHOWN = 100;

class Chat extends HTMLElement {
  #lines = find(this, ".lines", HTMLElement);
  #form = find(this, "form", HTMLFormElement);
  #input = find(this, "[name=text]", HTMLInputElement);
  #mute = find(this, "[name=mute]", HTMLInputElement);
  #opener = find(document, "[popovertarget=chat]", HTMLElement);
  #heard = 0;
  #draft = "";

  connectedCallback() {
    this.#mute.checked = recall("muted") === host.here().pathname;
    this.#mute.addEventListener("change", () => {
      remember("muted", this.#mute.checked ? host.here().pathname : "");
    });
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#draft = this.#input.value;
      if (this.#draft.trim()) sendCommand(this, { type: "say", text: this.#draft });
      this.#input.value = "";
    });
    // What was typed is not lost with a refusal.
    this.closest("wuziqi-table")?.addEventListener("refused", () => {
      this.#input.value ||= this.#draft;
      this.#draft = "";
    });
    this.addEventListener("toggle", () => {
      this.#opener.classList.remove("unread");
      this.#lines.scrollTop = this.#lines.scrollHeight;
    });
    onRoom(this, (room) => this.#show(room));
    this.#opener.classList.remove("unread");
  }

  /** @param {RoomView} room */
  #show(room) {
    this.#form.hidden = !room.actions.say;
    for (const line of room.chat.filter(({ number }) => number > this.#heard)) this.#add(line);
  }

  /** @param {ChatLine} line */
  #add({ number, name, text, is_yours }) {
    this.#heard = number;
    const line = html(
      "p",
      { class: is_yours ? "yours" : "theirs" },
      html("b", {}, name),
      " ",
      text,
    );
    this.#lines.append(line);
    if (this.#lines.children.length > LINES_SHOWN) this.#lines.firstElementChild?.remove();
    this.#lines.scrollTop = this.#lines.scrollHeight;
    if (is_yours) this.#draft = "";
    const isMissed = !is_yours && !this.#mute.checked && !this.matches(":popover-open");
    if (isMissed) this.#opener.classList.add("unread");
  }
}

customElements.define("wuziqi-chat", Chat);
