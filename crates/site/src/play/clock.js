// <wuziqi-clock> shows a seat's time, and counts on by itself between snapshots. It wakes only
// when its digits change, and not at all while stopped or out of sight.

import { setText } from "../layout/dom.js";

/** @import { Seat } from "./messages.js" */

const LOW_MS = 10_000;

/** @param {number} seconds */
function digits(seconds) {
  /** @param {number} number */
  const two = (number) => `${number % 60}`.padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  return `${lead}:${two(seconds)}`;
}

export class Clock extends HTMLElement {
  /** @type {Pick<Seat, "used_ms" | "left_ms" | "running">} */
  #time = { used_ms: 0, left_ms: null, running: false };
  /** By the wall clock, which unlike `performance.now()` goes on while a phone sleeps. */
  #since = 0;
  /** @type {number | null} */
  #heldAt = null;
  #timer = 0;
  #tick = () => this.#draw();

  connectedCallback() {
    document.addEventListener("visibilitychange", this.#tick);
  }

  disconnectedCallback() {
    document.removeEventListener("visibilitychange", this.#tick);
    clearTimeout(this.#timer);
  }

  /** @param {Seat} seat */
  show(seat) {
    this.#time = seat;
    this.#since = Date.now();
    this.#heldAt = null;
    this.#draw();
  }

  /** Holds the time that is showing. */
  stop() {
    this.#heldAt ??= Date.now();
    this.#draw();
  }

  run() {
    this.#heldAt = null;
    this.#draw();
  }

  #now() {
    const { used_ms, left_ms, running } = this.#time;
    const passed = running ? Math.max((this.#heldAt ?? Date.now()) - this.#since, 0) : 0;
    const left = left_ms === null ? null : Math.max(left_ms - passed, 0);
    return { used_ms: used_ms + passed, left_ms: left };
  }

  #draw() {
    clearTimeout(this.#timer);
    const { used_ms, left_ms } = this.#now();
    // Time left is rounded up, so that 0:00 means a fallen flag.
    const seconds = left_ms === null ? Math.floor(used_ms / 1000) : Math.ceil(left_ms / 1000);
    const shown = digits(seconds);
    setText(this, shown);
    this.style.width = `${shown.length}ch`;
    this.classList.toggle("low", left_ms !== null && left_ms <= LOW_MS);
    if (!this.#time.running || this.#heldAt || document.hidden || left_ms === 0) return;
    const untilChange = left_ms === null ? 1000 - (used_ms % 1000) : left_ms % 1000;
    this.#timer = setTimeout(this.#tick, untilChange + 1);
  }
}

customElements.define("wuziqi-clock", Clock);
