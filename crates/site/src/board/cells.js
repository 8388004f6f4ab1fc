// The board as a screen reader meets it: a grid of named cells, invisible to the eye.

import { svg } from "../layout/dom.js";
import { range } from "./shapes.js";

/** @import { Geometry } from "./geometry.js" */

let boardsMade = 0;

export class Cells {
  #idPrefix = `board${++boardsMade}`;
  layer = svg("g", { class: "cells" });
  /** @type {Map<string, SVGRectElement>} */
  #byPoint = new Map();
  /** @type {Map<string, string>} The names that say more than the point. */
  #names = new Map();

  /** @param {Geometry} geometry */
  lay(geometry) {
    this.#byPoint.clear();
    this.#names.clear();
    const rows = range(geometry.height).map((y) =>
      svg("g", { role: "row" }, ...range(geometry.width).map((x) => this.#cell(geometry, x, y))),
    );
    this.layer.replaceChildren(...rows);
  }

  /** @param {import("./board.js").Picture} picture */
  describe({ stones, marks = [], candidates = [], labels = [] }) {
    const written = labels.map(({ point, text, label }) => ({ point, label: label ?? text }));
    /** @type {Map<string, string>} */
    const names = new Map();
    for (const { point, label } of [...stones, ...marks, ...candidates, ...written]) {
      if (label) names.set(point, `${names.get(point) ?? point}, ${label}`);
    }
    for (const point of [...this.#names.keys(), ...names.keys()]) {
      if (names.get(point) === this.#names.get(point)) continue;
      this.#byPoint.get(point)?.setAttribute("aria-label", names.get(point) ?? point);
    }
    this.#names = names;
  }

  /** @param {string} point */
  id(point) {
    return `${this.#idPrefix}-${point}`;
  }

  /**
   * @param {Geometry} geometry
   * @param {number} x
   * @param {number} y
   */
  #cell(geometry, x, y) {
    const point = geometry.point({ x, y });
    const place = { x: x - 0.5, y: y - 0.5, width: 1, height: 1 };
    const cell = svg("rect", {
      role: "gridcell",
      id: this.id(point),
      "aria-label": point,
      ...place,
    });
    this.#byPoint.set(point, cell);
    return cell;
  }
}
