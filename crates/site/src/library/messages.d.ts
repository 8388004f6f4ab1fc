// Generated from the Rust messages by `UPDATE_TYPES=1 cargo test -p wuziqi-site committed_types`.

/**
 * A line of the answer to an import.
 */
export type ImportNews = { "type": "progress", id: number, percent: number, added: number, known: number, } | { "type": "done" } & ImportReport;

/**
 * What became of a file's games.
 */
export type ImportReport = { added: number,
/**
 * How many the library had already.
 */
known: number,
/**
 * How many could not be read; a file that cannot be read at all counts as one.
 */
broken: number,
/**
 * What was assumed or left out.
 */
notes: Array<string>,
/**
 * The place and cause of each broken game, and why the import stopped, if it did.
 */
errors: Array<string>, };
