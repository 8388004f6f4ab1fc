// <wuziqi-setup> makes the home page live: it shows the game to continue or the chosen one, opens
// the sheets, says at once what is wrong with the choices, and remembers them for next time.

import { Board } from "../board/board.js";
import { pictureOf } from "../board/picture.js";
import { find, setText } from "../layout/dom.js";
import { recall, remember } from "../layout/settings.js";
import { host } from "../session/host.js";
import { fieldsOf, launch } from "./launch.js";

class Setup extends HTMLElement {
  #form = find(this, "#setup", HTMLFormElement);
  #sheet = find(this, "#new-game", HTMLDialogElement);
  #board = find(this, "wuziqi-board", Board);
  #level = find(this, "#level", HTMLInputElement);
  #problem = find(this.#sheet, ".problem", HTMLElement);
  #request = new AbortController();
  #launching = false;

  connectedCallback() {
    // A refused form comes back with the player's own values, the reason and the field at fault.
    const { refused } = this.dataset;
    if (refused === undefined) this.#restore();
    this.#describe();
    this.#connectSheets();
    if (refused !== undefined) this.#showRefusal(refused);
    else if (host.here().hash === "#new") {
      history.replaceState(null, "", host.shown("/"));
      this.#sheet.showModal();
    }
    this.#drawBoard(refused !== undefined);

    this.#form.addEventListener("input", ({ target }) => {
      if (target instanceof Element && target.matches("[value=custom]")) {
        find(this, ".for-custom", HTMLElement).scrollIntoView({ block: "nearest" });
      }
      remember("choices", `${fieldsOf(this.#form)}`);
      remember("name", find(this, "[name=name]", HTMLInputElement).value);
      this.#describe();
      this.#drawBoard();
    });
    this.addEventListener("submit", (event) => {
      const form = event.target;
      if (!(form instanceof HTMLFormElement && form.matches("#setup, .open"))) return;
      event.preventDefault();
      this.#launch(form);
    });
    this.#board.addEventListener("click", () => find(this, ".start .main", HTMLElement).click());
  }

  #connectSheets() {
    for (const sheet of this.querySelectorAll("dialog")) {
      this.querySelector(`[data-opens=${sheet.id}]`)?.addEventListener("click", () => {
        sheet.showModal();
        this.#drawBoard();
      });
      // A press on the backdrop has the dialog itself as its target.
      sheet.addEventListener("mousedown", ({ target }) => target === sheet && sheet.close());
      sheet.addEventListener("close", () => this.#drawBoard());
    }
  }

  /** @param {HTMLFormElement} form */
  async #launch(form) {
    if (this.#launching) return;
    this.#launching = true;
    this.#request.abort();
    const notice = find(this, ".start .problem", HTMLElement);
    setText(notice, "");
    if (!(await launch(form))) {
      if (form !== this.#form) form.closest("dialog")?.close();
      setText(this.#sheet.open ? this.#problem : notice, this.dataset.unreachable ?? "");
    }
    this.#launching = false;
  }

  #restore() {
    for (const [name, value] of new URLSearchParams(recall("choices") ?? "")) {
      const field = this.#form.elements.namedItem(name);
      if (field && "value" in field) field.value = value;
    }
  }

  /** Puts the level, the opening and the whole choice into words. */
  #describe() {
    const level = this.#level.list?.options[this.#level.valueAsNumber]?.label ?? "";
    this.#level.setAttribute("aria-valuetext", level);
    setText(find(this, ".level-name", HTMLElement), level);
    const [opening] = find(this, "[name=opening]", HTMLSelectElement).selectedOptions;
    setText(find(this, "#about-opening", HTMLElement), opening?.dataset.about ?? "");

    const game = this.querySelector("[name=game]:checked ~ b")?.textContent;
    const opponent = this.querySelector("label:has([name=opponent]:checked)")?.textContent;
    const isComputer = fieldsOf(this.#form).get("opponent") === "computer";
    const rank = this.querySelector("label:has([name=strength][value=rank]:checked)")?.textContent;
    const isRated = isComputer && Boolean(rank) && !this.classList.contains("unrateable");
    this.classList.toggle("rated", isRated);
    const strength = isRated ? `· ${rank}` : level;
    const summary = this.querySelector(".summary");
    if (summary) setText(summary, `${game} · ${opponent} ${isComputer ? strength : ""}`);
  }

  /** @param {string} name of the field at fault, or empty */
  #showRefusal(name) {
    this.#sheet.showModal();
    this.#markFault(name)?.focus();
  }

  /** @param {string | null} name */
  #markFault(name) {
    const fields = [...this.#form.querySelectorAll("[name]")];
    const atFault = fields.find((field) => field.getAttribute("name") === name);
    if (atFault && !atFault.ariaInvalid) atFault.scrollIntoView({ block: "center" });
    for (const field of fields) field.ariaInvalid = field === atFault ? "true" : null;
    return atFault instanceof HTMLElement ? atFault : null;
  }

  async #drawBoard(keepsProblem = false) {
    this.#request.abort();
    const { position } = this.dataset;
    if (position && !this.#sheet.open) return this.#board.draw(pictureOf(JSON.parse(position)));
    this.#request = new AbortController();
    try {
      const { signal } = this.#request;
      const response = await host.fetch(`/preview?${fieldsOf(this.#form)}`, { signal });
      if (response.ok) {
        const picture = pictureOf(await response.json());
        this.#board.draw(picture);
        this.#form.classList.toggle("squares", picture.squares);
        const canBeRated = response.headers.get("wuziqi-can-be-rated") === "true";
        this.classList.toggle("unrateable", !canBeRated);
        this.#describe();
      }
      if (keepsProblem) return;
      setText(this.#problem, response.status === 422 ? await response.text() : "");
      this.#markFault(response.headers.get("wuziqi-field"));
    } catch {
      // A newer preview took over, or the server is gone. The form works without the picture.
    }
  }
}

customElements.define("wuziqi-setup", Setup);
