// A room's socket. It sends again what got no answer, and notices a connection that has died quietly.

import { Connection } from "../connection.js";

/** @import { RoomMessage, RoomRequest, ServerMessage, SocketNotice } from "../messages.js" */

const PING_EVERY_MS = 10_000;
const PATIENCE_MS = 5000;

/** What makes sense whatever has happened on the board meanwhile. */
const TIMELESS = ["sit", "say", "resign", "offer-draw"];

export class RoomLine {
  /** @type {Connection<RoomRequest, RoomMessage>} */
  #connection;
  #onMessage;
  #onDrop;
  /** @type {Map<string, RoomRequest>} The room knows these by their ids, and does each once. */
  #unanswered = new Map();
  #prefix = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #sent = 0;
  #version;
  #state = /** @type {"waiting" | "live" | "closed"} */ ("waiting");
  #watchdog = 0;

  /**
   * @param {string} path
   * @param {number} version that of the snapshot which came with the page
   * @param {(message: ServerMessage | SocketNotice) => void} onMessage
   * @param {() => void} onDrop
   */
  constructor(path, version, onMessage, onDrop) {
    this.#version = version;
    this.#onMessage = onMessage;
    this.#onDrop = onDrop;
    this.#connection = new Connection(
      () => path,
      (message) => this.#receive(message),
      () => this.#drop(),
    );
    setInterval(() => this.#check(), PING_EVERY_MS);
    // A phone that wakes up, or finds another network, still believes in its old socket.
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
    addEventListener("online", () => (this.#state === "waiting" ? this.open() : this.#check()));
  }

  open() {
    this.#connection.open();
  }

  /** @param {RoomRequest} command */
  send(command) {
    const id = `${this.#prefix}-${++this.#sent}`;
    const at = TIMELESS.includes(command.type) ? undefined : this.#version;
    const request = { ...command, id, at };
    this.#unanswered.set(id, request);
    if (this.#state === "live") this.#transmit(request);
  }

  /** @param {RoomRequest} request */
  #transmit(request) {
    this.#connection.send(request);
    this.#watchdog ||= setTimeout(() => {
      this.#drop();
      this.open();
    }, PATIENCE_MS);
  }

  #check() {
    if (this.#state === "live") this.#transmit({ type: "ping" });
  }

  #drop() {
    this.#calm();
    this.#state = "waiting";
    this.#onDrop();
  }

  #calm() {
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
  }

  /** @param {RoomMessage | SocketNotice} message */
  #receive(message) {
    this.#calm();
    if ("id" in message && message.id) this.#unanswered.delete(message.id);
    if (message.type === "closed") this.#state = "closed";
    if (message.type === "snapshot") {
      this.#version = message.snapshot.room?.version ?? 0;
      const isBack = this.#state === "waiting";
      this.#state = "live";
      if (isBack) for (const request of this.#unanswered.values()) this.#transmit(request);
    }
    if (message.type !== "done") this.#onMessage(message);
  }
}
