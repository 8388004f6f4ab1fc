// What is known of a game's review so far, and where in it the reader is.

/** @import { DrillStart } from "../drill/messages.js" */
/** @import { MoveNote, ReviewedGame, ReviewMessage, ReviewScene } from "./messages.js" */

export class Reading {
  /** @type {(MoveNote | undefined)[]} */
  notes;
  /** @type {(number | null)[]} */
  chances;
  /** @type {number[]} */
  moments = [];
  /** The number of the chosen move; 0 for the start. */
  played;
  /** The sentence that the reader chose to see, and how far they have stepped through its line. */
  #choice = /** @type {{ sentence?: number, shown?: number }} */ ({});
  /** Until the reader does something, the page keeps to the main moment. */
  isLed = true;

  /** @param {ReviewedGame} game */
  constructor(game) {
    this.game = game;
    this.notes = game.moves.map(() => undefined);
    this.chances = [null, ...game.moves.map(() => null)];
    this.played = game.moves.length;
  }

  /** @param {ReviewMessage} message */
  take({ chances, notes, moments, main_moment }) {
    for (const note of notes) {
      const isShown = note.ply === this.played - 1;
      if (isShown && JSON.stringify(note) !== JSON.stringify(this.note)) this.#choice = {};
      this.notes[note.ply] = note;
    }
    this.chances = chances;
    this.moments = moments;
    if (this.isLed && main_moment !== null) this.played = main_moment + 1;
  }

  get note() {
    return this.notes[this.played - 1];
  }

  get sentence() {
    return this.#choice.sentence ?? this.note?.leading ?? null;
  }

  /** @returns {ReviewScene} */
  get scene() {
    const scene = this.note?.sentences[this.sentence ?? -1]?.scene;
    if (scene) return { ...scene, shown: this.#choice.shown ?? scene.shown };
    return { ply: this.played, line: [], shown: 0, threat: [], foul: [], holds: [] };
  }

  /** The game's own moves that are on the board. */
  get gameSoFar() {
    return this.game.moves.slice(0, this.scene.ply).map(({ played }) => played);
  }

  /** @param {number} played */
  seek(played) {
    this.played = Math.min(Math.max(played, 0), this.game.moves.length);
    this.#choice = {};
    this.isLed = false;
  }

  /** @param {number} sentence */
  choose(sentence) {
    this.seek(this.played);
    this.#choice = { sentence };
  }

  /** @param {number} shown */
  stepLine(shown) {
    this.#choice.shown = Math.min(Math.max(shown, 0), this.scene.line.length);
    this.isLed = false;
  }

  /** The number of the next marked move, going round at the end. */
  get nextMistake() {
    const marked = this.notes.flatMap((note) => (note?.mark ? [note.ply + 1] : []));
    return marked.find((played) => played > this.played) ?? marked[0];
  }

  /**
   * The moves before one that the reader tries: those of a line that they are stepping through, or
   * else those before a mistake, or else those on the board.
   */
  get beforeTrial() {
    const { ply, line, shown } = this.scene;
    const moves = this.game.moves.map(({ played }) => played);
    if (this.#choice.shown !== undefined && shown < line.length) {
      return [...moves.slice(0, ply), ...line.slice(0, shown)];
    }
    const isOver = ply === moves.length && this.game.end.result !== null;
    return moves.slice(0, this.note?.mark || isOver ? this.played - 1 : ply);
  }

  /**
   * Whether a point has a stone before the move that the reader would try.
   *
   * @param {string} point
   */
  isTaken(point) {
    return [...(this.game.origin.match(/[a-z]\d+/g) ?? []), ...this.beforeTrial].includes(point);
  }

  /**
   * @param {string[]} moves
   * @param {Pick<DrillStart, "goal" | "first" | "answer">} task
   * @returns {DrillStart}
   */
  drillFrom(moves, task) {
    const { id, size, rule, connect, origin } = this.game;
    this.isLed = false;
    return { game: `${id}`, size, rule, connect, position: origin + moves.join(""), ...task };
  }
}
