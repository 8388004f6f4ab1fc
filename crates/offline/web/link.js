// A page's link to the backend. The library's file can be open only once, so one visible tab runs
// the backend for all. When that tab is hidden or left, another takes over.

/** @import { Answer, Call, FromBackend, FromPage, Order, Parting } from "./protocol.js" */

/**
 * @typedef {object} Exchange
 * @property {() => Call} call
 * @property {(answer: Answer) => void} onAnswer
 * @property {() => void} onLost the backend that had begun to answer is gone
 */

const NAME = "wuziqi-backend";

/** WebKit keeps a page that has been left in its cache, with any locks that it still holds. */
const leaving = new AbortController();
const left = new Promise((resolve) => leaving.signal.addEventListener("abort", resolve));
addEventListener("pagehide", () => leaving.abort());

/** @param {boolean} isHidden */
export async function untilHidden(isHidden) {
  while (document.hidden !== isHidden) {
    await new Promise((go) => document.addEventListener("visibilitychange", go, { once: true }));
  }
}

export class Link {
  #channel = new BroadcastChannel(NAME);
  #page = crypto.randomUUID();
  /** The latest backend that has said that it is ready. */
  #backend = "";
  /** @type {Map<string, Exchange & { isAnswered: boolean }>} */
  #exchanges = new Map();
  #languages;

  /** @param {() => string} languages as in `Accept-Language` */
  constructor(languages) {
    this.#languages = languages;
    this.#channel.onmessage = ({ data }) => this.#receive(data);
    // The backend gets this lock when the page has gone, and ends the page's sessions.
    navigator.locks.request(this.#page, () => {
      this.#post({ type: "hello" });
      return left;
    });
  }

  /**
   * Runs the backend whenever it is this tab's turn. Rejects if the backend cannot start.
   *
   * @param {() => void} onLoading called when the backend needs nothing more of this thread to start
   */
  async takeTurns(onLoading) {
    const { signal } = leaving;
    while (!signal.aborted) {
      await untilHidden(false);
      // It loads while the lock is awaited, and opens the library only once it is told to run.
      const { worker, parted } = loadBackend(onLoading);
      await navigator.locks
        .request(NAME, { signal }, async () => {
          if (!document.hidden) await runBackend(worker, parted);
          worker.terminate();
        })
        .catch((error) => signal.aborted || Promise.reject(error))
        .finally(() => worker.terminate());
    }
  }

  /**
   * Sends a call, and again to the next backend if this one never answers.
   *
   * @param {Exchange} exchange
   */
  open(exchange) {
    const id = crypto.randomUUID();
    this.#exchanges.set(id, { ...exchange, isAnswered: false });
    this.send(id, exchange.call());
    return id;
  }

  /**
   * @param {string} id
   * @param {Order} order
   */
  send(id, order) {
    const [page, backend, languages] = [this.#page, this.#backend, this.#languages()];
    if (backend) this.#post({ ...order, id, page, backend, languages });
  }

  /** @param {string} id */
  cancel(id) {
    if (this.#exchanges.delete(id)) this.send(id, { type: "cancel" });
  }

  /** @param {FromPage} message */
  #post(message) {
    this.#channel.postMessage(message);
  }

  /** @param {FromBackend | FromPage} message */
  #receive(message) {
    if (message.type === "ready") return this.#meet(message.backend);
    if (message.type === "hello" || "page" in message) return;
    const exchange = this.#exchanges.get(message.id);
    if (!exchange) return;
    exchange.isAnswered = true;
    if (message.type === "end" || message.type === "failed") this.#exchanges.delete(message.id);
    exchange.onAnswer(message);
  }

  /** @param {string} backend */
  #meet(backend) {
    if (backend === this.#backend) return;
    this.#backend = backend;
    for (const [id, exchange] of [...this.#exchanges]) {
      if (!exchange.isAnswered) this.send(id, exchange.call());
      else if (this.#exchanges.delete(id)) exchange.onLost();
    }
  }
}

/** @param {() => void} onLoading */
function loadBackend(onLoading) {
  const script = new URL("../workers/backend-worker.js", import.meta.url);
  const worker = new Worker(script, { type: "module" });
  /** @type {Promise<Parting>} */
  const parted = new Promise((resolve) => {
    left.then(() => resolve({ type: "stopped" }));
    worker.onmessage = ({ data }) => (data === "loading" ? onLoading() : resolve(data));
    worker.onerror = ({ message }) =>
      resolve({ type: "crashed", hadStarted: false, reason: message });
  });
  return { worker, parted };
}

/**
 * Ends when the backend has crashed, or has stopped as the tab is hidden or left.
 *
 * @param {Worker} worker
 * @param {Promise<Parting>} parted
 */
async function runBackend(worker, parted) {
  const tell = () => worker.postMessage(document.hidden ? "hidden" : "visible");
  document.addEventListener("visibilitychange", tell);
  worker.postMessage("run");
  const parting = await parted;
  document.removeEventListener("visibilitychange", tell);
  if (parting.type === "crashed" && !parting.hadStarted) throw new Error(parting.reason);
}
