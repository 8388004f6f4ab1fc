// Measures the explorer in the release build, beside a build without its index:
// `npm run bench:explorer -- OLDER_WUZIQI [GAMES…]`, by default over 10,000 and 100,000 games of
// one rule. It needs GNU time.

import { execFileSync } from "node:child_process";
import { rmSync, statSync, writeFileSync } from "node:fs";
import { loadavg } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { cookieOf, median, ownerOf, runTimed } from "./bench-command.js";
import { makeGames } from "./bench-parts.js";
import { startServer } from "./launch.js";

const QUESTIONS = [
  {},
  { player: "王 7", color: "white" },
  { search: "open", result: "black", since: "2010" },
  { position: "h8" },
  { position: "h8i9", player: "王 7" },
];
const [older, ...sizes] = process.argv.slice(2);

const seconds = (start) => `${((performance.now() - start) / 1000).toFixed(1)} s`;
const megabytes = (home) => `${(statSync(join(home, "library.sqlite")).size / 1e6).toFixed(0)} MB`;

async function askAll(server) {
  const ask = await ownerOf(server);
  for (const question of QUESTIONS) {
    const { position = "", ...filters } = question;
    const flags = Object.entries(filters).map(([name, value]) => `--${name}=${value}`);
    const command = await median(
      () => runTimed(server.home, "explore", "--json", position, ...flags).ms,
    );
    const page = await median(() => ask(`/explorer?${new URLSearchParams(question)}`));
    console.log(`explore ${[position, ...flags].join(" ")}: command ${command}, page ${page}`);
  }
}

/** Opens the older build's library, is killed while indexing it, and goes on. */
async function upgrade(server) {
  const start = performance.now();
  await server.restart();
  await (await ownerOf(server))("/games");
  console.log(`its library opens in ${seconds(start)}`);
  await sleep(300);
  await server.crash();
  await server.restart();
  const headers = { cookie: await cookieOf(server) };
  const answer = async () =>
    (await fetch(`${server.origin}/explorer?position=a1`, { headers })).text();
  while ((await answer()).includes("data-indexing")) await sleep(200);
  console.log(`and is indexed after ${seconds(start)}, with a kill`);
  await server.shutDown();
}

async function measure(count, server) {
  const { home } = server;
  const file = join(home, "games.sgf");
  const counts = () => runTimed(home, "explore", "--json").output;
  writeFileSync(file, makeGames(count).replace(/RU\[\w+]/g, "RU[Freestyle]"));
  await server.shutDown();
  rmSync(join(home, "library.sqlite"));
  const start = performance.now();
  execFileSync(older, ["games", "import", file], { env: { WUZIQI_HOME: home }, stdio: "pipe" });
  console.log(
    `\n${count} games. The older build imports them in ${seconds(start)}, into ${megabytes(home)}`,
  );
  await upgrade(server);
  const upgraded = counts();
  rmSync(join(home, "library.sqlite"));
  console.log(`import: ${runTimed(home, "games", "import", file).summary} ${megabytes(home)}`);
  if (counts() !== upgraded) throw new Error("the upgraded library counts other games");
  await server.restart();
  await askAll(server);
}

console.log(`Load average ${loadavg()[0].toFixed(1)}`);
for (const count of sizes.length > 0 ? sizes.map(Number) : [10_000, 100_000]) {
  const server = await startServer("release");
  await measure(count, server).finally(() => server.stop());
}
