// <wuziqi-explorer> shows what the library knows of the position that its page names. It asks only
// while it is open.

import { find, setText } from "../layout/dom.js";
import { recall, remember } from "../layout/settings.js";
import { host } from "../session/host.js";

/** @typedef {{ moves: string[], labels: { point: string, text: string }[] }} BookOverlay */

/** Keys that are held down, and typing, ask only once they pause for this long. */
const PAUSE_MS = 40;
const TYPING_PAUSE_MS = 250;
const INDEXING_MS = 1000;
/** @type {BookOverlay} */
const NOTHING = { moves: [], labels: [] };

export class Explorer extends HTMLElement {
  /** Hears of a move that is chosen. */
  onMove = (/** @type {string} */ _played) => {};
  /** Hears that the overlay has changed. */
  onChange = () => {};
  /** What the books have at the position. */
  overlay = NOTHING;
  #details = find(this, "details", HTMLDetailsElement);
  #form = find(this, "form", HTMLFormElement);
  #found = find(this, ".found", HTMLElement);
  #position = "";
  #timer = 0;
  #request = new AbortController();

  connectedCallback() {
    const wish = `explorer.${this.parentElement?.closest(".board-layout")?.localName}`;
    const hasRoom =
      this.matches(".studying") &&
      matchMedia("(min-height: 700px) and (orientation: landscape)").matches;
    this.#details.open = (recall(wish) ?? `${hasRoom}`) === "true";
    this.#details.addEventListener("toggle", () => this.refresh());
    find(this, "summary", HTMLElement).addEventListener("click", () =>
      remember(wish, `${!this.#details.open}`),
    );
    for (const [name, value] of new URLSearchParams(recall("explorer.filters") ?? "")) {
      const field = this.#form.elements.namedItem(name);
      if (field && "value" in field) field.value = value;
    }
    for (const type of ["input", "reset"])
      this.#form.addEventListener(type, () => this.refresh(TYPING_PAUSE_MS));
    this.#form.addEventListener("submit", (event) => event.preventDefault());
    this.#found.addEventListener("click", ({ target }) => {
      const played =
        target instanceof Element && target.closest("[data-move]")?.getAttribute("data-move");
      if (played && !this.#found.ariaBusy) this.onMove(played);
    });
  }

  /** @param {Record<string, string>} board its `size`, `rule`, `connect` and `position` */
  show(board) {
    const position = `${new URLSearchParams(board)}`;
    if (position === this.#position) return;
    this.#position = position;
    this.overlay = NOTHING;
    // The moves on show are of the last position, and must not be played in this one.
    this.#found.ariaBusy = "true";
    this.refresh();
  }

  refresh(pause = PAUSE_MS) {
    clearTimeout(this.#timer);
    this.#request.abort();
    this.#timer = setTimeout(() => this.#ask(), pause);
  }

  async #ask() {
    if (!this.#details.open || !this.#position) return this.#draw(null, "");
    const chosen = [...new FormData(this.#form)].map(([name, value]) => [name, `${value}`.trim()]);
    const filters = new URLSearchParams(chosen.filter(([, value]) => value));
    remember("explorer.filters", `${filters}`);
    setText(
      find(this, ".chosen", HTMLElement),
      [...filters.keys()].map((name) => this.#wordsOf(name)).join(" · "),
    );
    this.#request = new AbortController();
    const { signal } = this.#request;
    try {
      const response = await host.fetch(`/explorer?${this.#position}&${filters}`, { signal });
      const body = await response.text();
      if (signal.aborted) return;
      if (!response.ok) return this.#draw(null, body);
      this.#draw(find(new DOMParser().parseFromString(body, "text/html"), "div", HTMLElement), "");
    } catch {
      if (signal.aborted) return;
      this.#draw(null, this.dataset.offline ?? "");
      this.refresh(INDEXING_MS);
    }
  }

  /** @param {string} name of a filter */
  #wordsOf(name) {
    const field = this.#form.elements.namedItem(name);
    return field instanceof HTMLSelectElement
      ? field.selectedOptions[0]?.text
      : field && "value" in field && field.value;
  }

  /**
   * @param {HTMLElement | null} answer
   * @param {string} problem
   */
  #draw(answer, problem) {
    const hadFocus = this.#found.contains(document.activeElement);
    this.#found.replaceChildren(...(answer ? [answer] : []));
    if (this.#found.ariaBusy) this.#found.scrollTop = 0;
    this.#found.ariaBusy = null;
    for (const share of this.querySelectorAll("i"))
      share.style.flexGrow = share.dataset.share ?? "";
    if (hadFocus)
      (this.#found.querySelector("button") ?? this.querySelector("summary"))?.focus({
        preventScroll: true,
      });
    setText(find(this, ".heading", HTMLElement), answer?.dataset.heading ?? "");
    setText(find(this, ".problem", HTMLElement), problem);
    this.overlay = answer ? JSON.parse(answer.dataset.overlay ?? "") : NOTHING;
    this.onChange();
    if (answer?.matches("[data-indexing]")) this.refresh(INDEXING_MS);
  }
}

customElements.define("wuziqi-explorer", Explorer);
