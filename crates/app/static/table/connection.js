// A table's socket, which comes back by itself after a drop.

/** @import { Command, ServerMessage } from "../messages.js" */

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

export class Connection {
  #url;
  #onMessage;
  #onDrop;
  /** @type {WebSocket | undefined} */
  #socket;
  /** Commands given before the socket first opens. After a drop none waits: it could be stale. */
  #early = /** @type {Command[] | null} */ ([]);
  #retryMs = FIRST_RETRY_MS;
  #timer = 0;

  /**
   * @param {string} path
   * @param {(message: ServerMessage) => void} onMessage
   * @param {() => void} onDrop
   */
  constructor(path, onMessage, onDrop) {
    this.#url = new URL(path, location.href.replace(/^http/, "ws"));
    this.#onMessage = onMessage;
    this.#onDrop = onDrop;
  }

  open() {
    this.close();
    const socket = new WebSocket(this.#url);
    this.#socket = socket;
    socket.onopen = () => {
      this.#retryMs = FIRST_RETRY_MS;
      for (const command of this.#early ?? []) this.send(command);
      this.#early = null;
    };
    socket.onmessage = ({ data }) => {
      /** @type {ServerMessage} */
      const message = JSON.parse(data);
      if (message.type === "closed") this.close();
      this.#onMessage(message);
    };
    socket.onclose = () => {
      this.#early = null;
      this.#timer = setTimeout(() => this.open(), this.#retryMs);
      this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
      this.#onDrop();
    };
  }

  close() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onclose = null;
    this.#socket.close();
  }

  /** @param {Command} command */
  send(command) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(command));
    else this.#early?.push(command);
  }
}
