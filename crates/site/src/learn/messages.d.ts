// Generated from the Rust messages by `UPDATE_TYPES=1 cargo test -p wuziqi-site committed_types`.
import type { Diagram } from "../board/messages.js";
import type { Forbidden } from "../board/messages.js";

/**
 * A chapter's board after some moves, and what is said about the latest.
 */
export type LearnAnswer = { diagram: Diagram, last: string | null,
/**
 * The stones of the threats that the reader has made.
 */
threats: string[][],
/**
 * The stones of White's threats, or of the foul that was just found.
 */
dangers: string[][], fouls: Array<Forbidden>, progress: PrimerProgress, headline: string, remarks: Array<string>, };

/**
 * How the reader stands after a move.
 */
export type PrimerProgress = "going" | "missed" | "done";
