// Generated from the Rust messages by `UPDATE_TYPES=1 cargo test -p wuziqi-site committed_types`.

export type SeriesStep = { "type": "next" };

export type SeriesView = {
/**
 * "Example", "2 of 3" or the score of a rush.
 */
step: string, is_guided: boolean, is_settled: boolean,
/**
 * What the button to the next position says, while it applies.
 */
next: string | null,
/**
 * How it went, once it is over.
 */
outcome: string | null, stars: number | null,
/**
 * What is left of a rush, and whether that is running out.
 */
left_ms: number | null, is_running: boolean, unsaved: string | null, };
