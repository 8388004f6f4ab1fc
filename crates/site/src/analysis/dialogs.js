// The analysis board's dialogs. One that sends a command stays open until the server has agreed.

import { find, setText } from "../layout/dom.js";
import { Export } from "../library/export.js";

/** @import { StudyCommand, StudyView } from "./messages.js" */
/** @import { Send } from "./analysis.js" */

/** @type {Record<string, (field: (name: string) => string, study: StudyView) => StudyCommand>} */
const COMMANDS = {
  "ask-paste": (field) => ({ type: "paste", text: field("text") }),
  "ask-title": (field) => ({ type: "rename", title: field("title") }),
  "ask-repertoire": (field) => ({
    type: "repertoire",
    color: field("own") === "white" ? "white" : "black",
    with_variations: field("variations") !== "",
  }),
  "ask-board": (field, { position }) => ({
    type: "open",
    rules: { size: field("size"), rule: field("rule"), connect: field("connect") },
    position: field("keep") ? position : "",
  }),
};

export class Dialogs {
  #root;
  #send;
  /** @type {HTMLDialogElement | null} */
  #waiting = null;

  /**
   * @param {HTMLElement} root
   * @param {Send} send
   */
  constructor(root, send) {
    this.#root = root;
    this.#send = send;
    for (const dialog of root.querySelectorAll("dialog")) {
      if (!dialog.matches(".question")) continue;
      find(dialog, "[data-action=close-dialog]", HTMLElement).onclick = () => dialog.close();
    }
  }

  /**
   * @param {string} id
   * @param {StudyView} study
   */
  ask(id, study) {
    const dialog = find(this.#root, `#${id}`, HTMLDialogElement);
    const form = find(dialog, "form", HTMLFormElement);
    const { rules, position, title, turn } = study;
    for (const [name, value] of Object.entries({
      ...rules,
      position,
      title,
      color: turn,
      own: turn === "black" && study.depth > 0 ? "white" : "black",
      text: "",
    })) {
      const field = form.elements.namedItem(name);
      if (field && "value" in field) field.value = value;
    }
    setText(find(dialog, ".problem", HTMLElement), "");
    const command = COMMANDS[id];
    form.onsubmit = (event) => {
      if (!command) return;
      event.preventDefault();
      const fields = new FormData(form);
      this.#waiting = dialog;
      this.#send(command((name) => `${fields.get(name) ?? ""}`, study));
    };
    // After the menu has closed and handed the focus back.
    requestAnimationFrame(() => dialog.showModal());
  }

  /** @param {StudyView} study */
  export({ export: address, title, position }) {
    const dialog = find(this.#root, "wuziqi-export", Export);
    // A picture shows what is on the board.
    const shown = `${address}${address.includes("?") ? "&" : "?"}position=${position}`;
    requestAnimationFrame(() => dialog.open(shown, title));
  }

  agree() {
    this.#waiting?.close();
    this.#waiting = null;
  }

  /**
   * Shows a reason in the dialog that is waiting for an answer, and says whether one was.
   *
   * @param {string} reason
   */
  object(reason) {
    const dialog = this.#waiting;
    this.#waiting = null;
    if (dialog?.open) setText(find(dialog, ".problem", HTMLElement), reason);
    return dialog?.open ?? false;
  }
}
