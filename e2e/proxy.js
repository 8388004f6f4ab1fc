// A proxy on loopback that does to connections what bad networks do.

import { once } from "node:events";
import { connect, createServer } from "node:net";

export class FaultyProxy {
  #server = createServer((client) => this.#accept(client));
  #port;
  /** The connections that still pass bytes, and all of them. */
  #live = new Set();
  #all = new Set();
  /** The browser's ends of the connections that have not asked for a WebSocket. */
  #plain = new Set();
  #isDown = false;

  /** @param {string} origin the server's */
  static async to(origin) {
    const proxy = new FaultyProxy();
    proxy.#port = Number(new URL(origin).port);
    await once(proxy.#server.listen(0, "127.0.0.1"), "listening");
    return proxy;
  }

  get origin() {
    return `http://127.0.0.1:${this.#server.address().port}`;
  }

  /** Nothing arrives any more, nothing is closed, and new connections are never answered. */
  stall() {
    this.#isDown = true;
    this.#live.clear();
  }

  /** The server still hears the browser on its sockets, and the browser hears nothing. */
  deafen() {
    for (const link of this.#live) link.isDeaf = true;
  }

  /** Connections are reset, and new ones are never answered. */
  drop() {
    for (const { client, server } of this.#live) for (const end of [client, server]) end.destroy();
    this.stall();
  }

  /**
   * New connections work. WebSockets that stalled stay dead, as after a change of network; a browser
   * drops its other connections by itself then.
   */
  mend() {
    this.#isDown = false;
    for (const client of this.#plain) client.destroy();
  }

  close() {
    for (const socket of this.#all) socket.destroy();
    this.#server.close();
  }

  #accept(client) {
    this.#plain.add(this.#track(client));
    client.on(
      "data",
      (bytes) => bytes.includes("Upgrade: websocket") && this.#plain.delete(client),
    );
    if (this.#isDown) return;
    const link = { client, server: this.#track(connect(this.#port, "127.0.0.1")), isDeaf: false };
    this.#live.add(link);
    for (const [from, to] of [
      [client, link.server],
      [link.server, client],
    ]) {
      const passes = () => this.#live.has(link) && !(link.isDeaf && to === client);
      from.on("data", (bytes) => passes() && to.write(bytes));
      from.on("close", () => passes() && to.end());
    }
  }

  #track(socket) {
    this.#all.add(socket);
    return socket.setNoDelay().on("error", () => {});
  }
}
