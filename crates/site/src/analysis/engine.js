// The engine's card: its switch, its best moves, its tools, and what they lay on the board.

import { afterFrame, find, setText } from "../layout/dom.js";
import { recall, remember } from "../layout/settings.js";
import { host } from "../session/host.js";
import { BestMoves, first, percent } from "./best-moves.js";
import { SettingsDialog } from "./engine-settings.js";
import { FindingRow } from "./finding.js";

/** @import { Label, Layers } from "../board/layers.js" */
/** @import { EngineMessage, StudyPhrases, StudyView } from "./messages.js" */
/** @import { Send } from "./analysis.js" */

/** @typedef {Extract<EngineMessage, { type: "advice" }>} Advice */
/** @typedef {Extract<EngineMessage, { type: "defences" }>} Defences */

/** The end of a longer line is mostly guesswork, and would bury the position. */
const GHOSTS_OF_ADVICE = 10;

export class EngineCard {
  #card;
  #phrases;
  #send;
  #redraw;
  #switch;
  #rows;
  #finding;
  #settings;
  #subject = "";
  /** @type {Advice | null} */
  #advice = null;
  #showsDefences = false;
  /** @type {Defences | null} */
  #defences = null;
  /** @type {[string, boolean][]} The next moves that are proven, and whether each wins. */
  #proven = [];
  /** @type {Set<string>} */
  #excluded = new Set();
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
    this.#finding = new FindingRow(this.#card, phrases.solving, send, redraw);
    this.#settings = new SettingsDialog(root, () => this.#restart());
    this.#switch = find(root, "[name=engine]", HTMLInputElement);
    // A replay starts without the engine, which would give the game away.
    const page = host.here().pathname === "/analyse" ? "analyse" : "games";
    this.#switch.checked = (recall(`engine.${page}`) ?? `${page === "analyse"}`) === "true";
    this.#switch.onchange = () => {
      remember(`engine.${page}`, `${this.#switch.checked}`);
      this.#restart();
    };
    document.addEventListener("visibilitychange", () => this.#tellWishes());
  }

  /**
   * @param {StudyView} study
   * @param {boolean} isNewSocket which knows nothing of what the last was asked
   * @param {boolean} isPicked whether the reader has just made a move on the board
   */
  show({ rules, position, can }, isNewSocket, isPicked) {
    if (isNewSocket) this.#tellWishes();
    const subject = JSON.stringify([rules, position, can.play]);
    if (subject === this.#subject && !isNewSocket) return;
    this.#subject = subject;
    for (const button of document.querySelectorAll(
      "[data-action=find-win], [data-action^=balance]",
    )) {
      button.ariaDisabled = `${!can.play}`;
    }
    if (isNewSocket && this.#excluded.size > 0) this.#send({ type: "exclude", points: [] });
    [this.#advice, this.#defences, this.#proven, this.#point] = [null, null, [], ""];
    this.#excluded.clear();
    this.#finding.forget(isPicked);
    // The stone comes first.
    if (isPicked) afterFrame(() => this.draw());
    else this.draw();
  }

  /** @param {EngineMessage} message what the next `draw` is to show */
  hear(message) {
    if (message.type === "finding") this.#finding.hear(message);
    else if (message.type === "advice" && this.#switch.checked) this.#advice = message;
    else if (message.type === "defences" && this.#showsDefences) this.#defences = message;
    else if (message.type === "proven") this.#proven = message.next;
    else if (message.type === "survey") {
      this.#say("survey", message.words);
      find(this.#card, "[data-action=end-survey]", HTMLElement).hidden = !message.is_running;
    }
  }

  /** @param {string} action a button's `data-action`, which may be none of the engine's */
  act(action) {
    if (action === "find-win") this.#finding.ask({ type: action }, this.#phrases.solving);
    else if (action.startsWith("balance-")) {
      this.#finding.ask(
        { type: "balance", is_pair: action === "balance-two" },
        this.#phrases.balancing,
      );
    } else if (action.endsWith("survey")) this.#send({ type: "survey", on: action === "survey" });
    else if (action === "engine-settings") this.#settings.open();
    else if (action === "defences") {
      [this.#showsDefences, this.#defences] = [!this.#showsDefences, null];
      this.#send({ type: "defences", on: this.#showsDefences });
      this.draw();
      this.#redraw();
    }
  }

  /** @param {string} point to exclude from the search, or to allow again */
  toggleExcluded(point) {
    if (!this.#excluded.delete(point)) this.#excluded.add(point);
    this.#send({ type: "exclude", points: [...this.#excluded] });
    this.#advice = null;
    this.draw();
    this.#redraw();
  }

  /** @param {string} point */
  aimAt(point) {
    const before = this.#pointedAt;
    this.#point = point;
    if (this.#pointedAt !== before) this.#redraw();
  }

  /** @returns {Pick<Layers, "ghosts" | "candidates" | "labels">} */
  get overlay() {
    const line = this.#pointedAt?.moves.slice(0, GHOSTS_OF_ADVICE) ?? this.#finding.ghosts;
    const ghosts = line.map(({ color, played }, n) => ({ point: played, color, number: n + 1 }));
    const labels = this.#labels.filter(
      ({ point }, n, all) => all.findIndex((it) => it.point === point) === n,
    );
    const candidates = (this.#advice?.lines ?? []).map((line, index) => {
      const text = percent(line);
      return { point: first(line), text, label: text, best: index === 0 };
    });
    const isOnBoard = (/** @type {{ point: string }} */ { point }) => point !== "pass";
    return {
      ghosts: ghosts.filter(isOnBoard),
      // What is proven comes before what is estimated.
      candidates: candidates.filter(
        (it) => isOnBoard(it) && !labels.some(({ point }) => point === it.point),
      ),
      labels: labels.filter(isOnBoard),
    };
  }

  /** @returns {Label[]} The first for a point counts. */
  get #labels() {
    const { winner } = this.#finding;
    const proven = [...(winner ? [/** @type {const} */ ([winner, true])] : []), ...this.#proven];
    return [
      ...[...this.#excluded].map((point) => ({
        point,
        text: "⊘",
        kind: "loses",
        label: this.#phrases.excluded,
      })),
      ...(this.#defences?.points ?? []).map(({ state, ...rest }) => ({ ...rest, kind: state })),
      ...proven.map(([point, wins]) => {
        const [text, label] = wins ? this.#phrases.wins : this.#phrases.loses;
        return { point, text, label, kind: wins ? "holds" : "loses" };
      }),
    ];
  }

  get #pointedAt() {
    if (this.#rows.pointedAt) return this.#rows.pointedAt;
    // A proof or a map hides the candidates, so none of them can be aimed at.
    if (this.#finding.ghosts.length > 0 || this.#defences) return undefined;
    return this.#advice?.lines.find((line) => first(line) === this.#point);
  }

  #restart() {
    this.#advice = null;
    this.#tellWishes();
    this.draw();
    this.#redraw();
  }

  /** A page that nobody can see does not search. */
  #tellWishes() {
    this.#send({ type: "settings", settings: this.#settings.settings });
    this.#send({ type: "engine", on: this.#switch.checked && !document.hidden });
    if (this.#showsDefences) this.#send({ type: "defences", on: !document.hidden });
  }

  draw() {
    const map = this.#defences;
    this.#say(
      "defences",
      this.#showsDefences ? `${map?.summary ?? ""}${map?.is_final ? "" : "…"}` : "",
    );
    const advice = find(this.#card, ".advice", HTMLElement);
    const { lines, engine } = this.#settings.settings;
    advice.hidden = !this.#switch.checked;
    advice.style.setProperty("--lines", `${engine ? 1 : lines}`);
    const summary = [engine, this.#advice?.summary].filter(Boolean).join(" · ");
    setText(find(this.#card, ".summary", HTMLElement), summary);
    this.#card.classList.toggle("searching", this.#advice?.is_final === false);
    this.#rows.show(this.#advice?.lines ?? []);
  }

  /**
   * @param {string} name of a row
   * @param {string} words with none, the row is hidden
   */
  #say(name, words) {
    const row = find(this.#card, `[data-for=${name}]`, HTMLElement);
    setText(find(row, "p", HTMLElement), words);
    row.hidden = !words;
  }
}
