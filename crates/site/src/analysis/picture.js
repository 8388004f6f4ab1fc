// Turns a study and what the engine says about it into a picture for <wuziqi-board>.

import { pictureOf } from "../board/picture.js";
import { setting } from "../layout/settings.js";

/** @import { Layers } from "../board/layers.js" */
/** @import { StudyPhrases, StudyView } from "./messages.js" */

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/**
 * @param {StudyView} study
 * @param {StudyPhrases} phrases
 * @param {Pick<Layers, "ghosts" | "candidates" | "labels">} overlay the engine's
 * @param {import("../explorer/explorer.js").BookOverlay} books
 */
export function pictureOfStudy(study, phrases, overlay, books) {
  const { ghosts = [], candidates = [], labels: proven = [] } = overlay;
  const { diagram, words } = study;
  const picture = pictureOf(diagram);
  const numbered = setting("numbers");
  for (const mark of picture.marks) mark.label = phrases.forbidden;
  picture.stones = diagram.stones.map(({ point, color, number }) => ({
    point,
    color,
    number: numbered && number && ghosts.length === 0 ? number : undefined,
    label: words.colors[color === "black" ? 0 : 1],
  }));
  const last = study.line[study.depth - 1]?.played;
  picture.last = last === "pass" ? null : last;
  picture.ghost = study.can.play ? study.turn : null;
  if (ghosts.length > 0) return { ...picture, ghosts };

  const advised = new Set(candidates.map(({ point }) => point));
  const labels = [...proven];
  const isBare = (/** @type {string} */ point) =>
    point !== "pass" && !advised.has(point) && !labels.some((label) => label.point === point);
  for (const label of [...study.labels, ...books.labels])
    if (isBare(label.point)) labels.push(label);
  // A record's own labels may use the same letters for something else.
  const letters = study.labels.length + books.labels.length > 0 ? "" : LETTERS;
  for (const [index, point] of study.next.length > 1 ? study.next.entries() : []) {
    const text = letters.charAt(index);
    if (!isBare(point)) continue;
    if (text) labels.push({ point, text });
    else picture.marks.push({ point, kind: "dot", label: phrases.next_move });
  }
  for (const point of new Set(books.moves)) {
    if (isBare(point) && !study.next.includes(point))
      picture.marks.push({ point, kind: "dot", label: phrases.next_move });
  }
  return { ...picture, labels, candidates };
}
