// <wuziqi-review> is the review page: it joins the socket, the board, the cards and the drill.

import { Board } from "../board/board.js";
import { onPick } from "../board/pick.js";
import { isFreeKey, onStep, showSteps } from "../board/steps.js";
import { Drill } from "../drill/drill.js";
import { Explorer } from "../explorer/explorer.js";
import { find, setText } from "../layout/dom.js";
import { onSettingsChange } from "../layout/settings.js";
import { Connection } from "../session/connection.js";
import { host } from "../session/host.js";
import { Graph } from "./graph.js";
import { Moves } from "./moves.js";
import { Note } from "./note.js";
import { scenePicture, turnAt } from "./picture.js";
import { Reading } from "./reading.js";

/** @import { Notice } from "../session/connection.js" */
/** @import { DrillStart } from "../drill/messages.js" */
/** @import { ReviewMessage, ReviewProgress } from "./messages.js" */

/** @type {Record<string, string>} */
const KEYS = {
  t: "try-again",
  w: "why-not",
  n: "next-mistake",
  escape: "back",
  arrowdown: "line-forward",
  arrowup: "line-back",
};

const KEEP_EVERY_MS = 120;

class Review extends HTMLElement {
  #reading = new Reading(JSON.parse(this.dataset.game ?? ""));
  /** @type {ReviewProgress | null} */
  #progress = null;
  #board = find(this, "wuziqi-board", Board);
  #drill = find(this, "wuziqi-drill", Drill);
  #note = find(this, "wuziqi-note", Note);
  #moves = find(this, "wuziqi-review-moves", Moves);
  #explorer = find(this, "wuziqi-explorer", Explorer);
  #summary = "";
  #keptAt = 0;
  #keeping = 0;

  connectedCallback() {
    const reading = this.#reading;
    const { moves, end } = reading.game;
    this.classList.toggle("squares", end.grid.style === "marks");
    this.#moves.list(moves.map(({ played }) => this.#name(played)));
    const asked = host.here().hash.match(/^#(\d+)$/)?.[1];
    if (asked) reading.seek(Number(asked));

    this.#on("seek", (played) => reading.seek(played));
    this.#on("sentence", (sentence) => reading.choose(sentence));
    this.#on("line", (shown) => reading.stepLine(shown));
    this.#explorer.onMove = (played) => {
      this.#begin(reading.drillFrom(reading.gameSoFar, { goal: "refute", first: played }));
    };
    onStep((step) => {
      const { played } = reading;
      const detail = { first: 0, back: played - 1, forward: played + 1, last: moves.length }[step];
      this.dispatchEvent(new CustomEvent("seek", { detail }));
    });
    onPick(this.#board, (point) => this.#drill.isActive || this.#tryMove(point));
    onSettingsChange(() => this.#show());
    this.addEventListener("click", ({ target }) => {
      const button = target instanceof Element ? target.closest("[data-review]") : null;
      if (button) this.#act(button.getAttribute("data-review") ?? "");
    });
    document.addEventListener("keydown", (event) => this.#onKey(event));

    /** @type {Connection<never, ReviewMessage>} */
    const connection = new Connection({
      path: () => this.dataset.socket ?? "",
      onMessage: (message) => this.#receive(message),
      onLink: (isOnline) =>
        this.#showProgress(isOnline ? this.#progress : { words: this.dataset.offline ?? "" }),
    });
    connection.open();
    this.#show();
    const { interrupted } = this.#drill;
    if (interrupted) this.#begin(interrupted);
  }

  /**
   * @param {string} type
   * @param {(detail: number) => void} move
   */
  #on(type, move) {
    this.addEventListener(type, (event) => {
      if (this.#drill.isActive) return;
      move(/** @type {CustomEvent<number>} */ (event).detail);
      this.#show();
    });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (!isFreeKey(event)) return;
    const action = KEYS[event.key.toLowerCase()];
    if (action && !event.shiftKey && (action === "back") === this.#drill.isActive) {
      event.preventDefault();
      this.#act(action);
    } else if (event.key.startsWith("Arrow") || event.key.toLowerCase() === "c") {
      this.#board.handleKey(event);
    }
  }

  /** @param {string} action */
  #act(action) {
    const reading = this.#reading;
    const { note, scene, played, nextMistake } = reading;
    if (action === "try-again" && note?.mark) {
      const before = reading.game.moves.slice(0, played - 1).map((move) => move.played);
      this.#begin(reading.drillFrom(before, { goal: note.goal, answer: note.answer ?? undefined }));
    } else if (action === "why-not") this.#tryMove();
    else if (action === "next-mistake" && nextMistake) reading.seek(nextMistake);
    else if (action === "line-forward")
      reading.stepLine((scene.shown + 1) % (scene.line.length + 1));
    else if (action === "line-back") reading.stepLine(scene.shown - 1);
    else if (action === "back") this.#drill.end();
    this.#show();
    if (action === "back") this.#button(note?.mark ? "try-again" : "why-not").focus();
  }

  /** @param {string} [first] */
  #tryMove(first) {
    const reading = this.#reading;
    if (first && reading.isTaken(first)) return;
    this.#begin(reading.drillFrom(reading.beforeTrial, { goal: "refute", first }));
  }

  /** @param {DrillStart} start */
  #begin(start) {
    this.#drill.begin(this.#board, start);
    this.#show();
    this.#board.focus();
  }

  /** @param {ReviewMessage | Notice} message */
  #receive(message) {
    if (message.type !== "review") return this.#showProgress({ words: message.reason });
    this.#reading.take(message);
    this.#summary = message.summary ?? "";
    for (const note of message.notes) this.#moves.mark(note);
    this.#progress = message.progress;
    this.#showProgress(message.progress);
    const link = find(this, "[download]", HTMLElement);
    setText(link, link.dataset[message.progress ? "unfinished" : "finished"] ?? "");
    this.#show();
  }

  /** @param {{ words: string, done?: number, total?: number } | null} progress */
  #showProgress(progress) {
    const label = find(this, ".progress", HTMLElement);
    label.hidden = !progress;
    setText(find(label, "span", HTMLElement), progress?.words ?? "");
    const { done = 0, total = 0 } = progress ?? {};
    Object.assign(find(label, "progress", HTMLProgressElement), {
      value: done,
      max: total || 1,
      hidden: !total,
    });
  }

  #show() {
    const isDrilling = this.#drill.isActive;
    this.dataset.mode = isDrilling ? "drilling" : "reading";
    this.#board.toggleAttribute("lends-arrows", !isDrilling);
    this.#keepPlace();
    this.#explorer.hidden = isDrilling;
    if (isDrilling) return;
    const { game, notes, note, scene, played, chances, beforeTrial } = this.#reading;
    const rejected = note?.mark && scene.ply < played ? game.moves[played - 1]?.played : undefined;
    const picture = scenePicture(game, scene, rejected, this.dataset);
    this.#board.draw({ ...picture, ghost: turnAt(game, beforeTrial.length) });
    this.#showNote();
    const { size, rule, connect, origin } = game;
    this.#explorer.show({
      size,
      rule,
      connect,
      position: origin + this.#reading.gameSoFar.join(""),
    });

    const graph = find(this, "wuziqi-graph", Graph);
    const marks = notes.map((known) => known?.mark ?? null);
    const chance = chances[played];
    const figure = typeof chance === "number" ? `${Math.round(100 * chance)}%` : "";
    graph.show(chances, marks, played);
    graph.ariaValueText = `${note?.headline ?? played} ${figure}`;
    setText(find(this, ".figure", HTMLElement), figure);
    this.#moves.select(played);
    showSteps({ back: played > 0, forward: played < game.moves.length });
  }

  /** Puts the reader's move in the address, for a reload. Browsers limit how often that may change. */
  #keepPlace() {
    clearTimeout(this.#keeping);
    const { isLed, played } = this.#reading;
    if (isLed || host.here().hash === `#${played}`) return;
    if (Date.now() - this.#keptAt < KEEP_EVERY_MS)
      this.#keeping = setTimeout(() => this.#keepPlace(), KEEP_EVERY_MS);
    else {
      this.#keptAt = Date.now();
      history.replaceState(history.state, "", `#${played}`);
    }
  }

  #showNote() {
    const { game, notes, note, scene, played, moments, sentence, nextMistake } = this.#reading;
    const deciding = moments.flatMap((ply) => notes[ply] ?? []);
    this.#note.showMoments(deciding, played);
    this.#note.show(note?.headline ?? (played ? "…" : (this.dataset.start ?? "")), note, sentence);
    this.#note.showLine(scene, (move, index) => ({
      text: note?.sentences[sentence ?? -1]?.names[index] ?? move,
      className: turnAt(game, scene.ply + index),
    }));
    setText(find(this, ".summary", HTMLElement), this.#summary);
    this.#button("try-again").hidden = !note?.mark;
    this.#button("next-mistake").hidden = nextMistake === undefined;
  }

  /** @param {string} action */
  #button(action) {
    return find(this, `[data-review=${action}]`, HTMLElement);
  }

  /** @param {string} played */
  #name(played) {
    return played === "pass" ? (this.dataset.pass ?? "") : played;
  }
}

customElements.define("wuziqi-review", Review);
