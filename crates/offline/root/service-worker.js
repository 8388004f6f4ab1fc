// Keeps one whole version of the app, and answers from that. `cargo xtask site` fills in the blanks.

const VERSION = "{{version}}";
const FILES = "{{files}}".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const CACHE = `${scope} ${VERSION}`;

/** If any file is missing, this version is not installed, and the one before it stays. */
async function fetchAll() {
  const index = await fetch("./", { cache: "reload" });
  const isThisVersion = index.ok && (await index.clone().text()).includes(VERSION);
  if (!isThisVersion) throw new Error("the host is between two versions");
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES);
  await cache.put("./", index);
}

async function dropOthers() {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(`${scope} `) && name !== CACHE,
  );
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const isPage = [scope, `${scope}index.html`].includes(request.url.replace(/[?#].*/, ""));
  const cached = await caches.match(isPage ? "./" : request, {
    cacheName: CACHE,
    ignoreVary: true,
  });
  return cached ?? fetch(request);
}

/** @param {MessagePort | undefined} refusal */
async function takeOver(refusal) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length > 1) refusal?.postMessage("in use");
  else await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(fetchAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOthers()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
worker.addEventListener("message", (event) => event.waitUntil(takeOver(event.ports[0])));
