// Listens to the lobby, and goes to the room once a challenge of yours has been taken.

import { Connection } from "../session/connection.js";

/** @import { LobbyMessage } from "./messages.js" */

/**
 * @param {boolean} isWaiting whether the reader had a challenge open when the page was made
 * @param {(message: LobbyMessage) => void} show
 * @param {(problem: string | null) => void} complain with null for a lost connection, and "" for none
 */
export function followLobby(isWaiting, show, complain) {
  let wasWaiting = isWaiting;
  addEventListener("pagehide", () => {
    wasWaiting = false;
  });
  /** @type {Connection<object, LobbyMessage>} */
  const connection = new Connection({
    path: () => "/api/v1/lobby/socket",
    onLink: (isOnline) => complain(isOnline ? "" : null),
    onMessage(message) {
      if ("reason" in message) return complain(message.reason);
      const game = message.you.games.find(({ event }) => event === null);
      // In place of this page, so that Back does not lead straight to the room again.
      if (game && wasWaiting) return location.replace(`/rooms/${game.room}`);
      wasWaiting = message.you.challenge !== null;
      show(message);
    },
  });
  connection.open();
}
