// Lays the sheets out again when an option changes, and prints them.

import { find } from "../layout/dom.js";

const form = find(document, ".options", HTMLFormElement);
form.addEventListener("change", () => form.requestSubmit());
find(form, "button", HTMLElement).addEventListener("click", () => print());
