// The Games page: searches as you type, deletes and undoes in place, and opens its two dialogs.

import "../board/still.js";
import { find } from "../layout/dom.js";
import { Export } from "./export.js";
import { Import } from "./import.js";
import { refresh } from "./live.js";

/** A pause in typing this long starts a search. */
const PAUSE_MS = 200;
/** After this, a deleted game is found among the deleted games. */
const TOAST_MS = 15_000;

const form = find(document, "form.search", HTMLFormElement);
let timer = 0;
let isChanging = false;

function search() {
  clearTimeout(timer);
  const filled = [...new FormData(form)].filter(([, value]) => value !== "");
  const query = new URLSearchParams(filled.map(([name, value]) => [name, `${value}`]));
  refresh(query.size ? `/games?${query}` : "/games");
}

/** @param {Event} event */
function searchSoon(event) {
  // Half a date is no date, and half-typed pinyin is no name.
  const isDate =
    event.target instanceof Element && event.target.matches("[name=since], [name=until]");
  const isEarly = isDate ? event.type !== "change" : event.type === "change";
  if (isEarly || (event instanceof InputEvent && event.isComposing)) return;
  clearTimeout(timer);
  timer = setTimeout(search, PAUSE_MS);
}

for (const type of ["input", "change", "compositionend"]) form.addEventListener(type, searchSoon);

document.addEventListener("submit", async (event) => {
  const { target } = event;
  if (!(target instanceof HTMLFormElement) || !target.matches(".search, [data-in-place]")) return;
  if (event.submitter?.matches("[formmethod=dialog]")) return;
  event.preventDefault();
  target.closest("dialog")?.close();
  if (target === form) return search();
  // The list may be slow to change, and a second press must not act on what is about to go.
  if (isChanging) return;
  isChanging = true;
  await refresh(target.getAttribute("action") ?? "", "POST");
  isChanging = false;
  if (target.isConnected) return;
  const toast = document.querySelector(".toast");
  setTimeout(() => toast?.matches(":hover, :has(:focus-visible)") || toast?.remove(), TOAST_MS);
  const next = toast?.querySelector("button") ?? find(document, "h1", HTMLElement);
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
});

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (!button) return;
  const { export: address, subject = "" } = button.dataset;
  if (address) find(document, "wuziqi-export", Export).open(address, subject);
  if (button.dataset.ask) find(document, `#${button.dataset.ask}`, HTMLDialogElement).showModal();
  if (button.matches("[data-import]")) find(document, "wuziqi-import", Import).open();
  if (button.matches("[aria-controls=filters]")) {
    button.ariaExpanded = `${button.ariaExpanded !== "true"}`;
  }
});
