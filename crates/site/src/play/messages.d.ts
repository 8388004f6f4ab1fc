// Generated from the Rust messages by `UPDATE_TYPES=1 cargo test -p wuziqi-site committed_types`.
import type { Forbidden } from "../board/messages.js";
import type { GameResult } from "../board/messages.js";
import type { Grid } from "../board/messages.js";
import type { NearWin } from "../board/messages.js";
import type { PlayedMove } from "../board/messages.js";
import type { Stone } from "../board/messages.js";

/**
 * The commands that make sense now.
 */
export type Actions = { place: boolean,
/**
 * Making one of the choices of an opening's step.
 */
choose: boolean, pass: boolean, undo: boolean, redo: boolean, hint: boolean, move_now: boolean, resign: boolean, offer_draw: boolean,
/**
 * Accepting or declining a draw.
 */
answer_draw: boolean, play_again: boolean, };

export type ChatLine = {
/**
 * Counts the room's lines from 1.
 */
number: number, name: PlainText, text: PlainText, is_yours: boolean, };

/**
 * Something that a player does.
 */
export type Command = { "type": "place", point: string, } | { "type": "pass" } | { "type": "choose", choice: string, } | { "type": "undo" } | { "type": "redo" } | { "type": "hint" } | { "type": "move-now" } | { "type": "unrate" } | { "type": "resign" } | { "type": "offer-draw" } | { "type": "accept-draw" } | { "type": "decline-draw" } | { "type": "play-again" } | { "type": "play-level", level: string, };

/**
 * How another engine has failed.
 */
export type EngineFault = "engine-unknown" | "engine-hung" | "engine-crashed" | "engine-cheated";

/**
 * The number of a game in the library. It is never given to another.
 */
export type GameId = number;

/**
 * Why a hint is good. All that speaks of forced play has been proven by the solver.
 */
export type HintReason = { "type": "wins" } | { "type": "forces-win", threat: Threat | null, } | { "type": "blocks", threat: Threat, } | { "type": "lost" } | { "type": "prevents", point: string, } | { "type": "makes", threat: Threat, } | { "type": "holds-draw" } | { "type": "denies", threat: Threat, } | { "type": "prepares", point: string, threat: Threat, } | { "type": "estimate" };

/**
 * Something that has just happened and does not show on the board.
 */
export type Notice = "draw-declined" | "undo-declined" | "rematch-declined" | "search-failed" | EngineFault;

/**
 * Something that a player did in a step.
 */
export type OpeningAct = {
/**
 * The colour that this player holds now.
 */
by: 'black' | 'white', action: string, };

/**
 * A part of the board, by the side of a square around its centre.
 */
export type OpeningArea = { "type": "anywhere" } | { "type": "within", "side": number } | { "type": "outside", "side": number };

/**
 * One of renju's 26 openings.
 */
export type OpeningName = {
/**
 * From `D1` to `I13`.
 */
code: string, name: string, };

/**
 * Why the opening rule refuses a command.
 */
export type OpeningRefusal = { "cause": "not-in-area", area: OpeningArea, } | { "cause": "already-offered" } | { "cause": "symmetric", point: string, offer: string, } | { "cause": "not-offered" } | { "cause": "choose-first" } | { "cause": "no-such-choice" } | { "cause": "no-pass" } | { "cause": "not-ready" };

/**
 * How the game began, or is beginning.
 */
export type OpeningState = {
/**
 * What the seat whose turn it is has to do; none in normal play.
 */
step: OpeningStep | null,
/**
 * Everything that was done in the steps.
 */
log: Array<OpeningAct>, name: OpeningName | null, };

/**
 * One step of an opening.
 */
export type OpeningStep = { task: OpeningTask,
/**
 * The colour of the next stone, which need not be that of the seat that places it.
 */
stone: 'black' | 'white',
/**
 * Where that stone may go or be offered; none if on any empty point.
 */
allowed: string[] | null,
/**
 * The fifth moves that are on offer.
 */
offers: string[],
/**
 * How many there are to be, once that is settled.
 */
offer_count: number | null,
/**
 * What a `choose` command can name.
 */
choices: string[],
/**
 * The one of those that was suggested.
 */
hint: string | null, };

/**
 * What a step asks for.
 */
export type OpeningTask = { "type": "place", area: OpeningArea,
/**
 * How many stones this player has yet to place in a row.
 */
left: number,
/**
 * Whether the other player will then pick a colour.
 */
is_proposal: boolean, } | { "type": "choose" } | { "type": "count" } | { "type": "offer" } | { "type": "keep" };

/**
 * What the page says by itself, without a message from the table.
 */
export type Phrases = {
/**
 * Holds `{point}` where the point goes.
 */
place_at: string, pass: string, forbidden: string, off_board: string, taken_back: string, offline: string, no_picture: string, ask_restart: string, ask_close: string, ask_aid: string, ask_give_up: string, };

/**
 * A choice, and what its button says.
 */
export type Pick = { choice: string, label: string, };

/**
 * One line of somebody's words, which cannot steer a terminal or reorder the text around it.
 */
export type PlainText = string;

/**
 * How a game at the player's rank stands with their rating.
 */
export type RatedView = {
/**
 * False once an aid has been used.
 */
is_rated: boolean,
/**
 * Whether leaving it for another now would count as a loss.
 */
is_at_stake: boolean,
/**
 * The player's rating before it, and how many games that rests on.
 */
rating: number, games: number,
/**
 * Their rating once it has been counted.
 */
after: number | null, };

/**
 * Why a command changed nothing. Only its sender is told.
 */
export type Refusal = { "type": "occupied", point: string, } | { "type": "off-board" } | { "type": "forbidden" } & Forbidden | { "type": "opening" } & OpeningRefusal | { "type": "room" } & RoomRefusal | { "type": "game-over" } | { "type": "not-your-turn" } | { "type": "pass-not-allowed" } | { "type": "pass-too-early" } | { "type": "nothing-to-undo" } | { "type": "nothing-to-redo" } | { "type": "not-thinking" } | { "type": "draw-already-offered" } | { "type": "no-draw-offer" } | { "type": "not-playing" } | { "type": "no-computer" } | { "type": "rated" } | { "type": "table-closed" };

/**
 * The room's own commands that make sense now.
 */
export type RoomActions = { sit: boolean, say: boolean, answer_undo: boolean, claim: boolean, };

export type RoomPlayer = { name: PlainText, is_connected: boolean,
/**
 * The games won in this room.
 */
wins: number, };

/**
 * Why a room changed nothing.
 */
export type RoomRefusal = { "cause": "watching" } | { "cause": "seat-taken" } | { "cause": "no-opponent" } | { "cause": "not-free" } | { "cause": "not-in-room" } | { "cause": "stale" } | { "cause": "already-asked" } | { "cause": "no-undo-request" } | { "cause": "no-rematch-offer" } | { "cause": "game-not-over" } | { "cause": "cannot-claim" } | { "cause": "bad-name" } | { "cause": "bad-chat" } | { "cause": "chat-too-fast" } | { "cause": "muted" } | { "cause": "bad-id" } | { "cause": "offline" };

/**
 * A room as one person sees it.
 */
export type RoomView = {
/**
 * Grows with every change to the game.
 */
version: number,
/**
 * The colour that you hold now; none for a spectator.
 */
you: 'black' | 'white' | null,
/**
 * Black, then White; none for a free seat.
 */
players: [RoomPlayer | null, RoomPlayer | null], draws: number, spectators: number,
/**
 * Whether the clocks are waiting for both players to be here.
 */
is_paused: boolean,
/**
 * Who asks to take a move back.
 */
undo_request: 'black' | 'white' | null, rematch_offer: 'black' | 'white' | null, actions: RoomActions,
/**
 * How long a player must be gone before the other can claim the game.
 */
claim_after_ms: number,
/**
 * Whether the lobby or an event has paired the players.
 */
is_paired: boolean, is_rated: boolean,
/**
 * The id of the event that the game is part of.
 */
event: string | null,
/**
 * The lines that this socket has not yet been sent.
 */
chat: Array<ChatLine>,
/**
 * The game as SGF, once it is over.
 */
record: string | null, };

/**
 * A player and their clock.
 */
export type Seat = { color: 'black' | 'white',
/**
 * `human`, the computer's level, or `engine:NAME`.
 */
player: string,
/**
 * Whether this is the player who began as Black, and so opens.
 */
opens: boolean,
/**
 * The total thinking time.
 */
used_ms: number,
/**
 * The time that remains, under a time control.
 */
left_ms: number | null,
/**
 * Whether the clock runs. Views count on by themselves; ticks bring no snapshot.
 */
running: boolean, };

/**
 * What is written on a seat.
 */
export type SeatWords = { name: string, detail: string,
/**
 * The name of the seat's colour.
 */
color: string, };

/**
 * A message from a table's socket.
 */
export type ServerMessage = { "type": "snapshot", snapshot: Snapshot, words: Words, } | { "type": "refused", refusal: Refusal, reason: string, };

/**
 * Settings that nothing has checked yet, each written like the flag of the same name.
 */
export type SettingsForm = { size: string, rule: string, connect: string, opening: string, black: string, white: string,
/**
 * Empty for clocks that count up.
 */
clock: string, };

/**
 * A table at one moment.
 */
export type Snapshot = { settings: SettingsForm, grid: Grid, stones: Array<Stone>, moves: Array<PlayedMove>,
/**
 * The colour that is held by the seat that acts next; none once the game is over.
 */
turn: 'black' | 'white' | null, opening: OpeningState,
/**
 * Black's seat, then White's, as the colours are held now.
 */
seats: [Seat, Seat], actions: Actions,
/**
 * The points that the side to move may not play.
 */
forbidden: Array<Forbidden>,
/**
 * The line that the last move made, if it is long enough and yet did not win.
 */
near_win: NearWin | null,
/**
 * The move that was suggested to the side to move.
 */
hint: string | null,
/**
 * None for a hint in an opening's step.
 */
hint_reason: HintReason | null,
/**
 * The threats on the board; none unless a person plays the computer.
 */
threats: Array<StandingThreat> | null,
/**
 * Only once the game is over.
 */
suggestion: Suggestion | null,
/**
 * Only for a game at the player's rank.
 */
rated: RatedView | null, thinking: Thinking | null,
/**
 * The colour whose offer of a draw awaits an answer.
 */
draw_offer: 'black' | 'white' | null, notice: Notice | null, result: GameResult | null,
/**
 * The game in the library, if that has every move.
 */
game: GameId | null,
/**
 * Why the game will not outlast the program.
 */
unsaved: Unsaved | null,
/**
 * Only in an online room.
 */
room: RoomView | null, };

/**
 * An open three or a four that stands on the board.
 */
export type StandingThreat = { color: 'black' | 'white', threat: Threat, };

/**
 * Another level to try, after a run of wins or losses against one.
 */
export type Suggestion = { level: string,
/**
 * Whether the run was of wins.
 */
is_harder: boolean,
/**
 * How many games it had.
 */
run: number, };

/**
 * What the computer is working on.
 */
export type Thinking = "move" | "hint" | "stones";

/**
 * A threat and the points that it concerns.
 */
export type Threat = { kind: ThreatKind,
/**
 * The stones of each of its lines, from end to end.
 */
lines: string[][],
/**
 * Where it goes on: the points that complete a four, or turn a three into an open four.
 */
gains: string[],
/**
 * Where one enemy stone blocks all of it. These may be forbidden to the enemy.
 */
defences: string[], };

/**
 * What some stones threaten, from the weakest to the strongest.
 */
export type ThreatKind = "open-three" | "double-three" | "four" | "four-three" | "double-four" | "open-four" | "five";

/**
 * Why games are not being saved.
 */
export type Unsaved = "turned-off" | "read-only" | "disk-full" | "locked" | "damaged" | "newer" | "over-quota" | "server-full" | "refused" | "failed";

/**
 * A snapshot in the reader's language, so that the browser needs no catalogue.
 */
export type Words = {
/**
 * Whose turn it is, or the result.
 */
status: string,
/**
 * The result as it is told to a reader who won or lost.
 */
verdict: string | null,
/**
 * The question before resigning.
 */
ask_resign: string,
/**
 * How the game ended, an offer, a hint, or why a line did not win.
 */
remark: string | null,
/**
 * The opening rule, and the name of a renju opening.
 */
opening: string | null,
/**
 * The buttons for the choices of the opening's step.
 */
picks: Array<Pick>,
/**
 * A sentence for each entry of the opening's log.
 */
opening_log: Array<string>,
/**
 * A room's score and spectators.
 */
score: string | null,
/**
 * The name and place of each threat.
 */
threats: Array<string>,
/**
 * What the button for a suggested level says.
 */
try_level: string | null,
/**
 * Why the game is not being saved.
 */
unsaved: string | null,
/**
 * Black's seat, then White's.
 */
seats: [SeatWords, SeatWords],
/**
 * The last two moves as sentences, oldest first.
 */
recent: Array<string>, };
