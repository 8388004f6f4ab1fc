// The SVG shapes of a board. Colours and line widths are in the style sheets.

import { svg } from "../layout/dom.js";

/** @import { Geometry, Spot } from "./geometry.js" */
/** @import { Color, Line } from "./board.js" */

/** Centres digits on their y. `dominant-baseline` is rounded too coarsely at these font sizes. */
export const CENTERED = { dy: "0.35em" };

/** @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, index) => index);

/** The gradients that shade stones. Filters would look alike and cost far more to paint. */
export function shading() {
  /**
   * @param {string} id
   * @param {Record<string, number>} light
   * @param {number[]} offsets
   */
  const gradient = (id, light, offsets) =>
    svg("radialGradient", { id, ...light }, ...offsets.map((offset) => svg("stop", { offset })));
  return svg(
    "defs",
    {},
    gradient("shade-black", { cx: 0.36, cy: 0.3, r: 0.72 }, [0, 0.42, 1]),
    gradient("shade-white", { cx: 0.38, cy: 0.32, r: 0.76 }, [0, 0.55, 1]),
    gradient("shade-shadow", {}, [0.72, 1]),
  );
}

/**
 * @param {Spot} spot
 * @param {string} className
 * @param {SVGElement[]} children
 */
export function at({ x, y }, className, ...children) {
  return svg("g", { class: className, transform: `translate(${x} ${y})` }, ...children);
}

/**
 * @param {Geometry} geometry
 * @param {Spot[]} stars
 */
export function grid({ width, height, squares, cell }, stars) {
  // Squares have their lines between the points, so there is one more each way.
  const start = squares ? -0.5 : 0;
  const [across, up] = squares ? [width, height] : [width - 1, height - 1];
  const columns = range(across - 1).map((index) => `M${start + index + 1} ${start}v${up}`);
  const rows = range(up - 1).map((index) => `M${start} ${start + index + 1}h${across}`);
  const r = Math.min(Math.max(0.09, 2 / cell), 4.5 / cell);
  return [
    svg("rect", { class: "edge", x: start, y: start, width: across, height: up }),
    svg("path", { class: "rules", d: [...columns, ...rows].join("") }),
    ...stars.map(({ x, y }) => svg("circle", { class: "star", cx: x, cy: y, r })),
  ];
}

/**
 * The pale ground on which X and O stand out.
 *
 * @param {Geometry} geometry
 */
export function paper({ width, height }) {
  return svg("rect", { class: "paper", x: -0.5, y: -0.5, width, height });
}

/** @param {Geometry} geometry */
export function coordinates(geometry) {
  const { width, height, cell, rim, labelled } = geometry;
  if (!labelled) return [];
  const isNarrow = rim !== geometry.farRim;
  const out = 0.5 + (isNarrow ? rim / 2 - 0.5 : rim - 13) / cell;
  const em = (isNarrow ? Math.min(10, cell * 0.75) : Math.min(12.5, cell * 0.6)) / cell;
  const size = { "font-size": em, ...CENTERED };
  /** @param {number} x */
  const column = (x) => {
    const [name, y] = [geometry.columnName(x), height - 1 + out - 1 / cell];
    if (name !== "l") return svg("text", { x, y, ...size }, name);
    // Most fonts draw l as a bar, which reads as 1. This one has a loop and a tail.
    const d = "M-.24 .2C.2-.05 .26-.46 .05-.46C-.16-.46-.2 .36 .06 .36Q.17 .36 .25 .22";
    return svg("path", { class: "ell", d, transform: `translate(${x} ${y}) scale(${em})` });
  };
  return [
    ...range(width).map(column),
    ...range(height).map((y) => svg("text", { x: -out, y, ...size }, geometry.rowName(y))),
  ];
}

/** @param {number} reach from the middle to the end of each arm, across and up */
function cross(reach) {
  const span = 2 * reach;
  return svg("path", { d: `M${-reach} ${-reach}l${span} ${span}m0 ${-span}l${-span} ${span}` });
}

/**
 * A stone, or the X or O that stands for it, around the origin.
 *
 * @param {Color} color
 * @param {boolean} squares
 */
export function piece(color, squares) {
  if (squares) {
    const sign = color === "black" ? cross(0.23) : svg("circle", { r: 0.26 });
    return svg("g", { class: `piece sign ${color}` }, sign);
  }
  return svg(
    "g",
    { class: `piece disc ${color}` },
    svg("circle", { class: "shadow", cx: 0.035, cy: 0.06, r: 0.53 }),
    svg("circle", { class: "body", r: 0.465 }),
  );
}

/**
 * A move number. An X or O is too thin to carry one, so there it sits in the square's corner.
 *
 * @param {number} number
 * @param {boolean} squares
 */
export function numeral(number, squares) {
  const onStone = { "font-size": number < 100 ? 0.44 : 0.36 };
  const inCorner = { "font-size": 0.26, x: -0.46, y: -0.35 };
  return svg("text", { ...(squares ? inCorner : onStone), ...CENTERED }, `${number}`);
}

/** @param {number} inset from the edge of the cell */
export function square(inset) {
  const side = 1 - 2 * inset;
  return svg("rect", { x: inset - 0.5, y: inset - 0.5, width: side, height: side, rx: 0.08 });
}

export const MARKS = {
  forbidden: () => [cross(0.17)],
  hint: () => [svg("circle", { r: 0.4 }), svg("circle", { class: "core", r: 0.12 })],
  good: () => [svg("circle", { r: 0.27 }), svg("path", { d: "M-.12 .01l.08 .09l.16 -.19" })],
  bad: () => [svg("circle", { r: 0.27 }), cross(0.1)],
  threat: () => [svg("polygon", { points: "0,-.26 .25,.18 -.25,.18" })],
  dot: () => [svg("circle", { r: 0.15 })],
};

/** Four corners around a point, which leave the stone in view. */
export function brackets() {
  const d = "M-.5-.24V-.5h.26M.24-.5H.5v.26M.5.24V.5H.24M-.24.5H-.5V.24";
  return [svg("path", { class: "halo", d }), svg("path", { d })];
}

/**
 * Lines through a point to the edges of the board, visible around the finger that covers it.
 *
 * @param {Geometry} geometry
 * @param {Spot} spot
 */
export function crosshair({ width, height, squares }, { x, y }) {
  const past = squares ? 0.5 : 0;
  const d = `M${-past} ${y}H${width - 1 + past}M${x} ${-past}V${height - 1 + past}`;
  return svg("path", { class: "crosshair", d });
}

/**
 * A stroke over a straight run of points, from one end to the other.
 *
 * @param {Geometry} geometry
 * @param {Line} line
 */
export function stroke(geometry, { kind, points }) {
  const spots = points.map((point) => geometry.spot(point));
  const path = spots.sort((a, b) => a.x - b.x || a.y - b.y).map(({ x, y }) => `${x},${y}`);
  return svg("polyline", { class: `line ${kind}`, points: path.join(" ") });
}
