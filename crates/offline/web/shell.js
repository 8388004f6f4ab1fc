// Turns `index.html` into the page that its address names, which the backend renders.

import { host } from "../session/host.js";
import { followLinks, here, shown } from "./addresses.js";
import { Link } from "./link.js";
import { preload, rememberFiles } from "./preload.js";
import { request, save } from "./requests.js";
import { LocalSocket } from "./socket.js";
import { keep, kept } from "./tab.js";
import { install, takeUpdate } from "./updates.js";

const languages = () => [kept("lang", "localStorage") ?? [], navigator.languages].flat().join();

/**
 * A page's scripts run once in a document, so a form is sent by the next one.
 *
 * @param {Link} link
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} [button]
 */
async function submit(link, form, button) {
  const address = new URL(
    button?.getAttribute("formaction") ?? form.getAttribute("action") ?? "",
    here(),
  );
  const fields = [...new FormData(form, button)].map(([name, value]) => [name, `${value}`]);
  const body = new URLSearchParams(fields);
  if (form.method !== "post") address.search = `${body}`;
  else if (!keep("form", `${body}`)) {
    return location.assign(shown((await request(link, address, { method: "POST", body })).url));
  }
  location.assign(shown(address));
}

/** @param {Link} link */
function becomeHost(link) {
  /** @type {Partial<typeof host>} */
  const local = {
    isLocal: true,
    here,
    shown,
    fetch(address, options) {
      if (options?.method === "POST") askToPersist();
      return request(link, address, options);
    },
    connect: (address) => new LocalSocket(link, address),
    submit: (form) => void submit(link, form),
  };
  Object.assign(host, local);
  followLinks();
  addEventListener("submit", (event) => {
    const { target: form, submitter } = event;
    if (event.defaultPrevented || !(form instanceof HTMLFormElement)) return;
    if ((submitter?.getAttribute("formmethod") ?? form.method) === "dialog") return;
    event.preventDefault();
    submit(link, form, submitter);
  });
  addEventListener("click", async (event) => {
    const { target } = event;
    const address =
      target instanceof Element && target.closest("a[download]")?.getAttribute("href");
    if (event.defaultPrevented || !address || !address.startsWith("/")) return;
    event.preventDefault();
    const response = await request(link, address);
    if (response.ok) await save(response);
    else location.assign(shown(address));
  });
  // A page out of the browser's cache has lost its workers.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

/** Asks the browser not to clear the library when space is short, once there is something in it. */
function askToPersist() {
  if (kept("asked-to-persist")) return;
  keep("asked-to-persist", "yes");
  navigator.storage?.persist?.().catch(console.warn);
}

/** The answer to the address, or to the form that the last page has left. */
function load() {
  const [address, form] = [here(), kept("form")];
  const language = address.searchParams.get("lang");
  if (language) {
    keep("lang", language, "localStorage");
    address.search = address.search.replace(/&lang=[^&]*|lang=[^&]*&?/, "").replace(/^\?$/, "");
  }
  if (form === null) return host.fetch(address);
  sessionStorage.removeItem("wuziqi.form");
  return host.fetch(address, { method: "POST", body: new URLSearchParams(form) });
}

/** @param {Response} response */
async function show(response) {
  if (response.headers.has("content-disposition")) {
    await save(response);
    return show(await host.fetch("/games"));
  }
  const body = await response.text();
  if (!response.headers.get("content-type")?.startsWith("text/html")) return say(body);
  const address = new URL(response.url);
  history.replaceState(history.state, "", shown(address));
  host.loadedAt = () => address;

  const page = new DOMParser().parseFromString(body, "text/html");
  const scripts = [...page.scripts].map(({ src }) => src);
  // A server's page preloads more scripts than it runs at first. Here they would only delay it.
  const links = [...page.head.querySelectorAll("link")].filter(
    ({ rel }) => rel !== "modulepreload",
  );
  const styles = links.filter(({ rel, media }) => rel === "stylesheet" && !media);
  const styled = styles.map((style) => {
    return new Promise((resolve) => {
      style.onload = style.onerror = resolve;
    });
  });
  document.head.append(...links);
  await Promise.all(styled);
  document.documentElement.lang = page.documentElement.lang;
  document.title = page.title;
  document.body = page.body;
  await Promise.all(scripts.map((script) => import(script)));
  rememberFiles(address);
}

/** @param {string} problem */
function say(problem) {
  const notice = document.querySelector("#problem");
  notice?.removeAttribute("hidden");
  notice?.querySelector("output")?.append(problem);
}

/** A browser that has just started is slow to find its first file. The backend reports refusals. */
function wakeStorage() {
  const files = navigator.storage?.getDirectory?.();
  files?.then((root) => root.getDirectoryHandle("wuziqi")).catch(() => {});
}

async function start() {
  wakeStorage();
  // The home page is between games. Any download meanwhile would keep the old version in charge.
  if (here().pathname === "/") await takeUpdate();
  const link = new Link(languages);
  let isShown = false;
  const turns = link.takeTurns(() => isShown || preload(here()));
  becomeHost(link);
  await Promise.race([turns, load().then(show)]);
  isShown = true;
  install();
}

start().catch((error) => {
  document.querySelector("#unsupported")?.removeAttribute("hidden");
  say(`${error}`);
});
