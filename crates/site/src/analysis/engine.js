// The engine's card: its switch, its best moves, the solver's answer, and what they lay on the board.

import { find, setText } from "../layout/dom.js";
import { recall, remember } from "../layout/settings.js";
import { host } from "../session/host.js";
import { BestMoves, first, percent } from "./best-moves.js";

/** @import { Layers } from "../board/layers.js" */
/** @import { PlayedMove } from "../board/messages.js" */
/** @import { StudyMessage, StudyPhrases, StudyView } from "./messages.js" */
/** @import { Send } from "./analysis.js" */

/** @typedef {Extract<StudyMessage, { type: "advice" }>} Advice */
/** @typedef {Extract<StudyMessage, { type: "finding" }>} Finding */

/** The end of a longer line is mostly guesswork, and would bury the position. */
const GHOSTS_OF_ADVICE = 10;

export class EngineCard {
  #card;
  #phrases;
  #send;
  #redraw;
  #switch;
  #rows;
  #subject = "";
  /** @type {Advice | null} */
  #advice = null;
  /** @type {Finding | "solving" | null} */
  #finding = null;
  /** The point of the board that is aimed at. */
  #point = "";

  /**
   * @param {HTMLElement} root
   * @param {StudyPhrases} phrases
   * @param {Send} send
   * @param {() => void} redraw called when the overlay has changed
   */
  constructor(root, phrases, send, redraw) {
    this.#card = find(root, ".engine", HTMLElement);
    this.#phrases = phrases;
    this.#send = send;
    this.#redraw = redraw;
    this.#rows = new BestMoves(find(this.#card, "ol", HTMLElement), phrases.pass, send, redraw);
    this.#switch = find(root, "[name=engine]", HTMLInputElement);
    // A replay starts without the engine, which would give the game away.
    const page = host.here().pathname === "/analyse" ? "analyse" : "games";
    this.#switch.checked = (recall(`engine.${page}`) ?? `${page === "analyse"}`) === "true";
    this.#switch.onchange = () => {
      remember(`engine.${page}`, `${this.#switch.checked}`);
      this.#advice = null;
      this.#tellWish();
      this.#draw();
    };
    document.addEventListener("visibilitychange", () => this.#tellWish());
    this.#button("find-win").onclick = () => this.#findWin();
    this.#button("dismiss").onclick = () => {
      this.#button("find-win").focus();
      this.#setFinding(null);
    };
    this.#button("add-proof").onclick = () => {
      send({ type: "add-line", moves: this.#proof.map(({ played }) => played) });
    };
  }

  /**
   * @param {StudyView} study
   * @param {boolean} isNewSocket which knows nothing of what the last was asked
   */
  show({ rules, position, can }, isNewSocket) {
    if (isNewSocket) this.#tellWish();
    const subject = JSON.stringify([rules, position, can.play]);
    if (subject === this.#subject && !isNewSocket) return;
    this.#subject = subject;
    this.#button("find-win").ariaDisabled = `${!can.play}`;
    [this.#advice, this.#finding, this.#point] = [null, null, ""];
    this.#draw();
  }

  /** @param {Advice | Finding} message */
  hear(message) {
    if (message.type === "finding") this.#finding = message;
    else if (this.#switch.checked) this.#advice = message;
    this.#draw();
    this.#redraw();
  }

  /** @param {string} point */
  aimAt(point) {
    const before = this.#pointedAt;
    this.#point = point;
    if (this.#pointedAt !== before) this.#redraw();
  }

  /** @returns {Pick<Layers, "ghosts" | "candidates">} */
  get overlay() {
    const line = this.#pointedAt?.moves.slice(0, GHOSTS_OF_ADVICE) ?? this.#proof;
    const ghosts = line.map(({ color, played }, n) => ({ point: played, color, number: n + 1 }));
    const candidates = (this.#advice?.lines ?? []).map((line, index) => {
      const text = percent(line);
      return { point: first(line), text, label: text, best: index === 0 };
    });
    const isOnBoard = (/** @type {{ point: string }} */ { point }) => point !== "pass";
    return { ghosts: ghosts.filter(isOnBoard), candidates: candidates.filter(isOnBoard) };
  }

  get #pointedAt() {
    const lines = this.#advice?.lines ?? [];
    if (this.#rows.pointedAt) return this.#rows.pointedAt;
    // A proof hides the candidates, so none of them can be aimed at.
    return this.#proof.length > 0 ? undefined : lines.find((line) => first(line) === this.#point);
  }

  /** @returns {PlayedMove[]} */
  get #proof() {
    return this.#finding === "solving" ? [] : (this.#finding?.line ?? []);
  }

  /** A page that nobody can see does not search. */
  #tellWish() {
    this.#send({ type: "engine", on: this.#switch.checked && !document.hidden });
  }

  #findWin() {
    if (this.#button("find-win").ariaDisabled === "true" || this.#finding === "solving") return;
    this.#send({ type: "find-win" });
    this.#setFinding("solving");
  }

  /** @param {"solving" | null} finding */
  #setFinding(finding) {
    this.#finding = finding;
    this.#draw();
    this.#redraw();
  }

  #draw() {
    const finding = this.#finding === "solving" ? this.#phrases.solving : this.#finding?.words;
    setText(find(this.#card, ".finding p", HTMLElement), finding ?? "");
    this.#button("dismiss").hidden = !finding || this.#finding === "solving";
    this.#button("add-proof").hidden = this.#proof.length === 0;
    find(this.#card, ".advice", HTMLElement).hidden = !this.#switch.checked;
    setText(find(this.#card, ".summary", HTMLElement), this.#advice?.summary ?? "");
    this.#card.classList.toggle("searching", this.#advice?.is_final === false);

    this.#rows.show(this.#advice?.lines ?? []);
  }

  /** @param {string} action */
  #button(action) {
    return find(this.#card, `[data-action=${action}]`, HTMLButtonElement);
  }
}
