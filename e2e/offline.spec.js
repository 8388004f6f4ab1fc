// What only the offline app has: no network, several tabs on one file, and new versions.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ask, BLACK_WINS, expect, Game, test } from "./game.js";
import { programOf } from "./launch.js";
import { enterApp, startStaticHost } from "./static-host.js";

/** An older format, with its games, reviews and puzzle marks. */
const OLDER_LIBRARY = join(
  import.meta.dirname,
  "../crates/service/src/store/fixtures/version-4.sqlite",
);

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const stored = async (page) => (await ask(page, "/games/export?to=moves")).text.trim();
const versionOf = (host) => `${host.read("index.html")}`.match(/\w+(?=\/web\/shell)/)[0];

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("after one visit everything works with the host gone", async ({ context }) => {
  const host = await startStaticHost();
  const page = enterApp(await context.newPage(), host);
  await page.goto("/");
  await installed(page);
  await host.stop();

  const game = new Game(page);
  await game.open({ opponent: "computer", level: "9" });
  await game.click("h8");
  await expect(game.stones).toHaveCount(2);
  await page.reload();
  await expect(game.stones).toHaveCount(2);
  await page.goto("/games/1/review");
  await expect(page.locator(".chances .figure")).toContainText("%");
  await page.goto("/puzzles");
  await expect(page.locator("wuziqi-drill .headline")).toContainText(/to play|to defend/);
});

test("a closed tab has lost no move that it showed", async ({ page, game, context, server }) => {
  await game.open();
  await game.play("h8 i9 j10");
  await page.close();
  expect(await stored(enterApp(await context.newPage(), server))).toBe("h8i9j10");
});

test("two tabs show one game, and either can go", async ({ page, game, context, server }) => {
  await game.open();
  const other = new Game(enterApp(await context.newPage(), server));
  await other.page.goto(page.url());
  await game.play("h8");
  await expect(other.stones).toHaveCount(1);
  await other.play("i9");
  await expect(game.stones).toHaveCount(2);

  await page.reload();
  await game.play("j10");
  await expect(other.stones).toHaveCount(3);
  await other.page.close();
  await game.play("k11");
  expect(await stored(page)).toBe("h8i9j10k11");
});

test("a hidden tab has no workers, and goes on when it is back", async ({ page, game }) => {
  await page.goto("/analyse?position=h8i9");
  await page.getByRole("switch").check();
  await expect(page.locator(".advice li")).toHaveCount(3);
  await setHidden(page, true);
  await expect.poll(() => page.workers().length).toBe(0);
  await setHidden(page, false);
  await game.click("j10");
  await expect(game.stones).toHaveCount(3);
  await expect(page.locator(".advice li")).toHaveCount(3);
});

test("a search of an hour stops when it is told to", async ({ page, game }) => {
  await game.open({ opponent: "computer", level: "10" });
  const answer = await page.evaluate(async () => {
    const folder = new URL("../workers/", document.querySelector('script[src$="shell.js"]').src);
    const worker = new Worker(new URL("engine-worker.js", folder), { type: "module" });
    const game = ["15", "freestyle", "5", "h8i9"];
    const work = { Advise: { lines: 1, threads: 1 } };
    const task = { game, work, time: { secs: 3600, nanos: 0 }, hash: 16, excluded: [] };
    const job = JSON.stringify({ Evaluate: task });
    const signal = URL.createObjectURL(new Blob());
    worker.postMessage({ job, signal });
    return new Promise((resolve) => {
      worker.onmessage = ({ data }) =>
        data.answer ? resolve(data.answer) : URL.revokeObjectURL(signal);
    });
  });
  const [found, stoppedAfter] = JSON.parse(answer).Evaluate;
  expect([found.advice.lines.length, stoppedAfter.secs < 60]).toEqual([1, true]);
});

test("a new version arrives whole, between games, and keeps the library", async ({ context }) => {
  const host = await startStaticHost();
  const { read } = host;
  const version = versionOf(host);
  const older = "0".repeat(version.length);
  host.read = (name) => {
    const file = read(name.replace(older, version));
    return name.includes("/") || name.endsWith("png") ? file : `${file}`.replaceAll(version, older);
  };
  const page = enterApp(await context.newPage(), host);
  const running = () => page.locator('script[src$="shell.js"]').getAttribute("src");
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing?.state === "installing") await new Promise((go) => setTimeout(go, 20));
    });
  const game = new Game(page);
  await game.open();
  await game.play("h8 i9");
  await installed(page);

  host.read = (name) => (name.endsWith("engine_bg.wasm") ? undefined : read(name));
  await update();
  const table = page.url();
  await page.goto("/");
  expect(await running()).toContain(older);

  await page.goto(table);
  host.read = read;
  await update();
  await page.reload();
  expect(await running()).toContain(older);
  await page.goto("/");
  expect(await running()).toContain(version);
  expect(await stored(page)).toBe("h8i9");
  await host.stop();
});

test("a library of an older format is migrated where it lies", async ({ context }) => {
  const host = await startStaticHost();
  const page = await context.newPage();
  const file = readFileSync(OLDER_LIBRARY);
  // These bytes say that there is no write-ahead log, which a browser's library never has.
  file.fill(1, 18, 20);
  await page.goto(`${host.ownerUrl}manifest.json`);
  await page.evaluate(
    async ([module, bytes]) => {
      delete self.FileSystemSyncAccessHandle;
      const blocks = await (await import(module)).Blocks.open();
      await blocks.save(new Uint8Array(bytes));
    },
    [`${host.ownerUrl}${versionOf(host)}/workers/blocks.js`, [...file]],
  );
  await enterApp(page, host).goto("/games");
  await expect(page.getByText("小明").first()).toBeVisible();
  const before = await stored(page);
  const game = new Game(page);
  await game.open({ opponent: "computer", strength: "rank" });
  await game.click("h8");
  await expect(game.stones).toHaveCount(2);
  await page.reload();
  await expect(page.getByText("placement 1/5")).toBeVisible();
  expect(await stored(page)).toMatch(new RegExp(`^${before}\nh8\\w+$`));
  await host.stop();
});

test("a backup goes from the program to the app and back", async ({ page, game }) => {
  const home = mkdtempSync(join(tmpdir(), "wuziqi-e2e-"));
  const wuziqi = (...args) =>
    `${execFileSync(programOf("debug"), ["games", ...args], { env: { WUZIQI_HOME: home }, stdio: "pipe" })}`;
  wuziqi("import", OLDER_LIBRARY);
  const before = wuziqi("export", "--to", "moves").trim();
  wuziqi("backup", join(home, "copy.sqlite"));

  await page.goto("/games");
  await page.getByRole("button", { name: "Import" }).first().click();
  const buffer = readFileSync(join(home, "copy.sqlite"));
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "copy.sqlite", mimeType: "", buffer });
  await expect.poll(() => stored(page)).toBe(before);

  await game.open();
  await game.play(BLACK_WINS);
  await page.goto("/games");
  const download = page.waitForEvent("download");
  await page.locator('a[href="/games/backup"]').click();
  await (await download).saveAs(join(home, "back.sqlite"));
  expect(JSON.parse(wuziqi("import", "--json", join(home, "back.sqlite"))).added).toBe(1);
  expect(wuziqi("export", "--to", "moves").trim()).toBe(
    `${before}\n${BLACK_WINS.replaceAll(" ", "")}`,
  );
  rmSync(home, { recursive: true });
});

test("a full disk is said, and the game is saved once there is room", async ({
  page,
  game,
  server,
}) => {
  await game.open();
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Storage.overrideQuotaForOrigin", { origin: server.origin, quotaSize: 1 });
  await page.reload();
  await game.play("h8");
  await expect(page.getByText("the disk is full")).toBeVisible();
  await devTools.send("Storage.overrideQuotaForOrigin", { origin: server.origin });
  await expect(page.getByText("the disk is full")).toBeHidden();
  expect(await stored(page)).toBe("h8");
});

test("refused storage is said, and a game can still be played", async ({ context }) => {
  const host = await startStaticHost();
  const { read } = host;
  const refuse =
    'navigator.storage.getDirectory = async () => { throw new DOMException("", "SecurityError") };';
  host.read = (name) => (name.endsWith("backend-worker.js") ? refuse + read(name) : read(name));
  const game = new Game(enterApp(await context.newPage(), host));
  await game.page.goto("/");
  await game.button("Play").click();
  await expect(game.page.getByText("the browser refuses storage")).toBeVisible();
  await game.click("h8");
  await expect(game.stones).toHaveCount(2);
  await host.stop();
});

test("without OPFS the library is in IndexedDB, and stays there", async ({ context }) => {
  const host = await startStaticHost();
  const { read } = host;
  const lack = "delete self.FileSystemSyncAccessHandle;";
  const served = (name) => (name === "service-worker.js" ? undefined : read(name));
  host.read = (name) => (name.endsWith("blocks.js") ? lack + read(name) : served(name));
  const game = new Game(enterApp(await context.newPage(), host));
  await game.open();
  await game.play("h8 i9");
  host.read = served;
  await game.page.reload();
  await game.play("j10");
  await game.page.close();
  const page = enterApp(await context.newPage(), host);
  expect(await stored(page)).toBe("h8i9j10");
  const files = async () => Array.fromAsync((await navigator.storage.getDirectory()).keys());
  expect(await page.evaluate(files)).toEqual([]);
  await host.stop();
});

test("a room is refused with the reason", async ({ page }) => {
  const { text } = await ask(page, "/tables", { form: { opponent: "online" } });
  expect(text).toMatch(/role="alert">Playing across a link needs a server/);
});
