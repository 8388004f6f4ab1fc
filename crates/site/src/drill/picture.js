// Turns a drill's snapshot into a picture for <wuziqi-board>.

import { pictureOf } from "../board/picture.js";
import { setting } from "../layout/settings.js";

/** @import { Picture } from "../board/board.js" */
/** @import { DrillSnapshot } from "./messages.js" */

/**
 * @param {DrillSnapshot} snapshot
 * @param {DOMStringMap} names what screen readers call `black`, `white` and `forbidden`
 * @param {string[][]} faults the lines that make the point just tried forbidden
 * @returns {Picture}
 */
export function drillPicture(snapshot, names, faults) {
  const { marks, lines, ...picture } = pictureOf(snapshot);
  // Two sets of numbers at once could not be told apart.
  const numbered = setting("numbers") && snapshot.line.length === 0;
  for (const mark of marks) mark.label = names.forbidden;
  for (const point of snapshot.hints) marks.push({ point, kind: "hint" });
  for (const points of faults) lines.push({ kind: "fault", points });
  return {
    ...picture,
    marks,
    lines,
    stones: snapshot.stones.map(({ point, color, number }) => ({
      point,
      color,
      number: numbered && number ? number : undefined,
      label: names[color],
    })),
    last: snapshot.last,
    glows: snapshot.lit.map((points) => ({ points, kind: "threat" })),
    ghosts: snapshot.line.map(({ point, color, number }) => ({
      point,
      color,
      number: number ?? 0,
    })),
    ghost: snapshot.actions.place ? snapshot.learner : null,
  };
}
