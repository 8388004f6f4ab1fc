// Starts the program and finds the browser, for the tests and the benchmark alike.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";

const ROOT = resolve(import.meta.dirname, "..");

/** Playwright's options for the Chromium on PATH, or the one that CHROMIUM names. */
export function chromiumOptions() {
  const candidates = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? candidates.find((path) => existsSync(path));
  if (!executablePath) throw new Error("there is no chromium on PATH; set CHROMIUM to its path");
  return { executablePath };
}

/** @param {"debug" | "release"} profile */
export function programOf(profile, name = "wuziqi") {
  const binary = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", profile, name);
  if (!existsSync(binary)) throw new Error(`${binary} is missing: build it with cargo first`);
  return binary;
}

/** A build of the program, with a data folder of its own. */
function install(profile, variables = {}) {
  const binary = programOf(profile);
  const home = mkdtempSync(join(tmpdir(), "wuziqi-e2e-"));
  const env = { ...process.env, WUZIQI_HOME: home, LANGUAGE: "en", ...variables };
  return {
    start: (args) => spawn(binary, args, { env }),
    home,
    remove: () => rmSync(home, { recursive: true, force: true }),
  };
}

/**
 * Runs `wuziqi serve` on a free port.
 *
 * @param {"debug" | "release"} profile which build to run
 * @param {string[]} flags
 */
export async function startServer(profile, flags = []) {
  const program = install(profile);
  let [child, exited, complaints] = [undefined, undefined, ""];
  const serve = async (port) => {
    child = program.start(["serve", "--port", port, ...flags]);
    child.stderr.on("data", (more) => {
      complaints += more;
    });
    exited = once(child, "exit");
    const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    const { value: url } = await lines.next();
    if (!url) throw new Error(`wuziqi serve printed no address: ${complaints}`);
    return url;
  };
  const end = async (signal) => {
    child.kill(signal);
    await exited;
  };
  const ownerUrl = await serve("0");
  const { origin, port } = new URL(ownerUrl);
  return {
    ownerUrl,
    origin,
    home: program.home,
    get pid() {
      return child.pid;
    },
    /** Runs another command on the same data folder. */
    run: (...args) => once(program.start(args), "exit"),
    crash: () => end("SIGKILL"),
    shutDown: () => end("SIGTERM"),
    restart: () => serve(port),
    async stop() {
      await end("SIGTERM");
      program.remove();
      if (complaints.includes("panicked")) throw new Error(complaints);
    },
  };
}

/** Runs `wuziqi join` on some input. `finished` has its output, and then its library's games. */
export function startJoin(link, flags, input, variables = {}) {
  const program = install("debug", variables);
  const child = program.start(["join", link, ...flags]);
  child.stdin.end(input);
  const finished = text(child.stdout).then(async (output) => ({
    output,
    games: await text(program.start(["games", "export", "--to", "moves"]).stdout),
  }));
  const stop = () => {
    child.kill();
    program.remove();
  };
  return { finished, stop };
}
