// Generated from the Rust messages by `UPDATE_TYPES=1 cargo test -p wuziqi-site committed_types`.
import type { Diagram } from "../board/messages.js";
import type { PlayedMove } from "../board/messages.js";
import type { GameId } from "../play/messages.js";
import type { Refusal } from "../play/messages.js";

/**
 * A move and the play that is expected to follow it.
 */
export type AdvisedLine = { moves: Array<PlayedMove>,
/**
 * Of the side to move, from 0 to 1. Another engine may give none.
 */
chance: number | null,
/**
 * That the search sees the game end, if it does.
 */
outlook: string | null, };

/**
 * What is proven of a move.
 */
export type DefendedPoint = { point: string, state: 'holds' | 'loses' | 'unknown',
/**
 * The moves that the winner then needs, or a sign for the state.
 */
text: string, label: string, };

/**
 * Each but the last is about the position that was last sent.
 */
export type EngineMessage = { "type": "advice", lines: Array<AdvisedLine>, depth: number, is_final: boolean, summary: string, } | { "type": "finding", verdict: WinVerdict, line: Array<PlayedMove>, words: string, } | { "type": "defences", points: Array<DefendedPoint>, is_final: boolean, summary: string, } | { "type": "proven", line: Array<boolean | null>, next: Array<[string, boolean]>, } | { "type": "survey", is_running: boolean, words: string, };

/**
 * How the engine works on an analysis board.
 */
export type EngineSettings = { lines: number, threads: number,
/**
 * In megabytes.
 */
hash: number,
/**
 * For one position; null for no limit.
 */
seconds: number | null,
/**
 * The name of another engine, or nothing.
 */
engine: string, };

/**
 * A move of the line, and the others that the tree has in its place.
 */
export type LineMove = {
/**
 * `!`, `?!` and so on, or nothing.
 */
mark: string, has_comment: boolean,
/**
 * The first moves of the first few others.
 */
variations: Array<Array<string>>,
/**
 * How many others are not listed.
 */
unlisted: number, color: 'black' | 'white',
/**
 * A point, or `pass`.
 */
played: string, };

/**
 * What is written about a player.
 */
export type PlayerWords = { name: string, detail: string, };

/**
 * A short text that the record puts on a point.
 */
export type PointLabel = { point: string, text: string, };

/**
 * A rule set that nothing has checked yet, written like the flags of the same names.
 */
export type RulesForm = { size: string, rule: string, connect: string, };

/**
 * What can be done on an analysis board now.
 */
export type StudyActions = {
/**
 * The game on the board can go on, so the engine has something to say.
 */
play: boolean, pass: boolean, promote: boolean, delete: boolean,
/**
 * An edit can be undone.
 */
restore: boolean, redo: boolean,
/**
 * It can become a study: it is not in the library, or is there as a game.
 */
save: boolean,
/**
 * It is an unfinished game that was played here.
 */
resume: boolean, };

/**
 * Something that is done on an analysis board.
 */
export type StudyCommand = { "type": "play", played: string, } | { "type": "step", step: StudyStep, } | { "type": "go", moves: Array<string>, } | { "type": "add-line", moves: Array<string>, } | { "type": "comment", moves: Array<string>, text: string, } | { "type": "rename", title: string, } | { "type": "label", point: string, text: string, } | { "type": "mark", signs: string, } | { "type": "transform", how: Transform, } | { "type": "repertoire", color: 'black' | 'white', with_variations: boolean, } | { "type": "promote" } | { "type": "delete" } | { "type": "restore", revision?: number, } | { "type": "redo" } | { "type": "versions" } | { "type": "save" } | { "type": "open", rules: RulesForm, position: string, } | { "type": "paste", text: string, } | { "type": "engine", on: boolean, } | { "type": "settings", settings: EngineSettings, } | { "type": "exclude", points: Array<string>, } | { "type": "find-win" } | { "type": "keep-going" } | { "type": "stop" } | { "type": "balance", is_pair: boolean, } | { "type": "defences", on: boolean, } | { "type": "survey", on: boolean, };

/**
 * A message from an analysis board's socket.
 */
export type StudyMessage = { "type": "study", study: StudyView, occasion: StudyOccasion, } | { "type": "refused", refusal: Refusal | null, reason: string, } | { "type": "versions", versions: Array<StudyVersion>, } | EngineMessage;

/**
 * Why a study is sent.
 */
export type StudyOccasion = "connected" | "changed" | "replaced" | "saved" | "edited";

/**
 * What the page says by itself, without a message from the server.
 */
export type StudyPhrases = { pass: string, forbidden: string, offline: string, off_board: string, main_line: string, has_comment: string, next_move: string, solving: string, too_long: string, saving: string, finish_set_up: string, balancing: string, excluded: string, copied: string,
/**
 * The sign of a move that is proven to win, and its name. Then the same for one that loses.
 */
wins: [string, string], loses: [string, string],
/**
 * The longest command, in bytes.
 */
max_bytes: number, };

/**
 * A way through the tree.
 */
export type StudyStep = "first" | "back" | "forward" | "last" | "previous-variation" | "next-variation";

/**
 * A study as it once was.
 */
export type StudyVersion = { revision: number,
/**
 * Milliseconds since 1970.
 */
saved_at: number,
/**
 * How many moves it has, in words.
 */
moves: string, };

/**
 * An analysis board at one moment.
 */
export type StudyView = {
/**
 * Where the page is found again.
 */
address: string,
/**
 * Its number in the library, if it is there.
 */
id: GameId | null,
/**
 * Where it is downloaded, saved or not.
 */
export: string, rules: RulesForm,
/**
 * What is on the board, as the command line writes it.
 */
position: string, diagram: Diagram,
/**
 * The colour that moves next, or would if the game were not over.
 */
turn: 'black' | 'white',
/**
 * The line that is being followed, from the first move to its end.
 */
line: Array<LineMove>,
/**
 * How many of its moves are on the board.
 */
depth: number,
/**
 * How many of its moves are those of the main line.
 */
main_moves: number,
/**
 * Every move that the tree has next, the main one first.
 */
next: Array<string>, comment: string, labels: Array<PointLabel>, title: string, can: StudyActions, words: StudyWords, };

/**
 * What is written beside an analysis board.
 */
export type StudyWords = {
/**
 * Whose turn it is, or how the game on the board ended.
 */
status: string,
/**
 * How it ended, why a line did not win, or which move of the record is illegal.
 */
remark: string | null,
/**
 * The last move as a sentence.
 */
last_move: string | null, rules: string, rules_in_brief: string,
/**
 * The names of Black and White as colours.
 */
colors: [string, string],
/**
 * Black's player and White's, if the record names either.
 */
players: [PlayerWords, PlayerWords] | null,
/**
 * The record's date, event, result and opening.
 */
about: string,
/**
 * What the last command deleted, or assumed about a pasted record.
 */
notice: string | null,
/**
 * Whether changes are in the library.
 */
saving: string | null, is_unsaved: boolean,
/**
 * Whether every change is on the disk.
 */
is_saved: boolean, };

/**
 * A way to move every stone of a record.
 */
export type Transform = "rotate" | "mirror" | "left" | "right" | "up" | "down";

/**
 * Whether the side to move has a forced win.
 */
export type WinVerdict = "win" | "loss" | "draw" | "no-win" | "no-threats" | "unknown" | "even";
