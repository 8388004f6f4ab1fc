// How the parts of a room's page hear from the table around them, and speak through it.

/** @import { RoomView, Snapshot } from "../play/messages.js" */
/** @import { RoomRequest } from "./messages.js" */

/**
 * Calls back with the room as the page came with it, and again at each change.
 *
 * @param {Element} part
 * @param {(room: RoomView) => void} show
 */
export function onRoom(part, show) {
  const table = part.closest("wuziqi-table");
  /** @param {Snapshot} snapshot */
  const take = ({ room }) => room && show(room);
  take(JSON.parse(table?.getAttribute("data-first-message") ?? "").snapshot);
  table?.addEventListener("snapshot", (event) => take(/** @type {CustomEvent} */ (event).detail));
}

/**
 * @param {Element} part
 * @param {RoomRequest} command
 */
export function sendCommand(part, command) {
  part.dispatchEvent(new CustomEvent("command", { detail: command, bubbles: true }));
}
