// Stands in for a WebSocket, with the backend at its other end.

import { untilHidden } from "./link.js";
import { keep, kept } from "./tab.js";

/** @import { Socket } from "../session/host.js" */
/** @import { Link } from "./link.js" */

/** @implements {Socket} */
export class LocalSocket {
  /** @type {Socket["onmessage"]} */
  onmessage = null;
  /** @type {Socket["onclose"]} */
  onclose = null;
  #link;
  #id;
  #closing = new AbortController();

  /**
   * @param {Link} link
   * @param {URL} url
   */
  constructor(link, url) {
    const name = url.searchParams.get("window");
    const checkpoint = () => {
      const [window, state] = JSON.parse(kept("checkpoint") ?? "[]");
      return window === name ? state : undefined;
    };
    this.#link = link;
    this.#id = link.open({
      call: () => ({
        type: "connect",
        address: url.pathname + url.search,
        checkpoint: checkpoint(),
      }),
      onLost: () => this.#drop(),
      onAnswer: (answer) => {
        // Only an address that is no URL fails, and asking again would not help.
        if (answer.type !== "message") return;
        if (answer.checkpoint) keep("checkpoint", JSON.stringify([name, answer.checkpoint]));
        this.onmessage?.(new MessageEvent("message", { data: answer.json }));
      },
    });
    // A hidden page gives the engine no work.
    const { signal } = this.#closing;
    document.addEventListener("visibilitychange", () => document.hidden && this.#drop(), {
      signal,
    });
  }

  /** @param {string} json */
  send(json) {
    this.#link.send(this.#id, { type: "send", json });
  }

  close() {
    this.#link.cancel(this.#id);
    this.#closing.abort();
  }

  async #drop() {
    this.close();
    await untilHidden(false);
    this.onclose?.(new CloseEvent("close"));
  }
}
