// <wuziqi-setup> makes the home page's form live: it shows the chosen board, says at once what is
// wrong with a custom game, and remembers the choices for next time.

import { Board } from "../board/board.js";
import { pictureOf } from "../board/picture.js";
import { find, setText } from "../layout/dom.js";
import { recall, remember } from "../layout/settings.js";
import { host } from "../session/host.js";
import { launch } from "./launch.js";

class Setup extends HTMLElement {
  #form = find(this, "#setup", HTMLFormElement);
  #board = find(this, "wuziqi-board", Board);
  #level = find(this, "#level", HTMLInputElement);
  #problem = find(this, ".problem", HTMLElement);
  #request = new AbortController();
  #launching = false;

  connectedCallback() {
    // A refused form comes back with the player's own values, and the reason.
    const refused = this.hasAttribute("refused");
    if (!refused) this.#restore();
    this.#nameLevel();
    this.#describeOpening();
    this.#preview(refused);
    this.#form.addEventListener("input", () => {
      remember("choices", this.#query());
      remember("name", find(this, "[name=name]", HTMLInputElement).value);
      this.#nameLevel();
      this.#describeOpening();
      this.#preview(false);
    });
    this.#form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (this.#launching) return;
      this.#launching = true;
      this.#request.abort();
      await launch(this.#form, new URLSearchParams(this.#query()));
      this.#launching = false;
    });
  }

  #query() {
    const fields = [...new FormData(this.#form)].map(([name, value]) => [name, `${value}`]);
    return new URLSearchParams(fields).toString();
  }

  #restore() {
    for (const [name, value] of new URLSearchParams(recall("choices") ?? "")) {
      const field = this.#form.elements.namedItem(name);
      if (field && "value" in field) field.value = value;
    }
  }

  #nameLevel() {
    const name = this.#level.list?.options[this.#level.valueAsNumber]?.label ?? "";
    this.#level.setAttribute("aria-valuetext", name);
    setText(find(this, ".level-name", HTMLElement), name);
  }

  #describeOpening() {
    const [chosen] = find(this, "[name=opening]", HTMLSelectElement).selectedOptions;
    setText(find(this, "#about-opening", HTMLElement), chosen?.dataset.about ?? "");
  }

  /** @param {boolean} keepProblem */
  async #preview(keepProblem) {
    this.#request.abort();
    this.#request = new AbortController();
    try {
      const response = await host.fetch(`/preview?${this.#query()}`, {
        signal: this.#request.signal,
      });
      if (!response.ok) return setText(this.#problem, await response.text());
      const picture = pictureOf(await response.json());
      this.#board.draw(picture);
      this.#form.classList.toggle("squares", picture.squares);
      if (!keepProblem) setText(this.#problem, "");
    } catch {
      // A newer preview took over, or the server is gone. The form works without the picture.
    }
  }
}

customElements.define("wuziqi-setup", Setup);
