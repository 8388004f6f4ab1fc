// `fetch` and downloads, answered by the backend.

import { here } from "./addresses.js";

/** @import { Link } from "./link.js" */

/** The folder of this version's scripts and styles, which stands in for `/static/{version}/`. */
const ASSETS = new URL("..", import.meta.url).href;

/**
 * @param {Link} link
 * @param {string | URL} address
 * @param {RequestInit} [options]
 * @returns {Promise<Response>}
 */
export async function request(link, address, options = {}) {
  const url = new URL(address, here());
  let response = await exchange(link, url, options);
  const next = response.headers.get("location");
  if (next) {
    response = await request(link, new URL(next, url), { signal: options.signal });
    return Object.defineProperty(response, "redirected", { value: true, configurable: true });
  }
  if (response.headers.get("content-type")?.startsWith("text/html")) {
    const page = (await response.text()).replaceAll(/(?<==")\/static\/\w+\//g, ASSETS);
    response = new Response(page, response);
  }
  return Object.defineProperty(response, "url", { value: url.href });
}

/**
 * Hands an attachment to the browser's downloads.
 *
 * @param {Response} response
 */
export async function save(response) {
  const link = document.createElement("a");
  link.download = response.headers.get("content-disposition")?.split('"')[1] ?? "";
  link.href = URL.createObjectURL(await response.blob());
  link.click();
}

/**
 * @param {Link} link
 * @param {URL} url
 * @param {RequestInit} options
 * @returns {Promise<Response>}
 */
async function exchange(link, url, { method = "GET", body, signal }) {
  const sent = new Response(body);
  const contentType = sent.headers.get("content-type") ?? "";
  const content = body instanceof Blob ? body : await sent.blob();
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    /** @type {ReadableStreamDefaultController<Uint8Array>} */
    let chunks;
    const stream = new ReadableStream({
      start(controller) {
        chunks = controller;
      },
    });
    /** @param {unknown} reason */
    const fail = (reason) => {
      link.cancel(id);
      chunks.error(reason);
      reject(reason);
    };
    const address = url.pathname + url.search;
    const id = link.open({
      call: () => ({ type: "request", method, address, contentType, body: content }),
      onLost: () => fail(new TypeError("the answer broke off")),
      onAnswer(answer) {
        if (answer.type === "head")
          resolve(new Response(answer.status === 204 ? null : stream, answer));
        else if (answer.type === "chunk") chunks.enqueue(answer.bytes);
        else if (answer.type === "failed") fail(new TypeError(answer.reason));
        else chunks.close();
      },
    });
    signal?.addEventListener("abort", () => fail(signal.reason));
  });
}
