// The dialog of the engine's settings, which are kept in the browser and take effect at once.

import { find } from "../layout/dom.js";
import { recall, remember } from "../layout/settings.js";

/** @import { EngineSettings } from "./messages.js" */

export class SettingsDialog {
  #dialog;
  #form;

  /**
   * @param {HTMLElement} root
   * @param {() => void} onChange
   */
  constructor(root, onChange) {
    this.#dialog = find(root, "#engine-settings", HTMLDialogElement);
    this.#form = find(this.#dialog, "form", HTMLFormElement);
    const kept = new URLSearchParams(recall("engine.settings") ?? "");
    for (const menu of this.#form.querySelectorAll("select")) {
      // An engine may have been removed since.
      if ([...menu.options].some(({ value }) => value === kept.get(menu.name))) {
        menu.value = kept.get(menu.name) ?? "";
      }
    }
    this.#form.onchange = () => {
      const menus = [...this.#form.querySelectorAll("select")];
      remember(
        "engine.settings",
        `${new URLSearchParams(menus.map(({ name, value }) => [name, value]))}`,
      );
      onChange();
    };
  }

  /** @returns {EngineSettings} */
  get settings() {
    const fields = new FormData(this.#form);
    const number = (/** @type {string} */ name) => Number(fields.get(name));
    return {
      lines: number("lines"),
      threads: number("threads"),
      hash: number("hash"),
      seconds: number("seconds") || null,
      engine: `${fields.get("other")}`,
    };
  }

  open() {
    requestAnimationFrame(() => this.#dialog.showModal());
  }
}
