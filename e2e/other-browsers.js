// Plays a game of the offline app in Firefox or WebKit, reloads, and finds it in the library:
// `node e2e/other-browsers.js firefox` needs geckodriver, and `webkit` WebKitWebDriver and a display.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { startStaticHost } from "./static-host.js";

const PORT = 7557;
const PATIENCE_MS = 90_000;
const BROWSERS = {
  firefox: { driver: "geckodriver", wanted: { "moz:firefoxOptions": { args: ["-headless"] } } },
  webkit: { driver: "WebKitWebDriver", wanted: {} },
};

async function call(path, body, method = "POST") {
  const options = {
    method,
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(`http://127.0.0.1:${PORT}/session${path}`, options);
  const { value } = await response.json();
  assert(response.ok, value?.message);
  return value;
}

async function retry(attempt) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(250)) {
    try {
      return await attempt();
    } catch {}
  }
  return attempt();
}

async function play(session, home) {
  const run = (script) => call(`/${session}/execute/sync`, { script, args: [] });
  const has = (selector, count) =>
    retry(async () => {
      const found = await run(`return document.querySelectorAll('${selector}').length`);
      assert.equal(found, count, `${selector} in: ${await run("return document.body.innerText")}`);
    });
  const click = async (value) => {
    const element = await retry(() =>
      call(`/${session}/element`, { using: "css selector", value }),
    );
    await sleep(1000);
    const mouse = [
      { type: "pointerMove", origin: element, x: 0, y: 0 },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await call(`/${session}/actions`, {
      actions: [{ type: "pointer", id: "mouse", actions: mouse }],
    });
  };
  await call(`/${session}/url`, { url: home });
  await click("button.start");
  await has("wuziqi-log", 1);
  await click('[id$="-h8"]');
  await has("wuziqi-board .stone", 2);
  await call(`/${session}/refresh`, {});
  await has("wuziqi-board .stone", 2);
  await call(`/${session}/url`, { url: `${home}?/games` });
  await has("a.players", 1);
}

const { driver, wanted } = BROWSERS[process.argv[2]];
const host = await startStaticHost();
const child = spawn(driver, [`--port=${PORT}`], { stdio: "ignore" });
try {
  const { sessionId, capabilities } = await retry(() =>
    call("", { capabilities: { alwaysMatch: wanted } }),
  );
  await play(sessionId, host.ownerUrl).finally(() => call(`/${sessionId}`, undefined, "DELETE"));
  console.log(`${capabilities.browserName} ${capabilities.browserVersion} has kept the game`);
} finally {
  child.kill();
  await host.stop();
}
