// Finds the files of a drop, and sends one to the server.

import { host } from "../session/host.js";

/** @import { ImportNews, ImportReport } from "./messages.js" */

/** @typedef {{ path: string, content: Blob }} Upload */
/** @typedef {Extract<ImportNews, { type: "progress" }>} Progress */

/** How long the server's report is awaited after a stop. */
const STOP_PATIENCE_MS = 10_000;

/**
 * The files that were dropped or pasted, with all that are in its folders, hidden ones aside. A path
 * keeps its folder, whose name may be the only hint of the rule.
 *
 * @param {DataTransfer} transfer
 * @returns {Promise<Upload[]>}
 */
export async function filesOf(transfer) {
  // A transfer is emptied as soon as its event has been handled.
  const found = [...transfer.items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesIn(entry);
    return file ? [{ path: file.name, content: file }] : [];
  });
  return (await Promise.all(found)).flat();
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Upload[]>}
 */
async function filesIn(entry) {
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    const content = await new Promise((resolve, reject) => file.file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), content }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const inside = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) break;
    inside.push(...some.filter(({ name }) => !name.startsWith(".")));
  }
  inside.sort((one, other) => one.name.localeCompare(other.name));
  return (await Promise.all(inside.map(filesIn))).flat();
}

/** @param {Blob} content */
export async function isBackup(content) {
  return (await content.slice(0, 16).text()) === "SQLite format 3\0";
}

/**
 * The report on a file that could not be read at all.
 *
 * @param {string} reason
 * @returns {ImportReport}
 */
export function refused(reason) {
  return { added: 0, known: 0, broken: 1, notes: [], errors: [reason] };
}

/**
 * Sends a file. A stop cuts the upload off or, once the server is at work, asks it to end with its
 * report. The promise is rejected if the answer breaks off.
 *
 * @param {Blob} body
 * @param {string} address
 * @param {AbortSignal} stop
 * @param {(progress: Progress) => void} onProgress
 * @returns {Promise<ImportReport>}
 */
export async function send(body, address, stop, onProgress) {
  const request = new AbortController();
  /** @type {number | null} */
  let id = null;
  stop.onabort = () => {
    if (id !== null) host.fetch(`/games/imports/${id}/stop`, { method: "POST" }).catch(() => {});
    setTimeout(() => request.abort(), id === null ? 0 : STOP_PATIENCE_MS);
  };
  const response = await host.fetch(address, { method: "POST", body, signal: request.signal });
  if (!response.ok || !response.body) return refused(await response.text());
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = (unfinished + read.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) {
      /** @type {ImportNews} */
      const news = JSON.parse(line);
      if (news.type === "done") return news;
      id = news.id;
      onProgress(news);
    }
  }
  throw new Error("the answer broke off");
}
