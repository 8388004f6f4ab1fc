// A page's socket, which comes back by itself after a drop and closes when the page is left.

/** @import { SocketNotice } from "./messages.js" */

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

/**
 * @template Command what the page sends
 * @template {{ type: string }} Message what the server sends, besides notices
 */
export class Connection {
  #path;
  #onMessage;
  #onDrop;
  /** @type {WebSocket | undefined} */
  #socket;
  /** Commands given before the socket first opens. After a drop none waits: it could be stale. */
  #early = /** @type {Command[] | null} */ ([]);
  #retryMs = FIRST_RETRY_MS;
  #timer = 0;

  /**
   * @param {() => string} path asked at each try, so that it can say where the page has got to
   * @param {(message: Message | SocketNotice) => void} onMessage
   * @param {() => void} onDrop
   */
  constructor(path, onMessage, onDrop) {
    this.#path = path;
    this.#onMessage = onMessage;
    this.#onDrop = onDrop;
    // The Back button can bring a page out of the browser's cache, without its socket.
    addEventListener("pagehide", () => this.close());
    addEventListener("pageshow", ({ persisted }) => persisted && this.open());
  }

  open() {
    this.close();
    const url = new URL(this.#path(), location.href.replace(/^http/, "ws"));
    url.searchParams.set("lang", document.documentElement.lang);
    const socket = new WebSocket(url);
    this.#socket = socket;
    socket.onopen = () => {
      this.#retryMs = FIRST_RETRY_MS;
      for (const command of this.#early ?? []) this.send(command);
      this.#early = null;
    };
    socket.onmessage = ({ data }) => {
      /** @type {Message | SocketNotice} */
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
