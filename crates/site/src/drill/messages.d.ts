// Generated from the Rust messages by `UPDATE_TYPES=1 cargo test -p wuziqi-site committed_types`.
import type { Forbidden } from "../board/messages.js";
import type { GameResult } from "../board/messages.js";
import type { Grid } from "../board/messages.js";
import type { NearWin } from "../board/messages.js";
import type { Stone } from "../board/messages.js";
import type { Refusal } from "../play/messages.js";

/**
 * The commands that make sense now.
 */
export type DrillActions = { place: boolean, undo: boolean, hint: boolean, solution: boolean, retry: boolean, };

/**
 * Something that a learner does.
 */
export type DrillCommand = { "type": "place", point: string, } | { "type": "undo" } | { "type": "hint" } | { "type": "solution" } | { "type": "retry" };

/**
 * A message from a drill's socket.
 */
export type DrillMessage = { "type": "drill", snapshot: DrillSnapshot, headline: string, remark: string,
/**
 * Only for a puzzle.
 */
score: PuzzleScore | null, } | { "type": "refused", refusal: Refusal, reason: string, };

/**
 * A drill at one moment.
 */
export type DrillSnapshot = { goal: Goal, learner: 'black' | 'white', grid: Grid,
/**
 * Only those placed in the drill have numbers.
 */
stones: Array<Stone>, last: string | null, forbidden: Array<Forbidden>, near_win: NearWin | null, result: GameResult | null, standing: Standing, solved: boolean, thinking: boolean,
/**
 * Play that is shown and not made, numbered from 1: a refutation, a threat or the solution.
 */
line: Array<Stone>,
/**
 * The points that a hint or the solution names.
 */
hints: string[],
/**
 * The stones of each line that the words speak of.
 */
lit: string[][], actions: DrillActions, };

/**
 * The query that describes a drill. The first four are written as on the command line.
 */
export type DrillStart = { size?: string, rule?: string, connect?: string, position: string, goal: Goal,
/**
 * Moves run together: the proven line of a win, every defence, or the best move.
 */
answer?: string,
/**
 * A move to try at once.
 */
first?: string,
/**
 * The number of the game whose review the position comes from.
 */
game?: string, };

/**
 * What the side to move is asked to do in a drill.
 */
export type Goal = "win" | "defend" | "improve" | "refute";

/**
 * The learner's progress, in their language.
 */
export type PuzzleScore = { grade: string,
/**
 * The way to the next grade, from 0 to 4.
 */
steps: number, rating: string, tally: string,
/**
 * The puzzle's themes and rating, once the attempt is settled.
 */
about: string,
/**
 * That this puzzle comes back, or that progress is not being saved.
 */
note: string, };

/**
 * What is known about the learner's last move.
 */
export type Standing = "untried" | "proven" | "refuted" | "drawn" | "holds" | "unproven";
