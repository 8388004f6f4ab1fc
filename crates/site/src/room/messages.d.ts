// Generated from the Rust messages by `UPDATE_TYPES=1 cargo test -p wuziqi-site committed_types`.
import type { Command } from "../play/messages.js";
import type { PlainText } from "../play/messages.js";
import type { Refusal } from "../play/messages.js";
import type { ServerMessage } from "../play/messages.js";

/**
 * A message from a room's socket. Each request gets one answer, with its id.
 */
export type RoomMessage = { "type": "done", id: string | null, } | { "type": "refused", id: string | null, refusal: Refusal, reason: string, } | ServerMessage;

/**
 * A command for a room, with what makes it safe to send again.
 */
export type RoomRequest = {
/**
 * Comes back in the answer. A command whose id the room has just seen is not done again.
 */
id?: string,
/**
 * The `version` that the sender was looking at. At any other the command is refused.
 */
at?: number, } & ({ "type": "sit", name: PlainText, } | { "type": "say", text: PlainText, } | { "type": "accept-undo" } | { "type": "decline-undo" } | { "type": "decline-rematch" } | { "type": "withdraw-rematch" } | { "type": "claim" } | { "type": "ping" } | Command);
