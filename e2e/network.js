// Stands between a page and its socket, to hold messages back or to cut the line. A test can so
// stay in a moment, such as the computer's turn, that would otherwise pass at a speed of its own.

export class Network {
  /** The commands that the page has sent. */
  sent = [];
  /** Resolves to the first message held back. */
  held;
  /** The last message that was let through. */
  delivered;
  #shouldHold = () => false;
  #onHold = () => {};
  #queue = [];
  #isCut = false;
  #client;

  /** Call it before the page opens. */
  static async of(page) {
    const network = new Network();
    await page.routeWebSocket(/\/socket/, (client) => network.#relay(client));
    return network;
  }

  /** Holds the first message that passes the test, and all that follow it. */
  holdWhen(shouldHold) {
    this.#shouldHold = shouldHold;
    this.held = new Promise((resolve) => {
      this.#onHold = resolve;
    });
  }

  release() {
    this.#shouldHold = () => false;
    for (const json of this.#queue.splice(0)) this.#client.send(json);
  }

  async cut() {
    this.#isCut = true;
    await this.#client.close();
  }

  mend() {
    this.#isCut = false;
  }

  #relay(client) {
    if (this.#isCut) return client.close();
    this.#client = client;
    this.#queue = [];
    const server = client.connectToServer();
    client.onMessage((json) => {
      this.sent.push(JSON.parse(json));
      server.send(json);
    });
    server.onMessage((json) => {
      const message = JSON.parse(json);
      if (this.#queue.length === 0 && !this.#shouldHold(message)) {
        this.delivered = message;
        client.send(json);
      } else {
        this.#queue.push(json);
        this.#onHold(message);
      }
    });
  }
}
