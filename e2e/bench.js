// Measures the browser game's speed in the release build: `cargo build --release && npm run bench`.
// It reads processor time and memory from /proc, so it needs Linux.

import { readFileSync } from "node:fs";
import { cpus, loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { boardTime, report, stopwatch } from "./bench-parts.js";
import { chromiumOptions, startServer } from "./launch.js";

const RUNS = 15;
const IDLE_SECONDS = 10;
const MOVES_AGAINST_COMPUTER = 20;
/** Linux reports processor time in hundredths of a second. */
const TICK_MS = 10;

/** Presses Play on the home page, and returns the time until the game's board is drawn. */
async function startGame(page, origin, choose) {
  await page.goto(origin);
  await boardTime(page);
  await page.locator("[data-opens=new-game]").click();
  await choose();
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await sleep(500);
  await page.waitForURL(/tables/, { waitUntil: "commit" });
  return boardTime(page);
}

async function startUp() {
  const samples = [];
  for (let run = 0; run < RUNS; run += 1) {
    const start = performance.now();
    const server = await startServer("release");
    await (await fetch(server.origin)).text();
    samples.push(performance.now() - start);
    await server.stop();
  }
  report("Program started to home page served", samples);
}

async function boardsAndMoves(page, { origin }) {
  const withFriend = () => page.getByRole("radio", { name: "Same screen" }).check();
  const boards = [];
  for (let run = 0; run < RUNS; run += 1) boards.push(await startGame(page, origin, withFriend));
  report("Play pressed to first board drawn", boards);

  const reloads = [];
  for (let run = 0; run < RUNS; run += 1) {
    await page.reload();
    reloads.push(await boardTime(page));
  }
  report("Reload to board drawn", reloads);

  // Two rows apart and two columns apart, so that nobody wins.
  for (const row of [2, 4, 6, 8, 10]) {
    for (const column of "bdfhjl") {
      await page.locator(`[id$="-${column}${row}"]`).click();
      await sleep(200);
    }
  }
  report("Click to stone drawn", await page.evaluate(() => globalThis.times.moves));
}

async function idle(page, { pid }) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busyMs = async () => {
    const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15);
    const { metrics } = await devtools.send("Performance.getMetrics");
    const tasks = metrics.find(({ name }) => name === "TaskDuration").value;
    return { server: (Number(user) + Number(system)) * TICK_MS, page: tasks * 1000 };
  };
  await sleep(1000);
  const before = await busyMs();
  await sleep(IDLE_SECONDS * 1000);
  const after = await busyMs();
  const [server, tab] = ["server", "page"].map((part) => (after[part] - before[part]).toFixed(0));
  console.log(
    `Busy in ${IDLE_SECONDS} s of waiting for a move: server ${server} ms, page ${tab} ms`,
  );
}

async function memory(page, { origin, pid }) {
  await startGame(page, origin, async () => {
    await page.getByRole("radio", { name: "Computer" }).check();
    await page.getByRole("radio", { name: "Choose a level" }).check();
    await page.getByRole("slider").fill("10");
  });
  // Following the hints makes the game last.
  const over = page.getByRole("button", { name: "Play again" });
  for (let move = 0; move < MOVES_AGAINST_COMPUTER && !(await over.isVisible()); move += 1) {
    await page.keyboard.press("h");
    await page.locator(".mark.hint").waitFor();
    await page.keyboard.press("Space");
    await page
      .locator("wuziqi-log li")
      .nth(2 * move + 1)
      .or(over)
      .first()
      .waitFor();
  }
  const [, peakKb] = readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/);
  const moves = await page.locator("wuziqi-log li").count();
  console.log(
    `Server's peak memory, ${moves} moves with level 10: ${Math.round(peakKb / 1024)} MB`,
  );
}

console.log(`${cpus().length} × ${cpus()[0].model}, load average ${loadavg()[0].toFixed(1)}`);
await startUp();
const server = await startServer("release");
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({ locale: "en", viewport: { width: 1280, height: 800 } });
  await page.addInitScript(stopwatch);
  await boardsAndMoves(page, server);
  await idle(page, server);
  await memory(page, server);
} finally {
  await browser.close();
  await server.stop();
}
