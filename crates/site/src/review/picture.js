// Turns a scene of a review into a picture for <wuziqi-board>.

import { pictureOf } from "../board/picture.js";
import { setting } from "../layout/settings.js";

/** @import { Color, Picture } from "../board/board.js" */
/** @import { ReviewedGame, ReviewScene } from "./messages.js" */

/**
 * The colour to move after so many moves, which may be more than the game has.
 *
 * @param {ReviewedGame} game
 * @param {number} played
 * @returns {Color}
 */
export function turnAt({ moves, origin }, played) {
  const blackBegins = moves[0] ? moves[0].color === "black" : !origin.includes("turn:white");
  return blackBegins === (played % 2 === 0) ? "black" : "white";
}

/**
 * @param {ReviewedGame} game
 * @param {ReviewScene} scene
 * @param {string | undefined} rejected the move that was played instead of what the scene shows
 * @param {DOMStringMap} names what screen readers call `black`, `white` and `forbidden`
 * @returns {Picture}
 */
export function scenePicture(game, scene, rejected, names) {
  const { end, moves, forbidden } = game;
  const stones = end.stones.filter(({ number }) => (number ?? 0) <= scene.ply);
  const earlier = { ...end, forbidden: forbidden[scene.ply] ?? [], near_win: null, result: null };
  const { marks, ...picture } = pictureOf(scene.ply < moves.length ? earlier : end);
  const ghosts = scene.line
    .slice(0, scene.shown)
    .map((point, index) => ({ point, color: turnAt(game, scene.ply + index), number: index + 1 }))
    .filter(({ point }) => point !== "pass");
  const occupied = new Set([...stones, ...ghosts].map(({ point }) => point));

  for (const mark of marks) mark.label = names.forbidden;
  for (const point of scene.holds) marks.push({ point, kind: "good" });
  if (rejected && rejected !== "pass") marks.push({ point: rejected, kind: "bad" });
  // A foul's lines all hold its point, which is the one that is empty when the line is played out.
  const banned = scene.foul.filter((point) => !occupied.has(point));
  if (new Set(banned).size === 1) marks.push({ point: banned[0] ?? "", kind: "forbidden" });
  const isMade = scene.threat.every((point) => occupied.has(point));
  const last = moves[scene.ply - 1]?.played;
  return {
    ...picture,
    stones: stones.map(({ point, color, number }) => ({
      point,
      color,
      number: setting("numbers") && ghosts.length === 0 && number ? number : undefined,
      label: names[color],
    })),
    last: last === "pass" ? null : last,
    marks: marks.filter(({ point }) => !occupied.has(point)),
    ghosts,
    glows: [
      // A five is lit as the winning line.
      { kind: "threat", points: isMade && picture.lines.length === 0 ? scene.threat : [] },
      { kind: "fault", points: scene.foul.filter((point) => isMade && occupied.has(point)) },
    ],
  };
}
