// Measures the analysis board on a tree of millions of moves: `node e2e/bench-tree.js [debug]`.
// It reads memory from /proc, so it needs Linux.

import { readFileSync } from "node:fs";
import { loadavg } from "node:os";
import { chromium } from "@playwright/test";
import { chromiumOptions, startServer } from "./launch.js";

/** The moves at each depth. Each depth keeps to a row of its own, so that every line is legal. */
const BRANCHES = [15, 15, 15, 10, 8, 3, 1, 1];
const LETTERS = "abcdefghijklmno";

/** The variations from a depth on, as SGF, and how many moves they hold. */
function variations(depth) {
  if (depth === BRANCHES.length) return { sgf: "", moves: 0 };
  const [rest, count] = [variations(depth + 1), BRANCHES[depth]];
  const lines = [...LETTERS.slice(0, count)].map(
    (column) => `;${"BW"[depth % 2]}[${column}${LETTERS[depth]}]${rest.sgf}`,
  );
  return { sgf: count > 1 ? `(${lines.join(")(")})` : lines[0], moves: count * (1 + rest.moves) };
}

/** Runs in the page: the time from a key to the end of the frame that shows its move. */
function timeKey(key) {
  const start = performance.now();
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    });
    observer.observe(document.querySelector("wuziqi-moves"), { attributes: true, subtree: true });
  });
}

async function timed(name, work) {
  const start = performance.now();
  await work();
  console.log(`${name}: ${(performance.now() - start).toFixed(0)} ms`);
}

const server = await startServer(process.argv[2] ?? "release");
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({ baseURL: server.origin, locale: "en" });
  page.setDefaultTimeout(300_000);
  let longest = 0;
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      longest = Math.max(longest, payload.length);
    }),
  );
  await page.goto(server.ownerUrl);
  const { sgf, moves } = variations(0);
  console.log(`${moves} moves, ${(sgf.length / 1e6).toFixed(0)} MB of SGF, load ${loadavg()[0]}`);
  await page.request.post("/games/import", { data: `(;GM[4]SZ[15]${sgf})`, timeout: 0 });

  await timed("Open", () => page.goto("/games/1").then(() => page.getByRole("grid").waitFor()));
  const keys = BRANCHES.flatMap(() => ["ArrowRight", "ArrowDown", "ArrowDown"]);
  const steps = [];
  for (const key of keys) steps.push(await page.evaluate(timeKey, key));
  const median = steps.toSorted((a, b) => a - b)[steps.length >> 1];
  console.log(`A step: median ${median.toFixed(0)} ms of ${steps.length}`);

  await page.getByRole("textbox").fill("A comment");
  const saved = timed("An edit saved", () => page.getByText("Saved", { exact: true }).waitFor());
  await page.getByRole("textbox").blur();
  console.log(`A step meanwhile: ${(await page.evaluate(timeKey, "ArrowLeft")).toFixed(0)} ms`);
  await saved;
  const peak = readFileSync(`/proc/${server.pid}/status`, "utf8").match(/VmHWM:\s+(\d+)/)[1];
  console.log(`Longest message: ${longest} bytes. Peak memory: ${(peak / 1024).toFixed(0)} MB`);
} finally {
  await browser.close();
  await server.stop();
}
