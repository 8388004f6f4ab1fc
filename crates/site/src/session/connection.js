// A page's socket. It notices a connection that has died quietly, comes back by itself, sends again
// what got no answer, and closes when the page is left.

import { host } from "./host.js";

/** @import { Socket } from "./host.js" */
/** @import { SocketNotice } from "./messages.js" */

/** @typedef {Extract<SocketNotice, { reason: string }>} Notice */

const PING_AFTER_MS = 2000;
/** So much silence after a ping or a command, and the page says that it is offline. */
const OFFLINE_AFTER_MS = 2500;
/** So much, and another socket is tried. */
const GIVE_UP_AFTER_MS = 5000;
/** A long command is given the time to travel at this speed. */
const BYTES_A_MS = 10;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;
/** Tells the server that the socket is about to be replaced, and not left. */
const COMING_BACK = 4000;

const randomName = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * @template Message
 * @typedef {object} Page
 * @property {() => string} path asked at each try, so that it can say where the page has got to
 * @property {(message: Message | Notice) => void} onMessage
 * @property {(isOnline: boolean) => void} onLink
 * @property {() => void} [onAnswered] no command is waiting for its answer any more
 * @property {boolean} [outlastsReload] the server is to keep the page's state when the page is left
 * @property {() => string} [basis] what the page shows. Unless the server has kept the page's state,
 *   a command is sent again only if this is still as it was when the command was given.
 */

/**
 * @template {object} Command what the page sends
 * @template {{ type: string }} Message what the server sends, besides notices
 */
export class Connection {
  #page;
  /** @type {Socket | undefined} */
  #socket;
  /** The server knows this page again by it. */
  #window = "";
  /** @type {Map<string, { json: string, basis?: string, topic?: string }>} By their ids. */
  #unanswered = new Map();
  /** Tells this page's commands from those before a reload. */
  #load = randomName();
  #sent = 0;
  #state = /** @type {"closed" | "connecting" | "resuming" | "open"} */ ("closed");
  #isOnline = true;
  #isAwaiting = false;
  #retryMs = FIRST_RETRY_MS;
  /** @type {number[]} */
  #timers = [];

  /** @param {Page<Message>} page */
  constructor(page) {
    this.#page = page;
    // The Back button can bring a page out of the browser's cache, without its socket.
    addEventListener("pagehide", () => this.#hangUp(page.outlastsReload ? COMING_BACK : undefined));
    addEventListener("pageshow", ({ persisted }) => persisted && this.#check());
    // A phone that wakes up, or finds another network, still believes in its old socket.
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
    addEventListener("online", () => this.#check());
  }

  /** Whether a command is waiting for its answer. */
  get isBusy() {
    return this.#unanswered.size > 0;
  }

  /**
   * Begins afresh, or where the page was before a reload. Returns the name to give for that.
   *
   * @param {string} [name]
   */
  open(name = randomName()) {
    this.close();
    this.#window = name;
    this.#isOnline = true;
    this.#connect();
    return name;
  }

  close() {
    this.#hangUp();
    this.#state = "closed";
    this.#unanswered.clear();
  }

  /**
   * @param {Command} command
   * @param {string} [topic] of several commands on one topic, only the last needs to arrive
   */
  send(command, topic) {
    if (this.#state === "closed") return;
    for (const [id, earlier] of this.#unanswered) {
      if (topic && earlier.topic === topic) this.#unanswered.delete(id);
    }
    const id = `${this.#load}-${++this.#sent}`;
    const json = JSON.stringify({ ...command, id });
    this.#unanswered.set(id, { json, topic, basis: this.#page.basis?.() });
    if (this.#state === "open") this.#transmit(json);
  }

  #connect() {
    this.#hangUp(COMING_BACK);
    const url = new URL(this.#page.path(), host.here());
    url.searchParams.set("lang", document.documentElement.lang);
    url.searchParams.set("window", this.#window);
    this.#state = "connecting";
    this.#socket = host.connect(url);
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    this.#socket.onclose = () => {
      // The offline app has started again, perhaps in another tab.
      if (host.isLocal) return this.#connect();
      this.#hangUp();
      this.#after(this.#retryMs, () => this.#connect());
      this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
      this.#setOnline(false);
    };
    this.#after(GIVE_UP_AFTER_MS, () => {
      this.#setOnline(false);
      this.#connect();
    });
  }

  /** @param {number} [code] */
  #hangUp(code) {
    this.#clearTimers();
    if (!this.#socket) return;
    this.#socket.onclose = null;
    this.#socket.onmessage = null;
    this.#socket.close(code);
    this.#socket = undefined;
    this.#state = "connecting";
  }

  /** @param {Message | SocketNotice} message */
  #receive(message) {
    this.#clearTimers();
    this.#after(PING_AFTER_MS, () => this.#check());
    const isAnswer = "id" in message && this.#unanswered.delete(message.id ?? "");
    const isGreeting = this.#state !== "open";
    if (message.type === "resumed") {
      this.#state = "resuming";
      return;
    }
    if (message.type === "closed") this.close();
    else this.#setOnline(true);
    if (message.type !== "done") this.#page.onMessage(/** @type {Message | Notice} */ (message));
    if (isGreeting && this.#state !== "closed") this.#sendAgain();
    else if (isAnswer && !this.isBusy) this.#page.onAnswered?.();
  }

  #sendAgain() {
    const [isResumed, basis] = [this.#state === "resuming", this.#page.basis?.()];
    this.#state = "open";
    this.#retryMs = FIRST_RETRY_MS;
    for (const [id, command] of this.#unanswered) {
      if (isResumed || command.topic || command.basis === basis) this.#transmit(command.json);
      else this.#unanswered.delete(id);
    }
    if (!this.isBusy) this.#page.onAnswered?.();
  }

  /** @param {string} json */
  #transmit(json) {
    this.#socket?.send(json);
    const travel = json.length / BYTES_A_MS;
    if (this.#isAwaiting && travel < OFFLINE_AFTER_MS) return;
    this.#clearTimers();
    this.#isAwaiting = true;
    this.#after(OFFLINE_AFTER_MS + travel, () => this.#setOnline(false));
    this.#after(GIVE_UP_AFTER_MS + travel, () => this.#connect());
  }

  #check() {
    if (this.#state === "open") this.#transmit(JSON.stringify({ type: "ping" }));
    else if (this.#state !== "closed") this.#connect();
  }

  /** @param {boolean} isOnline */
  #setOnline(isOnline) {
    if (isOnline === this.#isOnline) return;
    this.#isOnline = isOnline;
    this.#page.onLink(isOnline);
  }

  /**
   * @param {number} delay
   * @param {() => void} act
   */
  #after(delay, act) {
    // Every timer here is for a network that may fail.
    if (!host.isLocal) this.#timers.push(setTimeout(act, delay));
  }

  #clearTimers() {
    for (const timer of this.#timers.splice(0)) clearTimeout(timer);
    this.#isAwaiting = false;
  }
}
