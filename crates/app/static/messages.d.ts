// Generated from the Rust messages by `UPDATE_TYPES=1 cargo test -p wuziqi committed_types`.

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

/**
 * A move and the play that is expected to follow it.
 */
export type AdvisedLine = { moves: Array<PlayedMove>,
/**
 * Of the side to move, from 0 to 1.
 */
chance: number,
/**
 * That the search sees the game end, if it does.
 */
outlook: string | null, };

/**
 * How a board is drawn.
 */
export type BoardStyle = "stones" | "marks";

export type ChatLine = {
/**
 * Counts the room's lines from 1.
 */
number: number, name: PlainText, text: PlainText, is_yours: boolean, };

/**
 * Something that a player does.
 */
export type Command = { "type": "place", point: string, } | { "type": "pass" } | { "type": "choose", choice: string, } | { "type": "undo" } | { "type": "redo" } | { "type": "hint" } | { "type": "move-now" } | { "type": "resign" } | { "type": "offer-draw" } | { "type": "accept-draw" } | { "type": "decline-draw" } | { "type": "play-again" } | { "type": "play-level", level: string, };

/**
 * The parts of a snapshot that are drawn on the board.
 */
export type Diagram = { grid: Grid, stones: Array<Stone>, forbidden: Array<Forbidden>, near_win: NearWin | null, result: GameResult | null, };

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
 * What ended a game.
 */
export type Ending = "line" | "foul" | "resignation" | "timeout" | "board-full" | "both-passed" | "agreement" | "abandonment";

/**
 * A point that renju forbids to Black.
 */
export type Forbidden = { point: string, foul: 'overline' | 'double-four' | 'double-three',
/**
 * The stones of each line that causes the foul, in order, the point included.
 */
lines: string[][], };

/**
 * The number of a game in the library. It is never given to another.
 */
export type GameId = number;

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
 * What the side to move is asked to do.
 */
export type Goal = "win" | "defend" | "improve" | "refute";

/**
 * The empty board.
 */
export type Grid = { width: number, height: number, style: BoardStyle, stars: string[], };

/**
 * Why a hint is good. All that speaks of forced play has been proven by the solver.
 */
export type HintReason = { "type": "wins" } | { "type": "forces-win", threat: Threat | null, } | { "type": "blocks", threat: Threat, } | { "type": "lost" } | { "type": "prevents", point: string, } | { "type": "makes", threat: Threat, } | { "type": "holds-draw" } | { "type": "denies", threat: Threat, } | { "type": "prepares", point: string, threat: Threat, } | { "type": "estimate" };

/**
 * A line of the answer to an import.
 */
export type ImportNews = { "type": "progress", id: number, percent: number, added: number, known: number, } | { "type": "done" } & ImportReport;

/**
 * What became of a file's games.
 */
export type ImportReport = { added: number,
/**
 * How many the library had already.
 */
known: number,
/**
 * How many could not be read; a file that cannot be read at all counts as one.
 */
broken: number,
/**
 * What was assumed or left out.
 */
notes: Array<string>,
/**
 * The place and cause of each broken game, and why the import stopped, if it did.
 */
errors: Array<string>, };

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
 * A line that is long enough and still does not win.
 */
export type NearWin = { reason: NearWinReason, points: string[], };

/**
 * Why a line does not win.
 */
export type NearWinReason = "overline" | "blocked";

/**
 * Something that has just happened and does not show on the board.
 */
export type Notice = "draw-declined" | "undo-declined" | "rematch-declined" | "search-failed";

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
place_at: string, pass: string, forbidden: string, off_board: string, taken_back: string, offline: string, ask_resign: string, ask_restart: string, ask_close: string, };

/**
 * A choice, and what its button says.
 */
export type Pick = { choice: string, label: string, };

/**
 * One line of somebody's words, which cannot steer a terminal or reorder the text around it.
 */
export type PlainText = string;

/**
 * A line of the move log.
 */
export type PlayedMove = { color: 'black' | 'white',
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
 * A chapter's board after some moves, and what is said about the latest.
 */
export type PrimerAnswer = { diagram: Diagram, last: string | null,
/**
 * The stones of the threats that the reader has made.
 */
threats: string[][],
/**
 * The stones of White's threats, or of the foul that was just found.
 */
dangers: string[][], fouls: Array<Forbidden>, progress: PrimerProgress, headline: string, remarks: Array<string>, };

/**
 * How the reader stands after a move.
 */
export type PrimerProgress = "going" | "missed" | "done";

/**
 * The learner's progress, in their language.
 */
export type PuzzleScore = { grade: string,
/**
 * The way to the next grade, from 0 to 4.
 */
steps: number, tally: string,
/**
 * That this puzzle comes back, or that progress is not being saved.
 */
note: string, };

/**
 * Why a command changed nothing. Only its sender is told.
 */
export type Refusal = { "type": "occupied", point: string, } | { "type": "off-board" } | { "type": "forbidden" } & Forbidden | { "type": "opening" } & OpeningRefusal | { "type": "room" } & RoomRefusal | { "type": "game-over" } | { "type": "not-your-turn" } | { "type": "pass-not-allowed" } | { "type": "pass-too-early" } | { "type": "nothing-to-undo" } | { "type": "nothing-to-redo" } | { "type": "not-thinking" } | { "type": "draw-already-offered" } | { "type": "no-draw-offer" } | { "type": "not-playing" } | { "type": "no-computer" } | { "type": "table-closed" };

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

/**
 * The room's own commands that make sense now.
 */
export type RoomActions = { sit: boolean, say: boolean, answer_undo: boolean, claim: boolean, };

/**
 * A message from a room's socket. Each request gets one answer, with its id.
 */
export type RoomMessage = { "type": "done", id: string | null, } | { "type": "refused", id: string | null, refusal: Refusal, reason: string, } | ServerMessage;

export type RoomPlayer = { name: PlainText, is_connected: boolean,
/**
 * The games won in this room.
 */
wins: number, };

/**
 * Why a room changed nothing.
 */
export type RoomRefusal = { "cause": "watching" } | { "cause": "seat-taken" } | { "cause": "no-opponent" } | { "cause": "not-in-room" } | { "cause": "stale" } | { "cause": "already-asked" } | { "cause": "no-undo-request" } | { "cause": "no-rematch-offer" } | { "cause": "game-not-over" } | { "cause": "cannot-claim" } | { "cause": "bad-name" } | { "cause": "bad-chat" } | { "cause": "chat-too-fast" } | { "cause": "bad-id" } | { "cause": "offline" };

/**
 * A command for a room, with what makes it safe to send again.
 */
export type RoomRequest = {
/**
 * Comes back in the answer. A command whose id the room has just seen is not done again.
 */
id?: string,
/**
 * The `version` that the sender was looking at. At any other the command is refused.
 */
at?: number, } & ({ "type": "sit", name: PlainText, } | { "type": "say", text: PlainText, } | { "type": "accept-undo" } | { "type": "decline-undo" } | { "type": "decline-rematch" } | { "type": "withdraw-rematch" } | { "type": "claim" } | { "type": "ping" } | Command);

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
 * The lines that this socket has not yet been sent.
 */
chat: Array<ChatLine>,
/**
 * The game as SGF, once it is over.
 */
record: string | null, };

/**
 * A rule set that nothing has checked yet, written like the flags of the same names.
 */
export type RulesForm = { size: string, rule: string, connect: string, };

/**
 * A player and their clock.
 */
export type Seat = { color: 'black' | 'white',
/**
 * `human`, or the computer's level.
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
suggestion: Suggestion | null, thinking: Thinking | null,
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
 * What any socket may say.
 */
export type SocketNotice = { "type": "done", id: string | null, } | { "type": "resumed" } | { "type": "unreadable", id?: string, reason: string, } | { "type": "closed", reason: string, };

/**
 * What is known about the learner's last move.
 */
export type Standing = "untried" | "proven" | "refuted" | "drawn" | "holds" | "unproven";

/**
 * An open three or a four that stands on the board.
 */
export type StandingThreat = { color: 'black' | 'white', threat: Threat, };

/**
 * A stone on the board.
 */
export type Stone = { point: string, color: 'black' | 'white',
/**
 * The move that placed it, counted from 1; none for a set-up stone.
 */
number: number | null, };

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
export type StudyCommand = { "type": "play", played: string, } | { "type": "step", step: StudyStep, } | { "type": "go", moves: Array<string>, } | { "type": "add-line", moves: Array<string>, } | { "type": "comment", moves: Array<string>, text: string, } | { "type": "rename", title: string, } | { "type": "promote" } | { "type": "delete" } | { "type": "restore", revision?: number, } | { "type": "redo" } | { "type": "versions" } | { "type": "save" } | { "type": "open", rules: RulesForm, position: string, } | { "type": "paste", text: string, } | { "type": "engine", on: boolean, } | { "type": "find-win" };

/**
 * A message from an analysis board's socket.
 */
export type StudyMessage = { "type": "study", study: StudyView, occasion: StudyOccasion, } | { "type": "refused", refusal: Refusal | null, reason: string, } | { "type": "versions", versions: Array<StudyVersion>, } | { "type": "advice", lines: Array<AdvisedLine>, depth: number, is_final: boolean, summary: string, } | { "type": "finding", verdict: WinVerdict, line: Array<PlayedMove>, words: string, };

/**
 * Why a study is sent.
 */
export type StudyOccasion = "connected" | "changed" | "replaced" | "saved" | "edited";

/**
 * What the page says by itself, without a message from the server.
 */
export type StudyPhrases = { pass: string, forbidden: string, offline: string, off_board: string, main_line: string, has_comment: string, next_move: string, solving: string, too_long: string, saving: string, finish_set_up: string,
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
 * Where it is downloaded, saved or not. None for a board that only its address holds.
 */
export: string | null, rules: RulesForm,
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
last_move: string | null, rules: string,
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
 * Where one enemy stone blocks all of it. In renju these may be forbidden to Black.
 */
defences: string[], };

/**
 * What some stones threaten, from the weakest to the strongest.
 */
export type ThreatKind = "open-three" | "double-three" | "four" | "four-three" | "double-four" | "open-four" | "five";

/**
 * Why games are not being saved.
 */
export type Unsaved = "turned-off" | "read-only" | "disk-full" | "locked" | "damaged" | "newer" | "over-quota" | "server-full" | "failed";

/**
 * Whether the side to move has a forced win.
 */
export type WinVerdict = "win" | "loss" | "draw" | "no-win" | "no-threats" | "unknown";

/**
 * A snapshot in the reader's language, so that the browser needs no catalogue.
 */
export type Words = {
/**
 * Whose turn it is, or the result.
 */
status: string,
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
