// Paints a board's picture in layers, each redrawn only when it has to be.

import { svg } from "../layout/dom.js";
import * as layers from "./layers.js";
import * as shapes from "./shapes.js";

/** @import { Geometry } from "./geometry.js" */
/** @import { Picture } from "./board.js" */

/** @typedef {{ hover: string | null, cursor: string | null, preview: string | null }} Aim */

export class Scene {
  #grid = svg("g", { class: "grid" });
  #under = svg("g");
  #crosshair = svg("g");
  #stones = svg("g");
  #over = svg("g");
  #aim = svg("g");
  /** Stones stay in the page from one picture to the next, so that only a new one animates. */
  #placed = /** @type {Map<string, SVGElement>} */ (new Map());
  #fresh = true;

  root = svg(
    "g",
    { "aria-hidden": "true" },
    shapes.shading(),
    this.#under,
    this.#grid,
    this.#crosshair,
    this.#stones,
    this.#over,
    this.#aim,
  );

  /**
   * @param {Geometry} geometry
   * @param {Picture} picture
   */
  paintGrid(geometry, { squares, stars }) {
    const dots = squares ? [] : stars.map((point) => geometry.spot(point));
    this.#grid.replaceChildren(...shapes.grid(geometry, dots), ...shapes.coordinates(geometry));
  }

  clear() {
    this.#placed.clear();
    this.#stones.replaceChildren();
    this.#fresh = true;
  }

  /**
   * @param {Geometry} geometry
   * @param {Picture} picture
   */
  paintPicture(geometry, picture) {
    this.#paintStones(geometry, picture);
    const { last, squares, marks = [], lines = [], glows = [] } = picture;
    const lit = [...lines, ...glows].flatMap(({ kind, points }) =>
      points.map((point) => {
        const glow = squares ? shapes.square(0.04) : svg("circle", { r: 0.51 });
        return shapes.at(geometry.spot(point), `glow ${kind}`, glow);
      }),
    );
    const lastSquare =
      last && squares ? [shapes.at(geometry.spot(last), "last", shapes.square(0.06))] : [];
    // A stroke would hide part of an X or O, and be hidden by stones.
    const strokes = lines.map((line) => shapes.stroke(geometry, line));
    this.#under.replaceChildren(
      ...(squares ? [shapes.paper(geometry), ...lastSquare, ...lit, ...strokes] : lit),
      ...layers.shade(geometry, picture),
    );
    this.#over.replaceChildren(
      ...(squares ? [] : strokes),
      ...marks.map(({ point, kind }) =>
        shapes.at(geometry.spot(point), `mark ${kind}`, ...shapes.MARKS[kind]()),
      ),
      ...stoneLabels(geometry, picture),
      ...layers.textLabels(geometry, picture),
      ...layers.candidateMoves(geometry, picture),
      ...layers.ghostStones(geometry, picture),
    );
  }

  /**
   * @param {Geometry} geometry
   * @param {Picture} picture
   * @param {Aim} aim
   */
  paintAim(geometry, picture, { hover, cursor, preview }) {
    const { ghost, stones, squares, marks = [], ghosts = [] } = picture;
    const drawn = [];
    const target = preview ?? cursor ?? hover;
    const covered = [...stones, ...marks, ...ghosts];
    if (target && ghost && !covered.some(({ point }) => point === target)) {
      const kind = preview ? "ghost firm" : "ghost";
      drawn.push(shapes.at(geometry.spot(target), kind, shapes.piece(ghost, squares)));
    }
    if (preview) {
      const ring = squares ? shapes.square(0.05) : svg("circle", { r: 0.48 });
      drawn.push(shapes.at(geometry.spot(preview), "preview", ring));
    }
    if (cursor) drawn.push(shapes.at(geometry.spot(cursor), "cursor", ...shapes.brackets()));
    this.#aim.replaceChildren(...drawn);
    this.#crosshair.replaceChildren(
      ...(preview ? [shapes.crosshair(geometry, geometry.spot(preview))] : []),
    );
  }

  /**
   * @param {Geometry} geometry
   * @param {Picture} picture
   */
  #paintStones(geometry, { stones, squares }) {
    const wanted = new Map(stones.map((stone) => [`${stone.color} ${stone.point}`, stone]));
    for (const [key, element] of this.#placed) {
      if (wanted.has(key)) continue;
      element.remove();
      this.#placed.delete(key);
    }
    for (const [key, { point, color }] of wanted) {
      if (this.#placed.has(key)) continue;
      const kind = this.#fresh ? "stone" : "stone landing";
      const element = shapes.at(geometry.spot(point), kind, shapes.piece(color, squares));
      this.#placed.set(key, this.#stones.appendChild(element));
    }
    this.#fresh = false;
  }
}

/**
 * Move numbers, and the mark on the last stone: a dot, or a ring when a number needs the room.
 *
 * @param {Geometry} geometry
 * @param {Picture} picture
 */
function stoneLabels(geometry, { stones, squares, last, labels: written = [] }) {
  return stones.flatMap(({ point, color, number }) => {
    const isLabelled = written.some((label) => label.point === point);
    const spot = geometry.spot(point);
    const labels = [];
    if (number && !isLabelled) {
      labels.push(shapes.at(spot, `number ${color}`, shapes.numeral(number, squares)));
    }
    if (point === last && !squares) {
      const mark = svg("circle", number || isLabelled ? { class: "ring", r: 0.39 } : { r: 0.13 });
      labels.push(shapes.at(spot, "last", mark));
    }
    return labels;
  });
}
