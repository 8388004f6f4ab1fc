// What the player hears and feels, as far as the settings allow.

import { setting } from "./settings.js";
import { playStoneSound, playWinSound } from "./sound.js";

/** @param {number[]} pattern milliseconds on and off */
function vibrate(pattern) {
  if (setting("vibration") && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}

export function signalStone() {
  playStoneSound();
  vibrate([12]);
}

export function signalWin() {
  playWinSound();
  vibrate([30, 60, 30, 60, 90]);
}
