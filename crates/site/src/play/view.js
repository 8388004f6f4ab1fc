// What a game's page shows: the last snapshot, and what the player has begun since.

import { pictureOf } from "../board/picture.js";
import { setting } from "../layout/settings.js";
import { threatLines, threatNames } from "./aids.js";

/** @import { Picture } from "../board/board.js" */
/** @import { Actions, Phrases, Snapshot, Words } from "./messages.js" */

/** @type {Record<string, keyof Actions>} */
const PERMISSIONS = {
  place: "place",
  pass: "pass",
  undo: "undo",
  redo: "redo",
  hint: "hint",
  "move-now": "move_now",
  resign: "resign",
  "offer-draw": "offer_draw",
  "play-again": "play_again",
};

export class View {
  /** @type {string | null} A touched point that waits to be confirmed. */
  preview = null;
  /** @type {string | null} A move that has been sent, and is slow to be answered. */
  sent = null;
  /** @type {"resign" | "restart" | "close" | "aid" | null} A step that cannot be undone, so is asked about. */
  question = null;
  /** @type {{ reason: string, lines?: string[][] } | null} Why the last try changed nothing. */
  complaint = null;
  /** @type {"live" | "offline" | "closed"} */
  link = "live";
  #phrases;

  /**
   * @param {{ snapshot: Snapshot, words: Words }} message
   * @param {Phrases} phrases
   */
  constructor({ snapshot, words }, phrases) {
    this.snapshot = snapshot;
    this.words = words;
    this.#phrases = phrases;
  }

  /** @param {{ snapshot: Snapshot, words: Words }} message */
  update({ snapshot, words }) {
    this.snapshot = snapshot;
    this.words = words;
    this.link = "live";
    this.complaint = null;
    if (snapshot.result) this.question = null;
    if (this.sent && !this.isOpen(this.sent)) this.sent = null;
    if (this.preview && !this.isOpen(this.preview)) this.preview = null;
  }

  /** The online room, if this is one. */
  get room() {
    return this.snapshot.room;
  }

  /** What a command is about. A room checks that itself, by its version. */
  get basis() {
    const { moves, opening, result, settings, draw_offer } = this.snapshot;
    return this.room ? "" : JSON.stringify([moves, opening.log, result, settings, draw_offer]);
  }

  /** Forgets whatever the player had begun. */
  settle() {
    this.preview = null;
    this.question = null;
    this.complaint = null;
  }

  /**
   * Whether a point is worth a preview. Only the table says whether it may be played.
   *
   * @param {string} point
   */
  isOpen(point) {
    const { result, stones, opening, actions } = this.snapshot;
    const isAllowed = !actions.choose && (opening.step?.allowed?.includes(point) ?? true);
    if (this.room && !this.room.you) return false;
    return !result && isAllowed && !stones.some((stone) => stone.point === point);
  }

  /** @param {string} action the `data-action` of a button */
  allows(action) {
    const permission = PERMISSIONS[action];
    return !permission || (this.link === "live" && this.snapshot.actions[permission]);
  }

  /** Whether restarting or closing would lose a game. */
  get isUnderWay() {
    return !this.snapshot.result && this.snapshot.moves.length > 0;
  }

  /** Whether an aid would cost the game its rating. */
  get isRated() {
    const { rated, result } = this.snapshot;
    return !result && rated !== null && rated.is_rated && rated.after === null;
  }

  /** @param {string} aid */
  wouldUnrate(aid) {
    const { rated, result } = this.snapshot;
    return !result && rated?.is_rated && this.allows(aid);
  }

  get headline() {
    if (this.question === "resign") return this.words.ask_resign;
    const givesUp = this.question && this.question !== "aid" && this.snapshot.rated?.is_at_stake;
    if (givesUp) return this.#phrases.ask_give_up;
    if (this.question) return this.#phrases[`ask_${this.question}`];
    return this.words.verdict ?? this.words.status;
  }

  /** Whether somebody at this screen has won. */
  get isWon() {
    const { result, seats, room } = this.snapshot;
    const winner = seats.find(({ color }) => color === result?.winner);
    return winner?.player === "human" && (!room || room.you === winner.color);
  }

  get remark() {
    if (this.link === "offline") return this.#phrases.offline;
    if (this.#isAsked) return this.words.remark ?? "";
    return this.complaint?.reason ?? this.words.remark ?? threatNames(this);
  }

  get isWarning() {
    return this.link === "offline" || (this.complaint !== null && !this.#isAsked);
  }

  /** Whether the buttons answer the remark, which nothing may then replace. */
  get #isAsked() {
    return ["claim", "undo", "offer", "rematch-asked"].includes(this.prompt);
  }

  /** Which buttons stand under the status: their `data-when`. */
  get prompt() {
    const { actions, result } = this.snapshot;
    if (this.link !== "live") return this.link;
    if (this.question) return `ask-${this.question}`;
    if (result && this.room?.you && this.room.rematch_offer) {
      return this.room.rematch_offer === this.room.you ? "rematch-offered" : "rematch-asked";
    }
    if (result) return this.room && !this.room.you ? "watched" : "over";
    if (this.room?.actions.sit) return "seat";
    if (this.room?.actions.claim) return "claim";
    if (this.room?.actions.answer_undo) return "undo";
    if (actions.answer_draw) return "offer";
    if (this.preview) return "preview";
    if (actions.choose) return "choose";
    return actions.move_now ? "thinking" : "none";
  }

  /** @returns {Picture} */
  get picture() {
    const { snapshot } = this;
    const { marks, lines, ...picture } = pictureOf(snapshot);
    const numbered = setting("numbers");
    const last = snapshot.moves.at(-1)?.played;
    for (const mark of marks) mark.label = this.#phrases.forbidden;
    if (snapshot.hint && snapshot.hint !== "pass") {
      marks.push({ point: snapshot.hint, kind: "hint", label: this.words.remark ?? "" });
    }
    for (const points of this.complaint?.lines ?? []) lines.push({ kind: "fault", points });
    const { step } = snapshot.opening;
    return {
      ...picture,
      // A stone makes no hole in the shade.
      allowed: step?.allowed?.concat(snapshot.stones.map(({ point }) => point)),
      ghosts: step?.offers.map((point) => ({ point, color: step.stone })),
      marks,
      lines: [...threatLines(this), ...lines],
      stones: snapshot.stones.map(({ point, color, number }) => ({
        point,
        color,
        number: numbered && number ? number : undefined,
        label: this.words.seats[color === "black" ? 0 : 1].color,
      })),
      last: last === "pass" ? null : last,
      ghost: this.#ghost,
    };
  }

  /** The colour that the player would place. Out of turn only a preview shows it. */
  get #ghost() {
    const { actions, turn, seats, opening } = this.snapshot;
    if (this.allows("place") || this.sent) return opening.step?.stone ?? turn;
    const waiting = seats.find(({ player }) => player === "human");
    return this.preview && !actions.place ? (this.room?.you ?? waiting?.color) : null;
  }
}
