// Measures how often a review notices a win that is thrown away:
//   node e2e/bench-missed-wins.js WUZIQI CASES [--every N] [--last-move] [-- FLAGS OF REVIEW]
// CASES is the file that `lab proofs` reads. To each win in it is added the move farthest from every
// stone, which is as good as a pass and is chosen without the engine. `--last-move` gives the
// earlier moves as set-up stones, so that only the added one is reviewed.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";

const SIDE = 15;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { every: { type: "string", default: "1" }, "last-move": { type: "boolean" } },
});
const [binary, file, ...flags] = positionals;

function farthestPoint(points) {
  const stones = points.map((point) => [point.charCodeAt(0) - 97, Number(point.slice(1)) - 1]);
  const all = Array.from({ length: SIDE * SIDE }, (_, at) => [at % SIDE, Math.floor(at / SIDE)]);
  const room = ([x, y]) => Math.min(...stones.map(([a, b]) => Math.hypot(x - a, y - b)));
  const [x, y] = all.reduce((best, point) => (room(point) > room(best) ? point : best));
  return `${String.fromCharCode(97 + x)}${y + 1}`;
}

function asSetup(points) {
  const [black, white] = [0, 1].map((side) => points.filter((_, at) => at % 2 === side).join(""));
  return `black:${black}/white:${white}/turn:${points.length % 2 ? "white" : "black"}/`;
}

function outcome({ rule, moves }) {
  const points = moves.match(/[a-z]\d+/g);
  const input = (values["last-move"] ? asSetup(points) : moves) + farthestPoint(points);
  const command = ["review", "-", "--json", "--rule", rule, "--size", `${SIDE}`, ...flags];
  const last = JSON.parse(execFileSync(binary, command, { input })).moves.at(-1);
  const stillWins = last.proven && last.chance === (points.length % 2 ? 0 : 1);
  const verdict = stillWins ? "still a proven win" : (last.mark ?? "no mark");
  if (verdict !== "missed-win") console.error(`${verdict}, ${last.chance}: ${rule} ${input}`);
  return verdict;
}

const wins = readFileSync(file, "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .filter(({ result }) => result === "win")
  .filter((_, at) => at % Number(values.every) === 0);
const verdicts = wins.map(outcome);
for (const verdict of new Set(verdicts)) {
  const cases = verdicts.filter((other) => other === verdict);
  const share = ((100 * cases.length) / wins.length).toFixed(1);
  console.log(`${verdict}: ${cases.length} of ${wins.length} (${share}%)`);
}
