// Measures a large library in the release build: `cargo build --release && npm run bench:library`.
// It imports 10,000 and then 100,000 made-up games, or as many as its arguments say. It needs GNU time.

import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { median, ownerOf, runTimed } from "./bench-command.js";
import { makeGames } from "./bench-parts.js";
import { startServer } from "./launch.js";

/** The flags of `wuziqi games list`, which are also the Games page's query. */
const SEARCHES = [
  {},
  { page: "400" },
  { search: "open" },
  { search: "nobody" },
  { player: "王", result: "won" },
  { rule: "renju", since: "2010", until: "2015-06" },
];

const games = (home, ...args) => runTimed(home, "games", ...args);

async function measure(count, home, server) {
  const file = join(home, "games.sgf");
  writeFileSync(file, makeGames(count));
  console.log(`\n${count} games, ${(statSync(file).size / 2 ** 20).toFixed(1)} MB of SGF`);
  console.log(`import: ${games(home, "import", file).summary}`);
  console.log(`import again: ${games(home, "import", file).summary}`);
  console.log(`export: ${games(home, "export", "--output", join(home, "out.sgf")).summary}`);

  const ask = await ownerOf(server);
  const ms = await ask("/games/import", { method: "POST", body: readFileSync(file) });
  const [, peakKb] = readFileSync(`/proc/${server.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/);
  console.log(`upload: ${(ms / 1000).toFixed(2)} s, ${Math.round(peakKb / 1024)} MB`);
  for (const search of SEARCHES) {
    const flags = Object.entries(search).map(([name, value]) => `--${name}=${value}`);
    const command = await median(() => games(home, "list", ...flags).ms);
    const page = await median(() => ask(`/games?${new URLSearchParams(search)}`));
    console.log(`${["list", ...flags].join(" ")}: command ${command}, page ${page}`);
  }
}

console.log(`${cpus().length} × ${cpus()[0].model}, load average ${loadavg()[0].toFixed(1)}`);
const counts = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [10_000, 100_000];
for (const count of counts) {
  const home = mkdtempSync(join(tmpdir(), "wuziqi-bench-"));
  const server = await startServer("release");
  try {
    await measure(count, home, server);
  } finally {
    await server.stop();
    rmSync(home, { recursive: true, force: true });
  }
}
