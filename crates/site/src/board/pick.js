// Picking a point by mouse, key or finger, for a page that has no confirming button of its own.

import { setting } from "../layout/settings.js";
import { explainPreviews } from "./tip.js";

/** @import { Board } from "./board.js" */

/**
 * A finger previews a point and a second tap picks it, unless the player has turned that off.
 *
 * @param {Board} board
 * @param {(point: string) => void} pick
 */
export function onPick(board, pick) {
  /** @param {string} point */
  const confirm = (point) => {
    board.releasePreview();
    pick(point);
  };
  board.on("choose", confirm);
  board.on("retap", confirm);
  board.on("tap", (point) => setting("confirm") || confirm(point));
  board.on("touch", (point) => {
    board.preview = point;
  });
  board.on("miss", () => {
    board.preview = null;
  });
  explainPreviews(board);
}
