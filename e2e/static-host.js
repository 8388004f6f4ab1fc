// A static host for the offline app: plain files under a subpath, with no special headers.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";

const SITE = resolve(import.meta.dirname, "..", process.env.CARGO_TARGET_DIR ?? "target", "site");
const FOLDER = "/some/folder/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export async function startStaticHost() {
  if (!existsSync(SITE)) throw new Error(`${SITE} is missing: run cargo xtask site first`);
  const host = {
    /** The files that have been asked for. */
    asked: [],
    /** A file's contents, or nothing. Tests replace it to serve another version. */
    read: (name) => (existsSync(join(SITE, name)) ? readFileSync(join(SITE, name)) : undefined),
  };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(FOLDER.length) || "index.html";
    const body = pathname.startsWith(FOLDER) ? host.read(name) : undefined;
    host.asked.push(name);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "image/png" });
    response.end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(host, {
    origin,
    ownerUrl: origin + FOLDER,
    stop() {
      server.closeAllConnections();
      return new Promise((closed) => server.close(closed));
    },
  });
}

/** Lets a page go to the site's own addresses, such as `/games`, and waits until it is shown. */
export function enterApp(page, host) {
  const [goto, reload] = [page.goto.bind(page), page.reload.bind(page)];
  const shown = () => page.locator("body:not(:has(#problem)):not(:has(:not(:defined)))").waitFor();
  page.goto = async (address) => {
    const own = address.replace(host.origin, "");
    await goto(own.startsWith(FOLDER) ? address : `${host.ownerUrl}?${own}`);
    await shown();
  };
  page.reload = () => reload().then(shown);
  return page;
}

/** The site's own address of a page, on either host. */
export function addressOf(page) {
  const { pathname, search, hash } = new URL(page.url());
  return (pathname === FOLDER ? search.slice(1) || "/" : pathname + search) + hash;
}

/** Asks the site for something as a page's script would, on either host. */
export async function ask(page, address, { form, data } = {}) {
  if (page.url() === "about:blank") await page.goto("/learn");
  return page.evaluate(
    async ([address, form, data]) => {
      const script = document.querySelector('link[href$="/session/host.js"]').href;
      const { host } = await import(script);
      const body = form ? new URLSearchParams(form) : data;
      const response = await host.fetch(address, { method: body ? "POST" : "GET", body });
      return { url: response.url, text: await response.text() };
    },
    [address, form, data],
  );
}
