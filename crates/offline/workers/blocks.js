// Keeps the library's file in IndexedDB, for a browser that has no synchronous OPFS.

const BLOCK_BYTES = 32 << 10;
const TABLE = "blocks";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export class Blocks {
  #database;
  /** The file as IndexedDB has it. */
  bytes;

  /**
   * @param {IDBDatabase} database
   * @param {Uint8Array} bytes
   */
  constructor(database, bytes) {
    this.#database = database;
    this.bytes = bytes;
  }

  /** Nothing where OPFS is to be used. A library that began here stays here. */
  static async open() {
    const hasOpfs = "FileSystemSyncAccessHandle" in self && navigator.storage?.getDirectory;
    if (hasOpfs && !(await indexedDB.databases?.())?.some(({ name }) => name === "wuziqi")) return;
    const opening = indexedDB.open("wuziqi");
    opening.onupgradeneeded = () => opening.result.createObjectStore(TABLE);
    const database = await answerTo(opening);
    const blocks = await answerTo(database.transaction(TABLE).objectStore(TABLE).getAll());
    return new Blocks(database, new Uint8Array(await new Blob(blocks).arrayBuffer()));
  }

  /**
   * Writes the blocks that have changed: all of them, or none.
   *
   * @param {Uint8Array} bytes
   */
  async save(bytes) {
    const transaction = this.#database.transaction(TABLE, "readwrite", { durability: "strict" });
    const table = transaction.objectStore(TABLE);
    for (let at = 0; at < bytes.length; at += BLOCK_BYTES) {
      const block = bytes.slice(at, at + BLOCK_BYTES);
      if (indexedDB.cmp(block, this.bytes.subarray(at, at + BLOCK_BYTES))) table.put(block, at);
    }
    table.delete(IDBKeyRange.lowerBound(bytes.length));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    this.bytes = bytes;
  }
}
