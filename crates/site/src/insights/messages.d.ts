// Generated from the Rust messages by `UPDATE_TYPES=1 cargo test -p wuziqi-site committed_types`.

/**
 * What the Insights page asks of the reviews in the background.
 */
export type CoachCommand = { "type": "start" } | { "type": "stop" };

/**
 * How far those reviews have got.
 */
export type CoachMessage = { "type": "progress", is_running: boolean, done: number, total: number, words: string, } | { "type": "idle", unreviewed: number, };
