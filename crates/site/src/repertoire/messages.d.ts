// Generated from the Rust messages by `UPDATE_TYPES=1 cargo test -p wuziqi-site committed_types`.
import type { Diagram } from "../board/messages.js";

export type LineDrillCommand = { "type": "place", point: string, } | { "type": "reveal" } | { "type": "next" };

/**
 * What the page draws.
 */
export type LineDrillView = { type: 'line', diagram: Diagram, last: string | null, color: 'black' | 'white',
/**
 * The move that was missed, until it is played.
 */
answer: string | null, step: string, headline: string, rules: string,
/**
 * Whether the line has been played to its end, and whether another follows.
 */
is_done: boolean, has_next: boolean,
/**
 * The line on the analysis board.
 */
address: string, };
