// Times a command of the program, for the benchmarks. It needs GNU time.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { programOf } from "./launch.js";

const RUNS = 9;

/** Runs the release build from start to exit. */
export function runTimed(home, ...args) {
  const usage = join(home, "usage");
  const start = performance.now();
  const run = spawnSync("time", ["-f", "%M %U %S", "-o", usage, programOf("release"), ...args], {
    env: { ...process.env, WUZIQI_HOME: home, LANGUAGE: "en" },
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
  const ms = performance.now() - start;
  if (run.status !== 0) throw new Error(`${args.join(" ")} failed: ${run.error ?? run.stderr}`);
  const [peakKb, user, system] = readFileSync(usage, "utf8").split(" ").map(Number);
  const cost = `${(ms / 1000).toFixed(2)} s (processor ${(user + system).toFixed(2)} s)`;
  const output = run.stdout.trim();
  return { ms, output, summary: `${cost}, ${Math.round(peakKb / 1024)} MB. ${output}` };
}

export async function median(measure) {
  const samples = [];
  for (let run = 0; run < RUNS; run += 1) samples.push(await measure());
  return `${samples.toSorted((a, b) => a - b)[RUNS >> 1].toFixed(0)} ms`;
}

/** The cookies of a server's owner. */
export async function cookieOf(server) {
  const welcome = await fetch(server.ownerUrl, { redirect: "manual" });
  return welcome.headers
    .getSetCookie()
    .map((cookie) => cookie.split(";")[0])
    .join("; ");
}

/** Sends a request as the server's owner, and times it to the end of the answer. */
export async function ownerOf(server) {
  const cookie = await cookieOf(server);
  return async (path, options = {}) => {
    const start = performance.now();
    const response = await fetch(server.origin + path, { ...options, headers: { cookie } });
    const body = await response.text();
    if (!response.ok) throw new Error(`${path} failed: ${body}`);
    return performance.now() - start;
  };
}
