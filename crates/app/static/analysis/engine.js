// The engine's card: its switch, its best moves, the solver's answer, and what they lay on the board.

import { find, html, setText } from "../dom.js";
import { recall, remember } from "../settings.js";

/** @import { Layers } from "../board/layers.js" */
/** @import { AdvisedLine, PlayedMove, StudyMessage, StudyPhrases, StudyView } from "../messages.js" */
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
  #subject = "";
  /** @type {Advice | null} */
  #advice = null;
  /** @type {Finding | "solving" | null} */
  #finding = null;
  /** @type {number | null} The row under the mouse or with the focus. */
  #row = null;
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
    this.#switch = find(root, "[name=engine]", HTMLInputElement);
    // A replay starts without the engine, which would give the game away.
    const page = location.pathname === "/analyse" ? "analyse" : "games";
    this.#switch.checked = (recall(`engine.${page}`) ?? `${page === "analyse"}`) === "true";
    this.#switch.onchange = () => {
      remember(`engine.${page}`, `${this.#switch.checked}`);
      this.#advice = null;
      this.#tellWish();
      this.#draw();
    };
    document.addEventListener("visibilitychange", () => this.#tellWish());
    this.#button("find-win").onclick = () => this.#findWin();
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
    [this.#advice, this.#finding, this.#row, this.#point] = [null, null, null, ""];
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
    if (this.#row !== null) return lines[this.#row];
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
    this.#finding = "solving";
    this.#send({ type: "find-win" });
    this.#draw();
    this.#redraw();
  }

  #draw() {
    const finding = this.#finding === "solving" ? this.#phrases.solving : this.#finding?.words;
    setText(find(this.#card, ".finding p", HTMLElement), finding ?? "");
    this.#button("add-proof").hidden = this.#proof.length === 0;
    find(this.#card, ".advice", HTMLElement).hidden = !this.#switch.checked;
    setText(find(this.#card, ".summary", HTMLElement), this.#advice?.summary ?? "");
    this.#card.classList.toggle("searching", this.#advice?.is_final === false);

    // Rows stay from one opinion to the next, and so keep the mouse and the focus.
    const [list, lines] = [find(this.#card, "ol", HTMLElement), this.#advice?.lines ?? []];
    while (list.children.length > lines.length) list.lastElementChild?.remove();
    lines.forEach((line, index) => {
      const row = list.children[index] ?? list.appendChild(this.#newRow(index));
      const [move = "", ...rest] = line.moves.map(({ played }) =>
        played === "pass" ? this.#phrases.pass : played,
      );
      const texts = [
        move,
        percent(line),
        [line.outlook, rest.join(" ")].filter(Boolean).join(" · "),
      ];
      row.querySelectorAll("span").forEach((span, column) => {
        setText(span, `${texts[column]} `);
      });
    });
  }

  /** @param {number} index */
  #newRow(index) {
    const columns = ["advised", "chance", "quiet"].map((name) => html("span", { class: name }));
    const button = html("button", { type: "button" }, ...columns);
    /** @param {number | null} row */
    const point = (row) => {
      this.#row = row;
      this.#redraw();
    };
    let wasPointedAt = true;
    button.onpointerenter = ({ pointerType }) => pointerType === "mouse" && point(index);
    button.onpointerleave = ({ pointerType }) => pointerType === "mouse" && point(null);
    button.onfocus = () => point(index);
    button.onblur = () => point(null);
    // A finger cannot hover, so its first tap shows the line and its second plays the move.
    button.onpointerdown = (event) => {
      wasPointedAt = event.pointerType === "mouse" || this.#row === index;
    };
    button.onclick = () => {
      const line = this.#advice?.lines[index];
      if (line && wasPointedAt) this.#send({ type: "play", played: first(line) });
      else point(index);
      wasPointedAt = true;
    };
    return html("li", {}, button);
  }

  /** @param {string} action */
  #button(action) {
    return find(this.#card, `[data-action=${action}]`, HTMLButtonElement);
  }
}

/** @param {AdvisedLine} line */
const first = ({ moves }) => moves[0]?.played ?? "pass";

/**
 * Only a game whose end the search has seen is certain.
 *
 * @param {AdvisedLine} line
 */
function percent({ chance, outlook }) {
  const rounded = Math.round(100 * chance);
  return `${outlook ? rounded : Math.min(Math.max(rounded, 1), 99)}%`;
}
