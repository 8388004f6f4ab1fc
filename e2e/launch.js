// Starts the program and finds the browser, for the tests and the benchmark alike.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";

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
export function programOf(profile) {
  const binary = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", profile, "wuziqi");
  if (!existsSync(binary)) throw new Error(`${binary} is missing: build it with cargo first`);
  return binary;
}

/**
 * Runs `wuziqi serve` on a free port with a data folder of its own.
 *
 * @param {"debug" | "release"} profile which build to run
 */
export async function startServer(profile) {
  const binary = programOf(profile);
  const home = mkdtempSync(join(tmpdir(), "wuziqi-e2e-"));
  const child = spawn(binary, ["serve", "--port", "0"], {
    env: { ...process.env, WUZIQI_HOME: home },
    stdio: ["ignore", "pipe", "pipe"],
  });
  let complaints = "";
  child.stderr.on("data", (text) => {
    complaints += text;
  });
  const exited = once(child, "exit");
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const { value: ownerUrl } = await lines.next();
  if (!ownerUrl) throw new Error(`wuziqi serve printed no address: ${complaints}`);
  return {
    ownerUrl,
    origin: new URL(ownerUrl).origin,
    pid: child.pid,
    async stop() {
      child.kill();
      await exited;
      rmSync(home, { recursive: true, force: true });
      if (complaints.includes("panicked")) throw new Error(complaints);
    },
  };
}
