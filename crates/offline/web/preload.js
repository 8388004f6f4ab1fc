// While the backend starts, the page fetches the styles and scripts that it needed last time.

import { keep, kept } from "./tab.js";

/** The folder of this version of the app. */
const VERSION = new URL("../", import.meta.url).href;
/** A page's own files, and not the shell's or the workers'. */
const PAGE_FILE = /^(?!web\/|workers\/).*\.(css|js)$/;

/** @param {URL} address Pages that begin alike need much the same files. */
const keyOf = (address) => `files.${address.pathname.split("/")[1]}`;

/** @param {URL} address */
export function preload(address) {
  for (const href of kept(keyOf(address), "localStorage")?.split(" ") ?? []) {
    if (!href.startsWith(VERSION)) return;
    const kind = href.endsWith(".css") ? { rel: "preload", as: "style" } : { rel: "modulepreload" };
    document.head.append(Object.assign(document.createElement("link"), kind, { href }));
  }
}

/**
 * Notes the files that have been fetched so far.
 *
 * @param {URL} address
 */
export function rememberFiles(address) {
  const fetched = new Set(performance.getEntriesByType("resource").map(({ name }) => name));
  const files = [...fetched].filter((href) => PAGE_FILE.test(href.slice(VERSION.length)));
  keep(keyOf(address), files.join(" "), "localStorage");
}
