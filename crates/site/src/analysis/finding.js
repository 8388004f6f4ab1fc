// The solver's answer or the most even stones, with the buttons that go on from there.

import { find, setText } from "../layout/dom.js";

/** @import { PlayedMove } from "../board/messages.js" */
/** @import { EngineMessage, StudyCommand } from "./messages.js" */
/** @import { Send } from "./analysis.js" */

/** @typedef {Extract<EngineMessage, { type: "finding" }>} Finding */

export class FindingRow {
  #row;
  #send;
  #redraw;
  /** @type {Finding | null} */
  #finding = null;
  /** What is said while the answer is awaited. */
  #waiting = "";
  /** Whether it was asked for in this position. One that was only stored lays no line on the board. */
  #isAsked = false;
  /** Whether the winner's moves are played for the reader, who tries the defences. */
  #isWalking = false;
  #hasDefended = false;

  /**
   * @param {HTMLElement} card
   * @param {string} solving what is said while the solver works
   * @param {Send} send
   * @param {() => void} redraw
   */
  constructor(card, solving, send, redraw) {
    this.#row = find(card, "[data-for=proof]", HTMLElement);
    this.#send = send;
    this.#redraw = redraw;
    const close = () => {
      find(card, "[data-action=find-win]", HTMLElement).focus();
      this.#isWalking = false;
      this.#set(null, "");
    };
    this.#button("dismiss").onclick = close;
    this.#button("stop").onclick = () => {
      send({ type: "stop" });
      close();
    };
    this.#button("keep-going").onclick = () => this.ask({ type: "keep-going" }, solving);
    this.#button("add-proof").onclick = () => {
      send({ type: "add-line", moves: this.#finding?.line.map(({ played }) => played) ?? [] });
    };
    this.#button("walk").onclick = () => {
      this.#isWalking = !this.#isWalking;
      this.#set(this.#finding, "");
      this.#answer();
    };
    this.#draw();
  }

  /** @returns {PlayedMove[]} */
  get ghosts() {
    return this.#isAsked && !this.#isWalking ? (this.#finding?.line ?? []) : [];
  }

  /** The winning move, if the side to move has one. */
  get winner() {
    return this.#finding?.verdict === "win" ? this.#finding.line[0]?.played : undefined;
  }

  /**
   * @param {StudyCommand} command
   * @param {string} waiting
   */
  ask(command, waiting) {
    if (this.#waiting === waiting) return;
    this.#send(command);
    [this.#isAsked, this.#isWalking] = [true, false];
    this.#set(null, waiting);
  }

  /** @param {boolean} isPicked whether the reader has just made a move on the board */
  forget(isPicked) {
    this.#hasDefended = isPicked && this.#finding?.verdict !== "win";
    [this.#finding, this.#waiting, this.#isAsked] = [null, "", false];
    this.#draw();
  }

  /** @param {Finding} finding */
  hear(finding) {
    this.#set(finding, "");
    // On a phone its buttons would be under the fold.
    if (this.#isAsked) this.#row.scrollIntoView({ block: "nearest" });
    if (this.#hasDefended) this.#answer();
    this.#hasDefended = false;
  }

  #answer() {
    if (this.#isWalking && this.winner) this.#send({ type: "play", played: this.winner });
  }

  /**
   * @param {Finding | null} finding
   * @param {string} waiting
   */
  #set(finding, waiting) {
    [this.#finding, this.#waiting] = [finding, waiting];
    this.#draw();
    this.#redraw();
  }

  #draw() {
    const { verdict = "", words = this.#waiting, line = [] } = this.#finding ?? {};
    setText(find(this.#row, "p", HTMLElement), words);
    this.#button("dismiss").hidden = !this.#finding;
    this.#button("stop").hidden = !this.#waiting;
    this.#button("add-proof").hidden = line.length === 0;
    this.#button("keep-going").hidden = !["unknown", "no-threats"].includes(verdict);
    this.#button("walk").hidden = !["win", "loss"].includes(verdict);
    this.#button("walk").ariaPressed = `${this.#isWalking}`;
  }

  /** @param {string} action */
  #button(action) {
    return find(this.#row, `[data-action=${action}]`, HTMLButtonElement);
  }
}
