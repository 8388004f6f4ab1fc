// Measures a review in the browser, in the release build: `node e2e/bench-review.js FILE [GAMES]`.
// The first games of the file that have 45 to 55 moves are each reviewed on a new server. It reads
// memory from /proc, so it needs Linux. With `--offline` it measures the offline app instead.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { loadavg } from "node:os";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { chromiumOptions, programOf, startServer } from "./launch.js";
import { ask, enterApp, startStaticHost } from "./static-host.js";

const { values, positionals } = parseArgs({
  options: { offline: { type: "boolean" } },
  allowPositionals: true,
});
const [file, wanted = "5"] = positionals;
const convert = (...flags) =>
  execFileSync(programOf("release"), ["convert", file, ...flags], { stdio: "pipe" }).toString();

/** Runs in the page, and notes when the first chance, the first pass and the end arrive. */
function stopwatch() {
  const times = {};
  globalThis.times = times;
  const note = (json) => {
    const { progress } = JSON.parse(json);
    const stage = !progress ? "final" : progress.is_complete ? "complete" : "first";
    if (progress?.done > 1 || stage !== "first") times[stage] ??= performance.now();
  };
  const Socket = WebSocket;
  globalThis.WebSocket = class extends Socket {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => note(data));
    }
  };
  const backend = new BroadcastChannel("wuziqi-backend");
  backend.onmessage = ({ data }) => data.type === "message" && note(data.json);
}

function peakMb({ pid }) {
  const [, peakKb] = readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/);
  return Math.round(peakKb / 1024);
}

async function measure(browser, sgf) {
  const server = await (values.offline ? startStaticHost() : startServer("release"));
  const page = await browser.newPage({ locale: "en", viewport: { width: 1280, height: 800 } });
  if (values.offline) enterApp(page, server);
  try {
    await page.addInitScript(stopwatch);
    await page.goto(server.ownerUrl);
    await ask(page, "/games/import?name=game.sgf", { data: sgf });
    await page.goto(`${server.origin}/games/1/review`);
    await page.waitForFunction(() => globalThis.times.final, null, { polling: 500, timeout: 0 });
    const { first, complete, final } = await page.evaluate(() => globalThis.times);
    const seconds = [first, complete, final].map((ms) => (ms / 1000).toFixed(2));
    return [...seconds, values.offline ? "" : peakMb(server)];
  } finally {
    await page.close();
    await server.stop();
  }
}

const lengths = convert("--to", "moves")
  .trim()
  .split("\n")
  .map((line, at) => ({ number: at + 1, moves: line.match(/[a-z]\d+/g)?.length ?? 0 }));
const games = lengths.filter(({ moves }) => Math.abs(moves - 50) <= 5).slice(0, Number(wanted));
const browser = await chromium.launch(chromiumOptions());
console.log(`load average ${loadavg()[0].toFixed(1)}`);
console.log("game\tmoves\tfirst s\tfull s\tfinal s\tpeak MB");
try {
  for (const { number, moves } of games) {
    const figures = await measure(browser, convert("--game", `${number}`));
    console.log([number, moves, ...figures].join("\t"));
  }
} finally {
  await browser.close();
}
