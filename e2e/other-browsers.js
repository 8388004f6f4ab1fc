// Plays a game of the offline app in any browser, reloads, and finds it in the library. The page
// drives itself, since WebKit gives a WebDriver session no storage.
// `node e2e/other-browsers.js COMMAND [ARGUMENTS]` starts that browser on the app's address.

import { spawn } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { startStaticHost } from "./static-host.js";

const PATIENCE_MS = 90_000;

/** Runs in each page, and does one step there. */
async function drive() {
  const find = async (selector, count = 1) => {
    do await new Promise((go) => setTimeout(go, 500));
    while (document.querySelectorAll(selector).length < count);
    return document.querySelector(selector);
  };
  const steps = [
    async () => {
      (await find(".start .main")).click();
      await find("wuziqi-table");
      location.reload();
    },
    async () => {
      await find("[role=gridcell]");
      (await find("[role=grid]")).dispatchEvent(new KeyboardEvent("keydown", { key: " " }));
      await find("wuziqi-board .stone", 2);
      location.reload();
    },
    () => find("wuziqi-board .stone", 2).then(() => location.assign("?/games")),
    () => find("a.players").then(() => fetch("found")),
  ];
  const step = Number(sessionStorage.step ?? 0);
  sessionStorage.step = step + 1;
  await fetch(`step-${step}`);
  await steps[step]();
}

const host = await startStaticHost();
const { read } = host;
host.read = (name) => (name.endsWith("shell.js") ? `${read(name)}\n(${drive})();` : read(name));
const [command, ...args] = process.argv.slice(2);
const browser = spawn(command, [...args, host.ownerUrl], { stdio: "ignore" });
const deadline = Date.now() + PATIENCE_MS;
while (!host.asked.includes("found") && Date.now() < deadline) await sleep(250);
browser.kill();
await host.stop();
if (!host.asked.includes("found")) {
  throw new Error(`stuck at ${host.asked.findLast((name) => name.startsWith("step"))}`);
}
console.log("The game was played, reloaded and found again.");
