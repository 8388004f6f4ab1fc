// Hands a picture of a game to the phone's share sheet, or else to the downloads.

import { html } from "../layout/dom.js";
import { host } from "../session/host.js";

/** Long enough for the browser to have read the file. */
const KEEP_MS = 60_000;

/**
 * @param {number} game its number in the library
 * @returns {Promise<boolean>} whether there was a picture to hand over
 */
export async function sharePicture(game) {
  const picture = await host
    .fetch(`/games/${game}/export?to=png`)
    .then((response) => (response.ok ? response.blob() : null))
    .catch(() => null);
  if (!picture) return false;
  const file = new File([picture], `wuziqi-game-${game}.png`, { type: "image/png" });
  if (!(await offer(file))) {
    const href = URL.createObjectURL(file);
    html("a", { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
  }
  return true;
}

/**
 * Whether the share sheet opened. It needs https, and a recent gesture.
 *
 * @param {File} file
 */
async function offer(file) {
  if (!navigator.canShare?.({ files: [file] })) return false;
  try {
    await navigator.share({ files: [file] });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}
