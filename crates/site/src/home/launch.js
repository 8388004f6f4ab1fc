// Starts or continues a game by turning the home page into the game's page, which takes half as long as loading
// it. If anything is unusual, the browser loads the page as it would without this script.

import { afterFrame, find } from "../layout/dom.js";
import { showSettings } from "../layout/settings.js";
import { host } from "../session/host.js";

/** Fetched while the player is still choosing, once the home page has been drawn. */
const hasTableScripts = new Promise((resolve) => afterFrame(() => resolve(null)))
  .then(() => import("../play/table.js"))
  .then(
    () => true,
    () => false,
  );

/** What a proxy answers when the server behind it is down. */
const GATEWAY_FAILURES = [502, 504];

/** @param {Document} page */
function styleSheets(page) {
  return [...page.head.querySelectorAll("link")].filter(({ rel }) => rel === "stylesheet");
}

/**
 * @param {Document} page
 * @param {string} address
 */
function become(page, address) {
  const wanted = styleSheets(page).map(({ href }) => href);
  const present = styleSheets(document);
  // A room has more styles, and after an upgrade this page's are no longer the server's.
  if (!wanted.every((href) => present.some((link) => link.href === href))) {
    return location.assign(host.shown(address));
  }
  history.pushState(null, "", host.shown(address));
  for (const link of present) link.media = wanted.includes(link.href) ? "all" : "not all";
  document.documentElement.lang = page.documentElement.lang;
  document.body.replaceChildren();
  document.body.className = page.body.className;
  scrollTo(0, 0);
  document.body.append(...page.body.childNodes);
  showSettings();
  find(document, "wuziqi-board", HTMLElement).focus();
}

/** @param {HTMLFormElement} form */
export function fieldsOf(form) {
  return new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, `${value}`]));
}

/**
 * @param {HTMLFormElement} form
 * @returns {Promise<boolean>} whether the server could be reached
 */
export async function launch(form) {
  const options = form.method === "post" ? { method: "POST", body: fieldsOf(form) } : {};
  const response = await host.fetch(form.action, options).catch(() => null);
  const page = await response?.text().catch(() => null);
  if (!response || typeof page !== "string") return false;
  if (GATEWAY_FAILURES.includes(response.status)) return false;
  // The server's own page gives the reason for a refusal.
  if (!response.ok) host.submit(form);
  else if (await hasTableScripts)
    become(new DOMParser().parseFromString(page, "text/html"), response.url);
  else location.assign(host.shown(response.url));
  return true;
}
