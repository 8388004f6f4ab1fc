// Measures a large book in the release build: `npm run bench:book -- [MOVES…]`, by default of one
// and ten million moves. It reads /proc, so it needs Linux, and GNU time.

import { once } from "node:events";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { loadavg } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { cookieOf, ownerOf, runTimed } from "./bench-command.js";
import { randomBelow, report } from "./bench-parts.js";
import { startServer } from "./launch.js";

const LETTERS = "abcdefghijklmno";
const LINES = 30;
const below = randomBelow();

/**
 * Random moves, wide near the root and with a few large branches and many small ones, as real books
 * have. One in ten has a label. It also gives some of its lines, each from a leaf picked by chance.
 */
function makeBook(size) {
  const [chunks, lines, line] = [[], [], []];
  const grow = (moves) => {
    if (moves === 0) return below(size) < 2 * LINES && lines.push(line.map(nameOf));
    const most = line.length < 6 ? 30 : 5;
    const count = Math.min(moves, moves < 12 && below(3) ? 1 : 2 + below(most));
    const weights = Array.from({ length: count }, () => (1 + below(20)) ** 3);
    const [all, taken] = [weights.reduce((sum, weight) => sum + weight), new Set(line)];
    const shares = weights.map((weight) => Math.floor(((moves - count) * weight) / all));
    shares[0] += moves - count - shares.reduce((sum, share) => sum + share);
    return shares.map((share) => {
      let point;
      do point = LETTERS[below(8) + below(8)] + LETTERS[below(8) + below(8)];
      while (taken.has(point));
      taken.add(point);
      const label = below(10) === 0 ? `LB[${point}:a]` : "";
      chunks.push(`${count > 1 ? "(" : ""};${"BW"[line.length % 2]}[${point}]${label}`);
      line.push(point);
      grow(share);
      line.pop();
      return count > 1 && chunks.push(")");
    });
  };
  grow(size);
  return { sgf: `(;GM[4]SZ[15]RU[Freestyle]${chunks.join("")})`, lines: lines };
}

const nameOf = ([column, row]) => `${column}${15 - LETTERS.indexOf(row)}`;
const written = (pid) => Number(readFileSync(`/proc/${pid}/io`, "utf8").match(/wchar: (\d+)/)[1]);

/** Opens the book on the analysis board. `until` waits for a study that passes a test. */
async function openBook(server, cookie, line) {
  const address = `${server.origin}/api/v1/games/1/socket?position=${line.join("")}`;
  const socket = new WebSocket(address.replace("http", "ws"), { headers: { cookie } });
  const until = (isIt) =>
    new Promise((resolve) => {
      socket.onmessage = ({ data }) =>
        JSON.parse(data).study && isIt(JSON.parse(data)) && resolve();
    });
  await until(() => true);
  return { socket, until };
}

async function measure(size, server) {
  const [{ sgf, lines }, file] = [makeBook(size), join(server.home, "book.sgf")];
  writeFileSync(file, sgf);
  const depths = lines.map((line) => line.length);
  console.log(
    `\n${size} moves, ${(sgf.length / 1e6).toFixed(0)} MB of SGF, lines of up to ${Math.max(...depths)}`,
  );
  await server.shutDown();
  console.log(`import: ${runTimed(server.home, "games", "import", file).summary}`);
  console.log(
    `library: ${(statSync(join(server.home, "library.sqlite")).size / 1e6).toFixed(0)} MB`,
  );
  const [opens, lookups, saves, bytes] = [[], [], [], []];
  for (const line of lines) {
    await server.restart();
    const [cookie, ask] = [await cookieOf(server), await ownerOf(server)];
    let start = performance.now();
    await ask("/games/1");
    const { socket, until } = await openBook(server, cookie, line);
    opens.push(performance.now() - start);
    const mirrored = line.map((point) => LETTERS[14 - LETTERS.indexOf(point[0])] + point.slice(1));
    for (const depth of [0, 3, line.length - 1]) {
      lookups.push(await ask(`/explorer?position=${mirrored.slice(0, depth).join("")}`));
    }
    await sleep(50);
    const before = written(server.pid);
    start = performance.now();
    socket.send(JSON.stringify({ type: "comment", moves: line, text: "A comment" }));
    await until(({ occasion, study }) => occasion === "saved" && study.words.is_saved);
    saves.push(performance.now() - start);
    bytes.push((written(server.pid) - before) / 1000);
    socket.close();
    await once(socket, "close");
    await server.shutDown();
  }
  await server.restart();
  report("Open at a line, in a server just started", opens);
  report("Look up a mirror image", lookups);
  report("Save a comment at the end of a line", saves);
  report("Written for that", bytes, "kB");
}

console.log(`Load average ${loadavg()[0].toFixed(1)}`);
for (const size of process.argv.length > 2 ? process.argv.slice(2).map(Number) : [1e6, 1e7]) {
  const server = await startServer("release");
  await measure(size, server).finally(() => server.stop());
}
