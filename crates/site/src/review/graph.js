// <wuziqi-graph> draws Black's chances over a game, with its marked moves. It is a slider: a press
// or a drag fires `seek` with the number of moves played.

import { html, svg } from "../layout/dom.js";

/** @import { ReviewMark } from "./messages.js" */

const HEIGHT = 100;

export class Graph extends HTMLElement {
  #length = 0;

  connectedCallback() {
    this.addEventListener("pointerdown", (event) => {
      this.setPointerCapture(event.pointerId);
      this.#seek(event);
    });
    this.addEventListener("pointermove", (event) => {
      if (this.hasPointerCapture(event.pointerId)) this.#seek(event);
    });
  }

  /**
   * @param {(number | null)[]} chances before the first move and after each
   * @param {(ReviewMark | null)[]} marks of each move
   * @param {number} played how many moves the cursor is past
   */
  show(chances, marks, played) {
    this.#length = chances.length - 1;
    const width = Math.max(this.#length, 1);
    const values = this.#length > 0 ? chances : [...chances, ...chances];
    const picture = svg(
      "svg",
      { viewBox: `0 0 ${width} ${HEIGHT}`, preserveAspectRatio: "none", "aria-hidden": "true" },
      svg("path", { class: "white", d: area(values, 0) }),
      svg("path", { class: "black", d: area(values, HEIGHT) }),
      svg("path", { class: "even", d: `M0 ${HEIGHT / 2}H${width}` }),
    );
    /** @type {(kind: string, moves: number, chance?: number) => HTMLElement} */
    const pin = (kind, moves, chance = 1) => {
      const element = html("i", { class: kind });
      element.style.left = `${(100 * moves) / width}%`;
      element.style.top = `${100 * (1 - chance)}%`;
      return element;
    };
    const dots = marks.flatMap((mark, ply) =>
      mark ? [pin(`dot ${mark}`, ply + 1, chances[ply + 1] ?? 0.5)] : [],
    );
    this.replaceChildren(picture, pin("cursor", played), ...dots);
    this.ariaValueMax = `${this.#length}`;
    this.ariaValueNow = `${played}`;
  }

  /** @param {PointerEvent} event */
  #seek({ clientX }) {
    const { left, width } = this.getBoundingClientRect();
    const share = Math.min(Math.max((clientX - left) / width, 0), 1);
    const detail = Math.round(share * this.#length);
    this.dispatchEvent(new CustomEvent("seek", { detail, bubbles: true }));
  }
}

/**
 * The shape between the curve and an edge, with gaps where nothing is known yet.
 *
 * @param {(number | null)[]} chances
 * @param {number} edge
 */
function area(chances, edge) {
  const steps = chances.map((chance, x) => {
    if (chance === null) return "";
    const start = typeof chances[x - 1] === "number" ? "" : `M${x} ${edge}`;
    const end = typeof chances[x + 1] === "number" ? "" : `V${edge}Z`;
    return `${start}L${x} ${HEIGHT * (1 - chance)}${end}`;
  });
  return steps.join("");
}

customElements.define("wuziqi-graph", Graph);
