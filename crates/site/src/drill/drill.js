// <wuziqi-drill> runs a drill on a board that the page lends it, from `begin` until `end`. Its
// buttons are the page's [data-drill]. After each snapshot it fires `drill`, with the message.

import { onPick } from "../board/pick.js";
import { isFreeKey } from "../board/steps.js";
import { find, setText } from "../layout/dom.js";
import { signalStone } from "../layout/feedback.js";
import { onSettingsChange } from "../layout/settings.js";
import { Connection } from "../session/connection.js";
import { drillPicture } from "./picture.js";

/** @import { Board } from "../board/board.js" */
/** @import { Notice } from "../session/connection.js" */
/** @import { DrillCommand, DrillMessage, DrillSnapshot, DrillStart, PuzzleScore } from "./messages.js" */
/** @typedef {DrillCommand | { type: "next" }} Command A series of drills takes `next` too. */
/** @typedef {Exclude<DrillCommand["type"], "place">} Action */

/** @type {Record<string, Action>} */
const KEYS = { backspace: "undo", u: "undo", r: "retry", h: "hint", s: "solution" };

const [load] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
/**
 * The drill from before a reload. A copy of the tab has the same history, and must not take it.
 *
 * @type {{ start: string, name: string } | undefined}
 */
let kept = load?.type === "reload" ? history.state?.drill : undefined;

export class Drill extends HTMLElement {
  /** @type {Board | null} */
  #board = null;
  /** The socket's address, while a drill runs. */
  #path = "";
  /** @type {DrillSnapshot | null} */
  #snapshot = null;
  /** @type {PuzzleScore | null} What the server last said of the learner, if this is a puzzle. */
  score = null;
  /** @type {Connection<Command, DrillMessage>} */
  #connection = new Connection({
    path: () => this.#path,
    onMessage: (message) => this.#receive(message),
    onLink: (isOnline) => this.#showLink(isOnline),
    outlastsReload: true,
    basis: () => JSON.stringify(this.#snapshot?.stones),
  });
  /** The remark that the notice of a lost connection hides. */
  #said = "";
  /** The verdict on a move that is being taken back, which the next snapshot keeps. */
  #missed = "";

  connectedCallback() {
    document.addEventListener("click", ({ target, detail }) => {
      const button = target instanceof Element ? target.closest("[data-drill]") : null;
      if (!button) return;
      // After a pointer's click, Space places a stone and does not press the button again.
      if (detail > 0) this.#board?.focus();
      this.#act(/** @type {Action} */ (button.getAttribute("data-drill")));
    });
    document.addEventListener("keydown", (event) => {
      const action = KEYS[event.key.toLowerCase()];
      if (!action || !this.isActive || !isFreeKey(event)) return;
      event.preventDefault();
      this.#act(action);
    });
    onSettingsChange(() => this.#drawBoard());
  }

  /** Whether the board is the drill's. Meanwhile the page must neither draw on it nor act on its clicks. */
  get isActive() {
    return this.#path !== "";
  }

  get snapshot() {
    return this.#snapshot;
  }

  /**
   * @param {Board} board always the same one
   * @param {DrillStart | string} start or the address of a socket that knows its own
   */
  begin(board, start) {
    if (!this.#board) onPick(board, (point) => this.send({ type: "place", point }));
    this.#board = board;
    this.#path = typeof start === "string" ? start : addressOf(start);
    this.#snapshot = null;
    this.#say("", "", "");
    const name = this.#connection.open(
      kept?.start === JSON.stringify(start) ? kept.name : undefined,
    );
    kept = undefined;
    history.replaceState({ drill: { start: JSON.stringify(start), name } }, "");
  }

  /** @returns {DrillStart | null} The drill that was running when the page was reloaded. */
  get interrupted() {
    return JSON.parse(kept?.start ?? "null");
  }

  end() {
    history.replaceState(null, "");
    this.#path = "";
    this.#snapshot = null;
    this.#connection.close();
  }

  /** Takes a wrong move back, and goes on saying that it was wrong. */
  takeBackMiss() {
    if (!this.#snapshot?.actions.undo) return;
    this.#missed = find(this, ".headline", HTMLElement).textContent ?? "";
    this.send({ type: "undo" });
  }

  /** @param {Action} type */
  #act(type) {
    if (this.#snapshot?.actions[type]) this.send({ type });
  }

  /** @param {Command} command */
  send(command) {
    if (this.#snapshot) this.#connection.send(command);
  }

  /** @param {DrillMessage | Notice} message */
  #receive(message) {
    if (message.type === "drill") {
      this.score = message.score;
      this.#show(message.snapshot);
      if (this.#missed) this.#say(this.#missed, message.remark, "bad");
      else this.#say(message.headline, message.remark, toneOf(message.snapshot));
      this.#missed = "";
      this.dispatchEvent(new CustomEvent("drill", { detail: message }));
      return;
    }
    const refusal = message.type === "refused" ? message.refusal : null;
    this.#drawBoard(refusal?.type === "forbidden" ? refusal.lines : []);
    this.#complain(message.reason);
  }

  /** @param {DrillSnapshot} snapshot */
  #show(snapshot) {
    const hasGrown = this.#snapshot && snapshot.stones.length > this.#snapshot.stones.length;
    if (hasGrown) signalStone();
    this.#snapshot = snapshot;
    this.#drawBoard();
    // Space then plays the hint.
    if (snapshot.hints[0]) this.#board?.moveCursor(snapshot.hints[0]);
    this.classList.toggle("squares", snapshot.grid.style === "marks");
    find(this, ".chip", HTMLElement).className = `chip ${snapshot.learner}`;
    for (const button of document.querySelectorAll("[data-drill]")) {
      const action = /** @type {Action} */ (button.getAttribute("data-drill"));
      button.ariaDisabled = `${!snapshot.actions[action]}`;
    }
  }

  /** @param {string[][]} faults */
  #drawBoard(faults = []) {
    if (this.#snapshot) this.#board?.draw(drillPicture(this.#snapshot, this.dataset, faults));
  }

  /**
   * @param {string} headline
   * @param {string} remark
   * @param {string} tone
   */
  #say(headline, remark, tone) {
    this.dataset.tone = tone;
    this.#said = remark;
    setText(find(this, ".headline", HTMLElement), headline);
    setText(this.#remark, remark);
    this.#remark.classList.remove("warning");
    this.scrollIntoView({ block: "nearest" });
  }

  /** @param {boolean} isOnline */
  #showLink(isOnline) {
    setText(this.#remark, isOnline ? this.#said : (this.dataset.offline ?? ""));
    this.#remark.classList.toggle("warning", !isOnline);
  }

  /** @param {string} reason */
  #complain(reason) {
    setText(this.#remark, reason);
    this.#remark.classList.add("warning");
  }

  get #remark() {
    return find(this, ".remark", HTMLElement);
  }
}

/** @param {DrillStart} start */
function addressOf(start) {
  const fields = Object.entries(start).filter(([, value]) => value !== undefined);
  return `/api/v1/drill/socket?${new URLSearchParams(fields)}`;
}

/** @param {DrillSnapshot} snapshot */
function toneOf({ standing, solved }) {
  if (solved || standing === "proven") return "good";
  return standing === "refuted" ? "bad" : "";
}

customElements.define("wuziqi-drill", Drill);
