// Sends a collection of puzzles, and goes to its set. Any remarks on the file are shown first.

import { attempt } from "../club/forms.js";
import { find, html } from "../layout/dom.js";
import { host } from "../session/host.js";

/**
 * @param {HTMLFormElement} form
 * @param {Response} response
 */
async function report(form, response) {
  /** @type {{ address: string, remarks: string[] }} */
  const { address, remarks } = await response.json();
  if (remarks.length === 0) return location.assign(host.shown(address));
  const onward = html("a", { class: "button main", href: address }, form.dataset.goOn ?? "");
  form.replaceChildren(...remarks.map((remark) => html("p", {}, remark)), onward);
  onward.focus();
}

for (const form of document.querySelectorAll("form")) {
  if (!form.matches(".import")) continue;
  const input = find(form, "input", HTMLInputElement);
  input.addEventListener("change", async () => {
    const [file] = input.files ?? [];
    if (!file) return;
    const address = new URL(form.dataset.address ?? "", host.here());
    address.searchParams.set("name", file.name);
    const request = () => host.fetch(address, { method: "POST", body: file });
    await attempt(form, request, (response) => report(form, response));
    input.value = "";
  });
}
