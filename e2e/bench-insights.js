// Measures reviews in bulk and the insights: `node e2e/bench-insights.js GAMES [habits batch marks many]`,
// after `cargo build --release --workspace`. GAMES is a file of people's games.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { median, runTimed } from "./bench-command.js";
import { makeGames } from "./bench-parts.js";
import { programOf } from "./launch.js";

const SAMPLE = 20;
const BATCH_NODES = "5000";
const MANY = 10_000;

const [file, ...chosen] = process.argv.slice(2);

function importText(home, text) {
  writeFileSync(join(home, "games.sgf"), text);
  runTimed(home, "games", "import", join(home, "games.sgf"));
}

const insights = (home, name) => runTimed(home, "insights", "--json", "--player", name);

function habits(home) {
  importText(home, execFileSync(join(dirname(programOf("release")), "lab"), ["habits"]));
  runTimed(home, "games", "review");
  for (const name of ["Planted", "Sound"]) {
    const { mistakes, lost } = JSON.parse(insights(home, name).output);
    const kinds = mistakes.map((it) => `${it.kind} ${it.count} (${it.games_lost} lost)`);
    console.log(`${name} lost ${lost}: ${kinds.join(", ")}`);
  }
}

function batch(home) {
  runTimed(home, "games", "import", file);
  console.log(`games review: ${runTimed(home, "games", "review").summary}`);
}

/** Of the grave marks that a full review gives, how many one at the batch's effort gives too. */
function marks(home) {
  const count = JSON.parse(runTimed(home, "games", "import", "--json", file).output).added;
  const isGrave = (mark) => mark === "blunder" || mark === "missed-win";
  const found = { full: 0, grave: 0, marked: 0 };
  for (let index = 0; index < SAMPLE; index += 1) {
    const game = `${1 + Math.floor((index * count) / SAMPLE)}`;
    const [full, quick] = [[], ["--nodes", BATCH_NODES]].map((effort) => {
      const { output } = runTimed(home, "review", file, "--game", game, "--json", ...effort);
      return JSON.parse(output).moves.map(({ mark }) => mark);
    });
    const same = quick.filter((_, ply) => isGrave(full[ply]));
    found.full += same.length;
    found.grave += same.filter(isGrave).length;
    found.marked += same.filter(Boolean).length;
  }
  console.log(`Of ${found.full} grave marks, ${found.marked} marked, and ${found.grave} as grave`);
}

async function many(home) {
  importText(home, makeGames(MANY).replaceAll(/PB\[.*?\]/g, "PB[Ann]"));
  console.log(runTimed(home, "games", "review", "--nodes", "100").summary);
  const { reviewed } = JSON.parse(insights(home, "Ann").output);
  console.log(`Insights over ${reviewed} games: ${await median(() => insights(home, "Ann").ms)}`);
}

for (const measure of [habits, batch, marks, many]) {
  if (chosen.length > 0 && !chosen.includes(measure.name)) continue;
  const home = mkdtempSync(join(tmpdir(), "wuziqi-bench-"));
  try {
    await measure(home);
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
