// Says "Tap again" beside a preview, until the player has confirmed one in this section of the site.

import { recall, remember, setting } from "../layout/settings.js";
import { host } from "../session/host.js";

/** @import { Board } from "./board.js" */

const key = () => `has-confirmed.${host.here().pathname.split("/")[1]}`;

export function stopExplainingPreviews() {
  if (!recall(key())) remember(key(), "true");
}

/** @param {Board} board with the words in `data-tap-again` */
export function explainPreviews(board) {
  board.on("retap", stopExplainingPreviews);
  board.on("tap", () => {
    if (setting("confirm") && !recall(key())) board.labelPreview(board.dataset.tapAgain ?? "");
  });
}
