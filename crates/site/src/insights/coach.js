// <wuziqi-coach> starts and stops the reviews of a player's games, and shows how far they have got.

import { find, setText } from "../layout/dom.js";
import { Connection } from "../session/connection.js";
import { host } from "../session/host.js";

/** @import { Notice } from "../session/connection.js" */
/** @import { CoachCommand, CoachMessage } from "./messages.js" */

class Coach extends HTMLElement {
  #status = find(this, "[role=status]", HTMLElement);
  #bar = find(this, "progress", HTMLProgressElement);
  #waiting = this.#status.textContent ?? "";
  /** Whether the reviews have been asked to go on, and have yet to. */
  #isResuming = false;
  /** Whether the reader wants the reviews to go on, which in the offline app end with a hidden tab. */
  #isWanted = false;
  /** @type {Connection<CoachCommand, CoachMessage>} */
  #connection = new Connection({
    path: () => this.dataset.socket ?? "",
    onMessage: (message) => this.#show(message),
    onLink() {},
  });

  connectedCallback() {
    this.#connection.open();
    for (const type of /** @type {const} */ (["start", "stop"])) {
      this.#button(type).onclick = () => {
        this.#isWanted = type === "start";
        this.#connection.send({ type });
      };
    }
    document.addEventListener("visibilitychange", () => {
      if (document.hidden || !this.#isWanted || !host.isLocal) return;
      this.#isResuming = true;
      this.#connection.send({ type: "start" }, "reviews");
    });
  }

  /** @param {CoachMessage | Notice} message */
  #show(message) {
    if (message.type === "idle") return this.#refresh(message.unreviewed);
    if (message.type !== "progress") return setText(this.#status, message.reason);
    const { is_running, done, total, words } = message;
    setText(this.#status, is_running && total > 0 ? words : this.#waiting);
    this.#button("start").hidden = is_running;
    this.#button("stop").hidden = !is_running;
    Object.assign(this.#bar, { hidden: !is_running, max: total || 1, value: done });
    if (is_running) this.#isResuming = false;
  }

  /**
   * Makes the page again if it is out of date, unless that would take away what is being typed.
   *
   * @param {number} unreviewed
   */
  #refresh(unreviewed) {
    const isTyping = document.activeElement?.matches("input, textarea");
    const isOutOfDate = unreviewed !== Number(this.dataset.unreviewed);
    if (isOutOfDate && !isTyping && !this.#isResuming) location.reload();
  }

  /** @param {string} command */
  #button(command) {
    return find(this, `[data-command=${command}]`, HTMLButtonElement);
  }
}

customElements.define("wuziqi-coach", Coach);
