// Keeps the address bar on the position, so that a reload, a bookmark or another language finds it.

import { host } from "../session/host.js";

/** Browsers refuse a page that changes its address as fast as a held key repeats. */
const PAUSE_MS = 150;

let timer = 0;
/** @type {string | null} An address that is waiting for the pause to end. */
let due = null;
let shownAt = -Infinity;

/**
 * @param {string} address
 * @param {boolean} isNewPage whether Back should return to the last one
 */
export function showAddress(address, isNewPage) {
  for (const link of document.querySelectorAll("#settings a[lang]")) {
    const joint = address.includes("?") ? "&" : "?";
    link.setAttribute("href", `${address}${joint}lang=${link.getAttribute("lang")}`);
  }
  clearTimeout(timer);
  if (due && isNewPage) history.replaceState(history.state, "", host.shown(due));
  due = null;
  const { pathname, search } = host.here();
  if (address === pathname + search) return;
  const wait = shownAt + PAUSE_MS - performance.now();
  if (wait > 0 && !isNewPage) {
    due = address;
    timer = setTimeout(() => showAddress(address, false), wait);
    return;
  }
  shownAt = performance.now();
  if (isNewPage) history.pushState(null, "", host.shown(address));
  else history.replaceState(history.state, "", host.shown(address));
}
