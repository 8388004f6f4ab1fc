// Draws everything beside the board: the seats, the status, the move log and the buttons.

import { find, html, setText } from "../layout/dom.js";
import { host } from "../session/host.js";
import { showAids } from "./aids.js";
import { Clock } from "./clock.js";
import { Log } from "./log.js";
import { showPicks } from "./picks.js";

/** @import { Phrases } from "./messages.js" */
/** @import { View } from "./view.js" */

/** A renju opening gets its name at move 3, which the computer may answer at once. */
const LAST_NAMING_MOVE = 4;

const ANNOUNCEMENTS_KEPT = 4;

export class Panel {
  #root;
  #phrases;
  #title = document.title;

  /**
   * @param {HTMLElement} root
   * @param {Phrases} phrases
   */
  constructor(root, phrases) {
    this.#root = root;
    this.#phrases = phrases;
  }

  /**
   * Draws what only a snapshot changes.
   *
   * @param {View} view
   */
  showGame({ snapshot, words }) {
    this.#root.classList.toggle("squares", snapshot.grid.style === "marks");
    // On a phone the person's seat is the near one; between friends, the opener's.
    const people = snapshot.seats.filter(({ player }) => player === "human");
    const yours = people.find(({ color }) => color === snapshot.room?.you);
    const near = yours ?? people.find(({ opens }) => opens) ?? people[0];
    this.#root.querySelectorAll(".seat").forEach((element, index) => {
      const [seat, labels] = [snapshot.seats[index], words.seats[index]];
      if (!seat || !labels) return;
      element.classList.toggle("near", seat === near);
      element.ariaCurrent = seat.color === snapshot.turn ? "true" : null;
      const chip = find(element, ".chip", HTMLElement);
      chip.className = `chip ${seat.color}`;
      chip.ariaLabel = labels.color;
      setText(find(element, ".name", HTMLElement), labels.name);
      setText(find(element, ".detail", HTMLElement), labels.detail);
      find(element, "wuziqi-clock", Clock).show(seat);
    });
    const entries = snapshot.moves.map(({ color, played }) => ({
      color,
      text: played === "pass" ? this.#phrases.pass : played,
    }));
    find(this.#root, "wuziqi-log", Log).show(entries);
    const lastMove = find(this.#root, ".last-move", HTMLElement);
    setText(lastMove, words.recent.at(-1) ?? "");
    setText(find(this.#root, ".opening", HTMLElement), words.opening ?? "");
    const isFree = snapshot.opening.step === null && snapshot.opening.log.length === 0;
    const isJustNamed = isFree && snapshot.moves.length <= LAST_NAMING_MOVE;
    lastMove.dataset.opening = (isJustNamed && words.opening) || "";
    this.#root.classList.toggle("free-opening", isFree);
    showPicks(find(this.#root, ".picks", HTMLElement), words.picks, snapshot.opening.step?.hint);
    this.#root.classList.toggle("in-opening", snapshot.opening.step !== null);
    setText(find(this.#root, ".unsaved", HTMLElement), words.unsaved ?? "");
    if (snapshot.room) setText(find(this.#root, ".score", HTMLElement), words.score ?? "");
    this.#root.classList.toggle("watching", snapshot.room?.you === null);
    document.title = `${words.verdict ?? words.status} · ${this.#title}`;
  }

  /**
   * Draws what the player's own doings change as well.
   *
   * @param {View} view
   */
  showState(view) {
    const remark = find(this.#root, ".remark", HTMLElement);
    setText(find(this.#root, ".headline", HTMLElement), view.headline);
    setText(remark, view.remark);
    remark.classList.toggle("warning", view.isWarning);

    this.#root.dataset.prompt = view.prompt;
    find(this.#root, ".picks", HTMLElement).hidden = view.prompt !== "choose";
    const place = find(this.#root, "[data-action=place]", HTMLElement);
    setText(place, this.#phrases.place_at.replace("{point}", view.preview ?? ""));
    const isOver = view.snapshot.result !== null;
    for (const button of this.#root.querySelectorAll(".button")) {
      if (!(button instanceof HTMLElement)) continue;
      const { when, action = "" } = button.dataset;
      if (when) button.hidden = !when.split(" ").includes(view.prompt);
      // Unlike `disabled`, this keeps the focus, and a press still brings the table's reason.
      button.ariaDisabled = `${!view.allows(action)}`;
      // A finished game keeps only the buttons that still do something.
      if (button.matches(".actions *")) button.hidden = isOver && !view.allows(action);
    }
    const canShare = isOver && view.snapshot.game !== null;
    find(this.#root, "[data-action=share]", HTMLElement).hidden = !canShare;
    this.#root.classList.toggle("over", isOver);
    this.#root.classList.toggle("won", view.isWon);
    const review = find(this.#root, ".review", HTMLAnchorElement);
    const room = view.room ? `?room=${host.here().pathname.split("/").at(-1)}` : "";
    review.href = `/games/${view.snapshot.game}/review${room}`;
    if (view.snapshot.game === null) review.hidden = true;
    showAids(this.#root, view);
  }

  stopClocks() {
    for (const seat of this.#root.querySelectorAll(".seat"))
      find(seat, "wuziqi-clock", Clock).stop();
  }

  runClocks() {
    for (const seat of this.#root.querySelectorAll(".seat"))
      find(seat, "wuziqi-clock", Clock).run();
  }

  /** @param {string[]} sentences for a screen reader */
  announce(sentences) {
    const announcer = find(this.#root, ".announcer", HTMLElement);
    announcer.append(...sentences.map((sentence) => html("p", {}, sentence)));
    for (const old of [...announcer.children].slice(0, -ANNOUNCEMENTS_KEPT)) old.remove();
  }
}
