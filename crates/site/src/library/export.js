// <wuziqi-export> offers the formats for some games, and says what the chosen one would lose of them.

import { find, html } from "../layout/dom.js";
import { host } from "../session/host.js";
import { offline } from "./live.js";

export class Export extends HTMLElement {
  #dialog = find(this, "dialog", HTMLDialogElement);
  #download = find(this, ".download", HTMLAnchorElement);
  #check = new AbortController();
  #address = "";

  connectedCallback() {
    this.addEventListener("change", () => this.#showFormat());
    this.#download.addEventListener("click", () => this.#download.href && this.#dialog.close());
    this.#dialog.addEventListener("close", () => this.#check.abort());
  }

  /**
   * @param {string} address of the export, without its format
   * @param {string} subject which games it is about
   */
  open(address, subject) {
    this.#address = address;
    find(this, ".top p", HTMLElement).textContent = subject;
    const isMany = address.startsWith("/games/export");
    for (const label of this.querySelectorAll("[data-for-one]")) {
      label.toggleAttribute("hidden", isMany);
    }
    if (this.querySelector("[hidden] :checked"))
      find(this, "input", HTMLInputElement).checked = true;
    this.#showFormat();
    this.#dialog.showModal();
  }

  async #showFormat() {
    const address = new URL(this.#address, host.here());
    address.searchParams.set("to", find(this, ":checked", HTMLInputElement).value);
    this.#download.href = address.pathname + address.search;
    this.#download.ariaDisabled = null;
    this.#check.abort();
    this.#check = new AbortController();
    const { signal } = this.#check;
    this.#say([this.dataset.checking ?? ""]);
    address.pathname = address.pathname.replace("export", "losses");
    try {
      const response = await host.fetch(address, { signal });
      const losses = response.ok ? await response.json() : [await response.text()];
      this.#say(losses.length ? losses : [this.dataset.lossless ?? ""]);
      if (response.ok) return;
      this.#download.removeAttribute("href");
      this.#download.ariaDisabled = "true";
    } catch {
      if (!signal.aborted) this.#say([offline()]);
    }
  }

  /** @param {string[]} sentences */
  #say(sentences) {
    const items = sentences.map((sentence) => html("li", {}, sentence));
    find(this, ".remarks", HTMLElement).replaceChildren(...items);
  }
}

customElements.define("wuziqi-export", Export);
