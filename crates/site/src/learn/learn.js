// <wuziqi-learn> is a chapter of "How to play". It sends the reader's points to the server, and
// draws the answer.

import { Board } from "../board/board.js";
import { onPick } from "../board/pick.js";
import { pictureOf } from "../board/picture.js";
import { find, html } from "../layout/dom.js";
import { signalStone } from "../layout/feedback.js";
import { host } from "../session/host.js";

/** @import { Line, Mark } from "../board/board.js" */
/** @import { LearnAnswer } from "./messages.js" */

/** How long a miss and its answer stay on the board. */
const MISS_MS = 1500;

class Learn extends HTMLElement {
  #board = find(this, "wuziqi-board", Board);
  #status = find(this, "[role=status]", HTMLElement);
  #again = find(this, ".again", HTMLElement);
  /** @type {string[]} The reader's points that stand. A miss is left out, for the next to replace. */
  #points = [];
  /** @type {LearnAnswer} The answer to those points. */
  #standing = JSON.parse(this.dataset.start ?? "");
  #resetting = 0;
  /** Points and fresh starts take effect in the order in which they were asked for. */
  #queue = Promise.resolve();

  connectedCallback() {
    onPick(this.#board, (point) => this.#enqueue(() => this.#try(point)));
    this.#again.addEventListener("click", () => this.#enqueue(() => this.#start()));
    this.#start();
  }

  /** @param {() => void | Promise<void>} step */
  #enqueue(step) {
    this.#queue = this.#queue.then(step).catch(() => {
      this.#status.replaceChildren(html("p", {}, this.dataset.offline ?? ""));
    });
  }

  #start() {
    this.#points = [];
    this.#standing = JSON.parse(this.dataset.start ?? "");
    this.#show(this.#standing);
  }

  /** @param {string} point */
  async #try(point) {
    if (this.dataset.progress === "done") return;
    const points = [...this.#points, point];
    const query = new URLSearchParams({
      points: points.join(""),
      lang: document.documentElement.lang,
    });
    const response = await host.fetch(`/learn/${this.dataset.chapter}/answer?${query}`);
    /** @type {LearnAnswer} */
    const answer = await response.json();
    if (answer.last) signalStone();
    this.#show(answer);
    if (answer.progress === "missed") {
      this.#resetting = setTimeout(() => this.#draw(this.#standing, answer.last && point), MISS_MS);
    } else {
      this.#points = points;
      this.#standing = answer;
    }
  }

  /**
   * @param {LearnAnswer} answer
   * @param {string | null} [missed] a point that was tried in vain
   */
  #draw({ diagram, last, threats, dangers, fouls, progress }, missed) {
    clearTimeout(this.#resetting);
    const picture = pictureOf(diagram);
    /** @type {(lines: string[][], kind: Line["kind"]) => Line[]} */
    const lit = (lines, kind) => lines.map((points) => ({ points, kind }));
    const label = this.dataset.forbidden ?? "";
    /** @type {Mark[]} */
    const marks = fouls.map(({ point }) => ({ point, kind: "forbidden", label }));
    if (missed) marks.push({ point: missed, kind: "bad" });
    this.#board.draw({
      ...picture,
      stones: picture.stones.map((stone) => ({ ...stone, label: this.dataset[stone.color] ?? "" })),
      last,
      ghost: progress === "done" ? null : "black",
      lines: [...picture.lines, ...lit(threats, "threat"), ...lit(dangers, "fault")],
      marks,
    });
  }

  /** @param {LearnAnswer} answer */
  #show(answer) {
    const { progress, headline, remarks } = answer;
    this.#draw(answer);
    const sentences = remarks.map((remark) => html("p", {}, remark));
    this.#status.replaceChildren(
      ...(remarks.length ? [html("b", {}, headline)] : []),
      ...sentences,
    );
    this.dataset.progress = progress;
    this.#again.ariaDisabled = `${remarks.length === 0}`;
    find(this, ".next", HTMLElement).classList.toggle("main", progress === "done");
  }
}

customElements.define("wuziqi-learn", Learn);
