// A page's only way to the site's addresses, requests and sockets. Here they lead to the server.
// The offline app puts its own in their place before the page's scripts run.

/**
 * What a page uses of a WebSocket.
 *
 * @typedef {object} Socket
 * @property {((event: MessageEvent<string>) => void) | null} onmessage
 * @property {((event: CloseEvent) => void) | null} onclose
 * @property {(json: string) => void} send
 * @property {(code?: number) => void} close
 */

export const host = {
  /** Whether the site runs in this browser, and so cannot be out of reach. */
  isLocal: false,

  /** The page's address, as the site's routes have it. */
  here: () => new URL(location.href),

  /** The same, as it was when the document was loaded. */
  loadedAt: () => new URL(performance.getEntriesByType("navigation")[0]?.name ?? location.href),

  /**
   * One of the site's addresses, as the address bar is to show it.
   *
   * @param {string | URL} address
   */
  shown: (address) => `${address}`,

  /**
   * @param {string | URL} address
   * @param {RequestInit} [options]
   */
  fetch: (address, options) => fetch(address, options),

  /** @type {(address: URL) => Socket} */
  connect: (address) => new WebSocket(address.href.replace(/^http/, "ws")),

  /**
   * Sends a form and leaves the page, with no `submit` event.
   *
   * @param {HTMLFormElement} form
   */
  submit: (form) => form.submit(),
};
