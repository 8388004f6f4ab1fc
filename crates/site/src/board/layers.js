// What a page can lay over a position to talk about it. css/board-layers.css has the colours.

import { svg } from "../layout/dom.js";
import * as shapes from "./shapes.js";

/** @import { Geometry } from "./geometry.js" */
/** @import { Color, Picture } from "./board.js" */

/**
 * @typedef {object} Layers
 * @property {{ point: string, color: Color, number?: number }[]} [ghosts] faint stones: a line not yet played
 * @property {{ point: string, text: string, best?: boolean, label?: string }[]} [candidates] moves with a short figure
 * @property {Label[]} [labels] a few characters on a point, empty or not
 * @property {string[] | null} [allowed] the points that may be played; the others are shaded
 */

/** @typedef {{ point: string, text: string, kind?: string, label?: string }} Label `kind` is its class. */

/** Longer labels are cut short on the board, and whole only for screen readers. */
const LABEL_CHARACTERS = 4;

/**
 * @param {Geometry} geometry
 * @param {Picture} picture
 */
export function ghostStones(geometry, { ghosts = [], squares }) {
  return ghosts.map(({ point, color, number }) => {
    const parts = [shapes.piece(color, squares)];
    if (number === 1 && !squares) parts.push(svg("circle", { class: "first", r: 0.465 }));
    if (number) parts.push(svg("g", { class: `number ${color}` }, shapes.numeral(number, squares)));
    return shapes.at(geometry.spot(point), "unplayed", ...parts);
  });
}

/**
 * @param {Geometry} geometry
 * @param {Picture} picture
 */
export function candidateMoves(geometry, { candidates = [] }) {
  return candidates.map(({ point, text, best }) => {
    const kind = best ? "candidate best" : "candidate";
    // A tag, since a disc would read as a stone.
    const tag = svg("rect", { x: -0.46, y: -0.3, width: 0.92, height: 0.6, rx: 0.14 });
    return shapes.at(geometry.spot(point), kind, tag, inscription(text, 0.37));
  });
}

/**
 * @param {Geometry} geometry
 * @param {Picture} picture
 */
export function textLabels(geometry, { labels = [], stones, squares }) {
  const colors = new Map(stones.map(({ point, color }) => [point, color]));
  return labels.map(({ point, text, kind = "" }) => {
    const stone = squares ? undefined : colors.get(point);
    const ground = stone ? [] : [svg("circle", { r: 0.38 })];
    const shown = [...text].slice(0, LABEL_CHARACTERS).join("");
    return shapes.at(geometry.spot(point), `label ${stone ?? kind}`, ...ground, inscription(shown));
  });
}

/**
 * @param {Geometry} geometry
 * @param {Picture} picture
 */
export function shade(geometry, { allowed, width, height }) {
  if (!allowed) return [];
  const spots = allowed.map((point) => geometry.spot(point));
  const holes = spots.map(({ x, y }) => `M${x - 0.5} ${y - 0.5}h1v1h-1z`).join("");
  // It reaches past the rim, whatever that is, and the board's corners clip it.
  const whole = `M-9 -9H${width + 9}V${height + 9}H-9z`;
  return [svg("path", { class: "barred", d: whole + holes })];
}

/**
 * Text as large as fits on a stone.
 *
 * @param {string} text
 * @param {number} largest font size, in cells
 */
function inscription(text, largest = 0.48) {
  const wide = text.match(/[\u2e80-\uffff]/g)?.length ?? 0;
  const ems = 0.62 * (text.length - wide) + wide;
  return svg("text", { "font-size": Math.min(largest, 0.72 / ems), ...shapes.CENTERED }, text);
}
