// Set-up mode: stones are put down and taken away freely, and the server judges the result. The
// page's entry in the history holds them meanwhile, so that a reload or Back finds them again.

import { find } from "../layout/dom.js";

/** @import { Color, Picture } from "../board/board.js" */
/** @import { StudyView } from "./messages.js" */
/** @import { Send } from "./analysis.js" */

/** @type {Color[]} */
const COLORS = ["black", "white"];

export class SetUp {
  #form;
  #send;
  /** @type {StudyView | null} The study that the set-up began from, while it lasts. */
  #from = null;
  /** @type {Map<string, Color>} */
  #stones = new Map();

  /**
   * @param {HTMLElement} root
   * @param {Send} send
   */
  constructor(root, send) {
    this.#form = find(root, "form.set-up", HTMLFormElement);
    this.#form.onsubmit = (event) => event.preventDefault();
    this.#form.onchange = () => this.#keep();
    this.#send = send;
  }

  get isActive() {
    return this.#from !== null;
  }

  /**
   * @param {string} action a button's `data-action`
   * @param {StudyView} study
   */
  act(action, study) {
    if (action === "set-up") this.#begin(study);
    else if (action === "clear-set-up") this.#stones.clear();
    else if (action === "cancel-set-up") this.end();
    else this.#send({ type: "open", rules: study.rules, position: this.#position() });
    this.#keep();
  }

  /** @param {StudyView} study the first that the page shows */
  resume(study) {
    /** @type {{ stones: [string, Color][], stone: Color, turn: Color } | undefined} */
    const kept = history.state?.setUp;
    if (!kept) return;
    this.#from = study;
    this.#stones = new Map(kept.stones);
    this.#choose("stone", kept.stone);
    this.#choose("turn", kept.turn);
  }

  end() {
    if (!this.isActive) return;
    this.#from = null;
    this.#keep();
  }

  /** @param {string} point */
  toggle(point) {
    if (!this.#stones.delete(point)) this.#stones.set(point, this.#chosen("stone"));
    this.#keep();
  }

  /**
   * @param {Picture} board any picture of the same board
   * @returns {Picture}
   */
  picture({ width, height, squares, stars }) {
    const stones = [...this.#stones].map(([point, color]) => {
      return { point, color, label: this.#from?.words.colors[COLORS.indexOf(color)] };
    });
    return { width, height, squares, stars, stones, ghost: this.#chosen("stone") };
  }

  /** @param {StudyView} study */
  #begin(study) {
    this.#from = study;
    this.#stones = new Map(study.diagram.stones.map(({ point, color }) => [point, color]));
    this.#choose("stone", study.turn);
    this.#choose("turn", study.turn);
  }

  #keep() {
    const setUp = {
      stones: [...this.#stones],
      stone: this.#chosen("stone"),
      turn: this.#chosen("turn"),
    };
    history.replaceState(this.isActive ? { setUp } : null, "");
  }

  /**
   * @param {"stone" | "turn"} name
   * @param {Color} color
   */
  #choose(name, color) {
    find(this.#form, `[name=${name}][value=${color}]`, HTMLInputElement).checked = true;
  }

  /** @param {"stone" | "turn"} name */
  #chosen(name) {
    return /** @type {Color} */ (new FormData(this.#form).get(name));
  }

  #position() {
    const parts = COLORS.map((color) => {
      const points = [...this.#stones.keys()].filter((point) => this.#stones.get(point) === color);
      return `${color}:${points.join("")}`;
    });
    return [...parts, `turn:${this.#chosen("turn")}`].join("/");
  }
}
