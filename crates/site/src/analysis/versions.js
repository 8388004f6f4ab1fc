// The dialog that lists a study's earlier versions, and goes back to one.

import { find, html } from "../layout/dom.js";

/** @import { StudyVersion } from "./messages.js" */

/**
 * @param {HTMLElement} root
 * @param {StudyVersion[]} versions
 * @param {(revision: number) => void} restore
 */
export function showVersions(root, versions, restore) {
  const dialog = find(root, "#versions", HTMLDialogElement);
  const dates = new Intl.DateTimeFormat(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "medium",
  });
  const items = versions.map(({ revision, saved_at, moves }) => {
    const facts = [html("span", {}, dates.format(saved_at)), " ", html("b", {}, moves)];
    const button = html("button", { type: "button", class: "button" }, ...facts);
    button.onclick = () => {
      dialog.close();
      restore(revision);
    };
    return html("li", {}, button);
  });
  find(dialog, "ol", HTMLElement).replaceChildren(...items);
  find(dialog, ".none", HTMLElement).hidden = items.length > 0;
  if (!dialog.open) dialog.showModal();
}
