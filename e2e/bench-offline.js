// Measures the offline app: `cargo xtask site && cargo build --release && npm run bench:offline`.
// It reads memory from /proc, so it needs Linux.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { boardTime, makeGames, report, stopwatch } from "./bench-parts.js";
import { chromiumOptions, programOf } from "./launch.js";
import { ask, enterApp, startStaticHost } from "./static-host.js";

const RUNS = 9;
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const THROTTLE = 4;
const FINGER_DOWN_MS = 80;
const POSITIONS = ["h8i9j10h9i8", "h8h9i9g7i7i8", "h8i9j8i7i8g8"];
const DEPTH = 20;
const SEARCHES = 5;
const MOVES_AGAINST_COMPUTER = 15;
const IMPORTED_GAMES = 10_000;

async function openGame(page, form) {
  await page.goto((await ask(page, "/tables", { form })).url);
  await boardTime(page);
}

function reportSize(name, host) {
  const files = [...new Set(host.asked)].map(host.read).filter(Boolean);
  const bytes = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  console.log(`${name}: ${(bytes / 1e6).toFixed(2)} MB gzipped, in ${files.length} files`);
}

/** The service worker, which fetches all the rest, is held back until the game has begun. */
async function firstVisit(page, host) {
  const { read } = host;
  host.read = (name) => (name === "service-worker.js" ? undefined : read(name));
  await page.goto("/");
  await openGame(page, { opponent: "computer" });
  reportSize("Fetched before the first move", host);
  host.read = read;
  await page.reload();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  reportSize("The whole app", host);
}

async function throttle(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: THROTTLE });
  return devtools;
}

/** Each launch is a new browser on the same profile. */
async function launches(launch) {
  const samples = [];
  for (let run = 0; run < RUNS; run += 1) {
    const page = await launch();
    await sleep(1000);
    await throttle(page);
    await page.goto("/");
    // Asking the page runs Playwright's own scripts on the throttled thread.
    await sleep(2000);
    samples.push(await boardTime(page));
    await page.context().close();
  }
  report("Launch to the board, throttled", samples);
}

/** Far apart, so that the engine never runs out of things to think about. */
const TAPPED = "b2 d2 f2 h2 j2 l2 n2 b14 d14 f14 h14 j14 l14 n14 b12".split(" ");

/** Each point is tapped to preview it, and again to place the stone. */
async function tapStones(page, name) {
  const devtools = await throttle(page);
  const touch = (type, touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await page.evaluate(() => globalThis.times.moves.splice(0));
  for (const point of TAPPED.flatMap((point) => [point, point])) {
    const { x, y, width, height } = await page.locator(`[id$="-${point}"]`).boundingBox();
    await touch("touchStart", [{ x: x + width / 2, y: y + height / 2 }]);
    await sleep(FINGER_DOWN_MS);
    await touch("touchEnd", []);
    await sleep(400);
  }
  report(`Tap to stone, throttled, ${name}`, await page.evaluate(() => globalThis.times.moves));
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
}

async function taps(page) {
  await page.goto("/analyse?position=h8i9");
  await page.getByRole("switch").check();
  await page.locator(".advice li").first().waitFor();
  await tapStones(page, "while the engine thinks");
  await openGame(page, { opponent: "friend" });
  await tapStones(page, "in a game that is saved");
}

/** The same search by `pbrain-wuziqi`, with a hash table of the same size. */
function searchNatively(position) {
  const points = [...position.matchAll(/([a-z])(\d+)/g)];
  const stones = points.map(([, column, row], index) => {
    const owner = 1 + ((points.length - index) % 2);
    return `${column.charCodeAt(0) - 97},${15 - row},${owner}`;
  });
  const settings = ["timeout_turn 600000", "hash_size 16384", `max_depth ${DEPTH}`];
  const commands = ["START 15", ...settings.map((it) => `INFO ${it}`), "yxshowinfo", "BOARD"];
  const input = [...commands, ...stones, "DONE", ""].join("\n");
  const start = performance.now();
  const output = execFileSync(programOf("release", "pbrain-wuziqi"), { input });
  const nodes = Number(`${output}`.match(/(?<=nodes )\d+/g).at(-1));
  return { nodes, ms: performance.now() - start };
}

function searchInPage(page, position) {
  return page.evaluate(
    async ([position, depth]) => {
      const shell = document.querySelector('script[src$="shell.js"]').src;
      const engine = await import(new URL("../workers/engine.js", shell));
      await engine.default();
      const start = performance.now();
      return { nodes: engine.countNodes(position, depth), ms: performance.now() - start };
    },
    [position, DEPTH],
  );
}

/** The two builds take turns, as a shared machine's speed changes from second to second. */
async function speed(page) {
  await page.goto("/learn");
  for (const position of POSITIONS) {
    const shares = [];
    for (let run = 0; run < SEARCHES; run += 1) {
      const [native, web] = [searchNatively(position), await searchInPage(page, position)];
      if (web.nodes !== native.nodes) throw new Error(`${web.nodes} nodes, not ${native.nodes}`);
      shares.push(Math.round((100 * native.ms) / web.ms));
    }
    const sorted = shares.toSorted((a, b) => a - b).join(", ");
    console.log(`${position}: the same nodes, at ${sorted}% of the native speed`);
  }
}

async function memory(page) {
  const devtools = await page.context().browser().newBrowserCDPSession();
  await openGame(page, { opponent: "computer", level: "10" });
  const over = page.getByRole("button", { name: "Play again" });
  let peakKb = 0;
  // Following the hints makes the game last.
  for (let move = 0; move < MOVES_AGAINST_COMPUTER && !(await over.isVisible()); move += 1) {
    await page.keyboard.press("h");
    await page.locator(".mark.hint").waitFor();
    await page.keyboard.press("Space");
    const answer = page.locator("wuziqi-board .stone").nth(2 * move + 1);
    await answer.or(over).first().waitFor();
    const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
    for (const { id } of processInfo.filter(({ type }) => type === "renderer")) {
      const status = readFileSync(`/proc/${id}/status`, "utf8");
      peakKb = Math.max(peakKb, status.match(/RssAnon:\s*(\d+)/)[1]);
    }
  }
  console.log(`The tab's memory against level 10: ${Math.round(peakKb / 1024)} MB`);
}

async function importGames(page) {
  await page.goto("/games");
  const data = makeGames(IMPORTED_GAMES);
  const start = performance.now();
  const { text } = await ask(page, "/games/import?name=games.sgf", { data });
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  console.log(`Import: ${seconds} s. ${text.trim().split("\n").at(-1).slice(0, 100)}`);
}

console.log(`${cpus().length} × ${cpus()[0].model}, load average ${loadavg()[0].toFixed(1)}`);
const host = await startStaticHost();
// A profile on disk, as a private window's storage is in memory.
const profile = mkdtempSync(join(tmpdir(), "wuziqi-bench-"));
async function launch() {
  const options = { ...chromiumOptions(), ...PHONE, locale: "en" };
  const context = await chromium.launchPersistentContext(profile, options);
  await context.addInitScript(stopwatch);
  return enterApp(context.pages()[0], host);
}
try {
  const all = [firstVisit, taps, speed, memory, importGames];
  const named = process.argv.slice(2);
  for (const measure of all.filter(({ name }) => named.length === 0 || named.includes(name))) {
    const page = await launch();
    await measure(page, host).finally(() => page.context().close());
    if (measure === firstVisit) await launches(launch);
  }
} finally {
  await host.stop();
  rmSync(profile, { recursive: true });
}
