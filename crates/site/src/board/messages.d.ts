// Generated from the Rust messages by `UPDATE_TYPES=1 cargo test -p wuziqi-site committed_types`.

/**
 * How a board is drawn.
 */
export type BoardStyle = "stones" | "marks";

/**
 * All that is drawn of a position.
 */
export type Diagram = { grid: Grid, stones: Array<Stone>, forbidden: Array<Forbidden>, near_win: NearWin | null, result: GameResult | null, };

/**
 * What ended a game.
 */
export type Ending = "line" | "foul" | "resignation" | "timeout" | "board-full" | "both-passed" | "agreement" | "abandonment";

/**
 * A point that is forbidden to one colour.
 */
export type Forbidden = { point: string, color: 'black' | 'white', foul: 'overline' | 'double-four' | 'double-three',
/**
 * The stones of each line that causes the foul, in order, the point included.
 */
lines: string[][], };

/**
 * How the game ended.
 */
export type GameResult = {
/**
 * None for a draw.
 */
winner: 'black' | 'white' | null, ending: Ending,
/**
 * The winning line from end to end, if there is one.
 */
line: string[], };

/**
 * The empty board.
 */
export type Grid = { width: number, height: number, style: BoardStyle, stars: string[], };

/**
 * A line that is long enough and still does not win.
 */
export type NearWin = { reason: NearWinReason, points: string[], };

/**
 * Why a line does not win.
 */
export type NearWinReason = "overline" | "blocked";

/**
 * A line of the move log.
 */
export type PlayedMove = { color: 'black' | 'white',
/**
 * A point, or `pass`.
 */
played: string, };

/**
 * A stone on the board.
 */
export type Stone = { point: string, color: 'black' | 'white',
/**
 * The move that placed it, counted from 1; none for a set-up stone.
 */
number: number | null, };
