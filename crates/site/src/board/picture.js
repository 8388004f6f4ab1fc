// Turns what the server says about a position into a picture for <wuziqi-board>.

/** @import { Line, Picture } from "./board.js" */
/** @import { Diagram } from "./messages.js" */

/**
 * @param {Diagram} diagram a snapshot will do
 * @returns {Required<Pick<Picture, "marks" | "lines">> & Picture}
 */
export function pictureOf({ grid, stones, forbidden, near_win, result }) {
  /** @type {Line[]} */
  const lines = [];
  if (result?.line.length) lines.push({ kind: "win", points: result.line });
  else if (near_win) lines.push({ kind: "fault", points: near_win.points });
  return {
    width: grid.width,
    height: grid.height,
    squares: grid.style === "marks",
    stars: grid.stars,
    stones: stones.map(({ point, color }) => ({ point, color })),
    marks: forbidden.map(({ point }) => ({ point, kind: "forbidden" })),
    lines,
  };
}
