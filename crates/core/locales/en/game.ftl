### What every view says about a game.

## Players

color-black = Black
color-white = White
mark-black = X
mark-white = O
seat-you = You
seat-computer = Computer
seat-black-mark = Player X
seat-white-mark = Player O
seat-level = level { $level }
level = { $level } · { $level ->
    [0] random
    [1] beginner
    [2] easy
    [3] casual
    [4] careful
    [5] steady
    [6] sharp
    [7] tough
    [8] strong
    [9] very strong
   *[10] strongest
}

## Choosing a game

preset-gomoku = Gomoku
preset-standard = Standard
preset-renju = Renju
preset-caro = Caro
preset-tic-tac-toe = Tic-tac-toe
preset-custom = Custom
rule-freestyle = Freestyle
rule-standard = Standard
rule-renju = Renju
rule-caro = Caro
rule-caro-overline = Caro, overline wins
clock-none = No limit
clock-control = { $minutes } min + { $seconds } s
settings-bad-size = Write the size as 15 or 12x9, with each side from 3 to 26.
settings-bad-rule = There is no such rule.
settings-bad-connect = A winning line is 3 to 6 long: give one number, or four such as 4,5,5,5.
settings-bad-player = A player is a person, or a level from 0 to 10.
settings-bad-clock = Write the clock as 5m or 5m+3s, above zero and up to 24h.
settings-renju-five = Renju is always played with five in a row.
settings-no-line-fits = The board is too small for a line of that length.

## The rule in plain words. $count is the word that `count` gives.

count = { $count ->
    [3] three
    [4] four
    [5] five
   *[6] six
}
rules-freestyle = { $count } or more in a row wins
rules-standard = exactly { $count } in a row wins
rules-renju = { $count } in a row wins; Black may not make a double three, a double four or six in a row
rules-caro = exactly { $count } in a row wins, unless blocked at both ends
rules-caro-overline = { $count } in a row wins unless blocked at both ends; a longer line always wins
rules-lengths = { $across } across, { $up } upright or { $rising } diagonally
rules-lengths-four = { $across } across, { $up } upright, { $rising } on a rising or { $falling } on a falling diagonal
rules-mixed = { $rule ->
   *[freestyle] at least { $lengths } wins
    [standard] exactly { $lengths } wins
    [caro] exactly { $lengths } wins, unless blocked at both ends
    [caro-overline] { $lengths } wins unless blocked at both ends; a longer line always wins
}

## During a game

status-turn = { $color } to move
status-your-turn = Your turn ({ $color })
status-thinking = { $color } is thinking…
move-pass = pass
played-stone = { $color } plays { $point }.
played-pass = { $color } passes.
hint = Hint: { $move }
hint-thinking = Looking for a hint…
draw-offered = { $color } offers a draw.
notice-draw-declined = The draw was declined.
notice-search-failed = The computer found no move. Ask it again.
near-win-overline = { $count } in a row is too long: an overline does not win under this rule.
near-win-blocked = { $count } in a row does not win here: the line is blocked at both ends.
foul-overline = overline
foul-double-four = double four
foul-double-three = double three

## The end

result-win = { $color } wins
result-draw = Draw
ending-line = { $count } in a row, from { $from } to { $to }.
ending-foul = { $loser } played a forbidden point.
ending-resignation = { $loser } resigned.
ending-timeout = { $loser } ran out of time.
ending-board-full = The board is full.
ending-both-passed = Both players passed.
ending-agreement = The players agreed to a draw.

## Actions

action-undo = Undo
action-redo = Redo
action-hint = Hint
action-pass = Pass
action-move-now = Move now
action-resign = Resign
action-offer-draw = Offer a draw
action-accept-draw = Accept
action-decline-draw = Decline
action-play-again = Play again
action-close = Close

## Why a command changed nothing

refusal-occupied = { $point } is already taken.
refusal-off-board = That is off the board.
refusal-forbidden = { $point } is forbidden for Black: { $foul }.
refusal-game-over = The game is over.
refusal-not-your-turn = It is not your turn.
refusal-pass-not-allowed = Only renju allows a pass.
refusal-pass-too-early = No pass is allowed in the first three moves.
refusal-nothing-to-undo = There is no move to take back.
refusal-nothing-to-redo = There is no move to redo.
refusal-not-thinking = It is not the computer's turn.
refusal-draw-already-offered = A draw has already been offered.
refusal-no-draw-offer = No draw has been offered.
refusal-not-playing = The computer is playing both sides.
refusal-table-closed = This game has been closed.
