// Generated from the Rust messages by `UPDATE_TYPES=1 cargo test -p wuziqi-site committed_types`.

/**
 * What any socket may say.
 */
export type SocketNotice = { "type": "done", id: string | null, } | { "type": "resumed" } | { "type": "unreadable", id?: string, reason: string, } | { "type": "closed", reason: string, };
