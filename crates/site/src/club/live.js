// <wuziqi-live> keeps a page current. At each message of its socket it fetches the page again, and
// replaces the parts that are marked `data-live`, other than one in which the reader is at work.

import { find, setText } from "../layout/dom.js";
import { Connection } from "../session/connection.js";
import { host } from "../session/host.js";
import { pageOf } from "./forms.js";

const RETRY_MS = 1000;
const AT_WORK = "details.edit[open], input:focus, select:focus, textarea:focus, [aria-busy]";

class Live extends HTMLElement {
  /** Each part as the server last wrote it. */
  #written = new Map(
    [...document.querySelectorAll("[data-live]")].map((it) => [it.id, it.outerHTML]),
  );
  #isFetching = false;
  #isStale = false;

  connectedCallback() {
    const offline = find(document, "main", HTMLElement).dataset.offline ?? "";
    /** @type {Connection<object, { type: "event" | "set" }>} */
    const connection = new Connection({
      path: () => this.dataset.socket ?? "",
      onMessage: (message) =>
        "reason" in message ? setText(this, message.reason) : this.#refresh(),
      onLink: (isOnline) => setText(this, isOnline ? "" : offline),
    });
    connection.open();
  }

  async #refresh() {
    this.#isStale = true;
    if (this.#isFetching) return;
    this.#isFetching = true;
    while (this.#isStale) {
      this.#isStale = false;
      const page = await host.fetch(host.here()).then(pageOf).catch(console.warn);
      if (page) this.#show(page);
      else this.#isStale = true;
      if (this.#isStale) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.#isFetching = false;
  }

  /** @param {Document} page */
  #show(page) {
    for (const part of page.querySelectorAll("[data-live]")) {
      const old = document.getElementById(part.id);
      if (!old || this.#written.get(part.id) === part.outerHTML) continue;
      if (old.querySelector(AT_WORK)) this.#isStale = true;
      else {
        this.#written.set(part.id, part.outerHTML);
        old.replaceWith(part);
      }
    }
  }
}

customElements.define("wuziqi-live", Live);
