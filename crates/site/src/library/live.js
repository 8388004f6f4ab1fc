// Brings the list up to date without leaving the page, so that focus and scrolling stay.

import { find } from "../layout/dom.js";
import { host } from "../session/host.js";

const PATIENCE_MS = 30_000;

/** @type {AbortController | undefined} */
let pending;

/** What to say when the server does not answer. */
export const offline = () => find(document, "main", HTMLElement).dataset.offline ?? "";

/**
 * Asks for the Games page, or for a change that leads back to it, and shows the answer.
 *
 * @param {string} address
 * @param {"GET" | "POST"} method
 */
export async function refresh(address = host.here().href, method = "GET") {
  pending?.abort();
  const request = new AbortController();
  // A change is never called off half way, although a later search may overtake its answer.
  pending = request;
  const problem = find(document, "[data-live=problem]", HTMLElement);
  try {
    const response = await host.fetch(address, {
      method,
      signal: method === "GET" ? request.signal : AbortSignal.timeout(PATIENCE_MS),
    });
    const body = await response.text();
    if (request.signal.aborted) return;
    if (response.headers.get("content-type")?.startsWith("text/html")) show(body, response.url);
    else problem.textContent = body;
  } catch {
    if (!request.signal.aborted) problem.textContent = offline();
  }
  if (method === "POST" && problem.textContent) problem.scrollIntoView({ block: "nearest" });
}

/**
 * @param {string} markup of the whole page
 * @param {string} address
 */
function show(markup, address) {
  const page = new DOMParser().parseFromString(markup, "text/html");
  for (const part of document.querySelectorAll("[data-live]")) {
    const fresh = page.querySelector(`[data-live=${part.getAttribute("data-live")}]`);
    part.replaceChildren(...(fresh?.childNodes ?? []));
  }
  const links = page.querySelectorAll("#settings a");
  for (const [index, link] of [...document.querySelectorAll("#settings a")].entries()) {
    link.setAttribute("href", links[index]?.getAttribute("href") ?? "");
  }
  const shown = new URL(address);
  shown.searchParams.delete("undo");
  history.replaceState(null, "", host.shown(shown));
}
