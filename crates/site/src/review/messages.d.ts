// Generated from the Rust messages by `UPDATE_TYPES=1 cargo test -p wuziqi-site committed_types`.
import type { Diagram } from "../board/messages.js";
import type { Forbidden } from "../board/messages.js";
import type { PlayedMove } from "../board/messages.js";
import type { Goal } from "../drill/messages.js";
import type { GameId } from "../play/messages.js";

/**
 * What a review says of one move.
 */
export type MoveNote = {
/**
 * The number of moves before it.
 */
ply: number, mark: ReviewMark | null, mark_name: string | null, headline: string, sentences: Array<ReviewSentence>,
/**
 * The sentence whose scene is drawn first; without one the move is simply shown as played.
 */
leading: number | null,
/**
 * What "Try again" asks for.
 */
goal: Goal,
/**
 * The proven line, the defences or the best move, run together, for the drill's hints.
 */
answer: string | null, };

/**
 * What was wrong with a move.
 */
export type ReviewMark = "inaccuracy" | "mistake" | "blunder" | "missed-win";

/**
 * A message from a review's socket.
 */
export type ReviewMessage = { "type": "review",
/**
 * Black's chance before the first move and after each; null where it is not yet known.
 */
chances: Array<number | null>,
/**
 * The moves of which there is something new to say.
 */
notes: Array<MoveNote>,
/**
 * The moves that decided the game, each as the number of moves before it.
 */
moments: Array<number>,
/**
 * The one of them to show first, once the first pass is complete.
 */
main_moment: number | null,
/**
 * What to say if the first pass is complete and found no moment.
 */
summary: string | null,
/**
 * Null once the review is final.
 */
progress: ReviewProgress | null, };

/**
 * How far the first pass has got, and then the deepening.
 */
export type ReviewProgress = { is_complete: boolean, done: number, total: number, words: string, };

/**
 * A position of the game, and what is laid over it.
 */
export type ReviewScene = {
/**
 * How many of the game's moves are on the board.
 */
ply: number,
/**
 * Play from there, starting with the side to move.
 */
line: string[],
/**
 * How much of the line makes its point.
 */
shown: number,
/**
 * The stones of the threat, some of which may be in the line.
 */
threat: string[],
/**
 * The lines that make a point forbidden, with that point.
 */
foul: string[],
/**
 * The defences.
 */
holds: string[], };

/**
 * Words, and the picture that goes with them.
 */
export type ReviewSentence = { text: string, scene: ReviewScene,
/**
 * The name of each move of the scene's line.
 */
names: Array<string>, };

/**
 * What the page needs of a game to draw any of its positions, and to name one to a drill.
 */
export type ReviewedGame = { id: GameId, size: string, rule: string, connect: string,
/**
 * The set-up stones as text, to which moves can be appended.
 */
origin: string, moves: Array<PlayedMove>,
/**
 * The last position.
 */
end: Diagram,
/**
 * The forbidden points before each move.
 */
forbidden: Array<Array<Forbidden>>, };
