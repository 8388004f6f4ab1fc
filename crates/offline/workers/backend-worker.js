// Runs the site for every tab of the app, and owns the library's file meanwhile.

import init, { Backend } from "./backend.js";
import { Blocks } from "./blocks.js";
import { Engines } from "./engines.js";

/** @import { Answer, FromBackend, FromPage, Parting } from "../web/protocol.js" */
/** @typedef {Exclude<FromPage, { type: "hello" }>} Order */

const HEADERS = [
  "content-type",
  "content-disposition",
  "location",
  "wuziqi-field",
  "wuziqi-can-be-rated",
];

const name = crypto.randomUUID();
const channel = new BroadcastChannel("wuziqi-backend");
/** @type {Map<string, { page: string, cancel: () => void, send?: (json: string) => void }>} */
const exchanges = new Map();
/** @type {Set<Promise<unknown>>} The requests that are being answered. */
const requests = new Set();
/** @type {Set<string>} */
const pages = new Set();
let hadStarted = false;
let isHidden = false;
let isStopping = false;

/** @param {FromBackend} message */
const broadcast = (message) => isStopping || channel.postMessage(message);
/** @param {Parting} parting */
const part = (parting) => postMessage(parting);

/** @param {Event} event A panic leaves the module's memory in no state to go on. */
function crash(event) {
  const reason =
    event instanceof PromiseRejectionEvent ? event.reason : Reflect.get(event, "message");
  event.preventDefault();
  part({ type: "crashed", hadStarted, reason: `${reason}` });
}
addEventListener("error", crash);
addEventListener("unhandledrejection", crash);

const isItsTurn = new Promise((resolve) => addEventListener("message", resolve, { once: true }));
// A browser that refuses IndexedDB refuses OPFS too, which the backend then reports.
const opening = isItsTurn.then(() => Blocks.open()).catch(() => undefined);
const starting = init().then(async () => Backend.start(new Engines(), await opening));
isItsTurn.then(() => postMessage("loading"));

/**
 * @param {Backend} backend
 * @param {Extract<Order, { type: "request" }>} order
 * @param {(answer: Answer) => void} tell
 */
async function answer(backend, { id, page, method, address, languages, contentType, body }, tell) {
  exchanges.set(id, { page, cancel() {} });
  const bytes = new Uint8Array(await body.arrayBuffer());
  const reply = await backend.request(method, address, languages, contentType, bytes);
  /** @type {[string, string][]} */
  const headers = HEADERS.map((header) => [header, reply.header(header) ?? ""]);
  tell({ type: "head", status: reply.status, headers: headers.filter(([, value]) => value) });
  for (let bytes = await reply.read(); bytes && exchanges.has(id); bytes = await reply.read()) {
    tell({ type: "chunk", bytes });
  }
  reply.free();
  exchanges.delete(id);
  tell({ type: "end" });
}

/**
 * @param {Backend} backend
 * @param {Extract<Order, { type: "connect" }>} order
 * @param {(answer: Answer) => void} tell
 */
async function connect(backend, { id, page, address, languages, checkpoint }, tell) {
  const socket = backend.connect(address, languages, checkpoint, (json, checkpoint) => {
    tell({ type: "message", json, checkpoint });
  });
  exchanges.set(id, {
    page,
    send: (json) => void socket.then((socket) => socket.send(json)),
    cancel: () => void socket.then((socket) => socket.free(), console.warn),
  });
  await socket;
}

/** @param {string} id */
function cancel(id) {
  exchanges.get(id)?.cancel();
  exchanges.delete(id);
}

/** @param {string} page A page holds a lock of its own name for as long as it lives. */
async function watch(page) {
  pages.add(page);
  await navigator.locks.request(page, () => {});
  pages.delete(page);
  for (const [id, exchange] of exchanges) if (exchange.page === page) cancel(id);
}

/**
 * @param {Backend} backend
 * @param {FromPage} message
 */
function receive(backend, message) {
  if (message.type === "hello") return broadcast({ type: "ready", backend: name });
  if (message.backend !== name) return;
  const { id, page } = message;
  if (!pages.has(page)) watch(page);
  /** @param {Answer} answer */
  const tell = (answer) => broadcast({ ...answer, id });
  /** @param {unknown} error */
  const fail = (error) => tell({ type: "failed", reason: `${error}` });
  if (message.type === "send") exchanges.get(id)?.send?.(message.json);
  else if (message.type === "cancel") cancel(id);
  else if (message.type === "connect") connect(backend, message, tell).catch(fail);
  else {
    const request = answer(backend, message, tell).catch(fail);
    requests.add(request);
    request.then(() => requests.delete(request));
  }
}

// A hidden tab may be frozen at any moment, so it lets go of the library as soon as nothing is lost.
self.onmessage = async ({ data }) => {
  if (data === "run") return;
  isHidden = data === "hidden";
  const backend = await starting;
  await Promise.all(requests);
  if (!(await backend.isStored()) || !isHidden) return;
  channel.onmessage = null;
  await Promise.all(requests);
  // The pages go on with the next backend, so they are not told that their tables have closed.
  isStopping = true;
  await backend.stop();
  part({ type: "stopped" });
};

starting.then((backend) => {
  hadStarted = true;
  channel.onmessage = ({ data }) => receive(backend, data);
  broadcast({ type: "ready", backend: name });
});
