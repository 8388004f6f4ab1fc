// Starts a game by turning the home page into the game's page, which takes half as long as loading
// it. If anything is unusual, the browser loads the page as it would without this script.

import { find } from "../layout/dom.js";
import { showSettings } from "../layout/settings.js";
import { host } from "../session/host.js";

/** Fetched while the player is still choosing. */
const tableScripts = import("../play/table.js");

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
  // After an upgrade, this page's styles and scripts are no longer the server's.
  if (!wanted.every((href) => present.some((link) => link.href === href))) {
    return location.assign(host.shown(address));
  }
  history.pushState(null, "", host.shown(address));
  for (const link of present) link.media = wanted.includes(link.href) ? "all" : "not all";
  document.documentElement.lang = page.documentElement.lang;
  document.body.replaceChildren();
  scrollTo(0, 0);
  document.body.append(...page.body.childNodes);
  showSettings();
  find(document, "wuziqi-board", HTMLElement).focus();
}

/**
 * @param {HTMLFormElement} form
 * @param {URLSearchParams} choices
 */
export async function launch(form, choices) {
  try {
    await tableScripts;
    const response = await host.fetch(form.action, { method: "POST", body: choices });
    // The server's own page gives the reason for a refusal.
    if (!response.redirected) return host.submit(form);
    become(new DOMParser().parseFromString(await response.text(), "text/html"), response.url);
  } catch {
    host.submit(form);
  }
}
