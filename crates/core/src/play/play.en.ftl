### What every view says about a game.
## Players

seat-you = You
seat-computer = Computer
seat-black-mark = Player X
seat-white-mark = Player O
seat-level = level { $level }

## Choosing a game

preset-custom = Custom

## The rule in plain words. $count is the word that `count` gives.
## During a game

status-turn = { $color } to move
status-your-turn = Your turn ({ $color })
status-thinking = { $color } is thinking…
hint = Hint: { $move }
hint-thinking = Looking for a hint…
draw-offered = { $color } offers a draw.
notice-draw-declined = The draw was declined.
notice-search-failed = The computer found no move. Ask it again.

## The end
## Actions

action-undo = Undo
action-redo = Redo
action-hint = Hint
action-pass = Pass
action-move-now = Move now
action-resign = Resign
action-accept = Accept
action-decline = Decline
action-play-again = Play again
action-close = Close

## Why a command changed nothing

refusal-occupied = { $point } is already taken.
refusal-off-board = That is off the board.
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

### Opening rules and their steps.
## The opening rules

opening-label = Opening

## Who acts

opening-title = Opening: { $title }
opening-player-1 = Player 1
opening-player-2 = Player 2
opening-turn = { $who }: { $task }
opening-your-turn = Your turn: { $task }
opening-thinking = { $who }'s turn: { $task }…
opening-balancing = Looking for an even position…
opening-stone-black = black
opening-stone-white = white
opening-do-place = place stone { $number } ({ $color })
opening-do-choose = choose a colour
opening-do-count = name the number of offers
opening-do-offer = offer fifth move { $offer } of { $count }
opening-do-keep = keep one offer

## How each step works. Both players read these, so they address neither.

opening-sentences = { $first } { $second }
opening-area-anywhere = The stone may go anywhere.
opening-area-center = The stone must go on the centre.
opening-area-within = The stone must go within the central { $side }×{ $side }.
opening-area-outside = The stone must go outside the central { $side }×{ $side }.
opening-how-propose = One player places the next { $left } stones and the other picks a colour, so an even position is best.
opening-how-propose-last = The other player then picks a colour, so an even position is best.
opening-how-place-before-offers = { $count ->
    [one] { $black } then offers a single fifth move.
   *[other] { $black } then offers { $count } fifth moves, and { $white } keeps one.
}
opening-how-choose = The stones stay as they are, and { $next } moves next.
opening-how-choose-or-add = { $next } moves next. Adding two stones hands the choice back to the opener.
opening-how-choose-or-offer = { $black } plays stone 5, and the other player may swap again. Or stay { $black } for good, and offer ten fifth moves of which { $white } keeps one.
opening-how-choose-before-offers = { $next } moves next. { $count ->
    [one] { $black } will offer a single fifth move.
   *[other] { $black } will offer { $count } fifth moves, and { $white } keeps one.
}
opening-how-count = { $black } will offer this many fifth moves and { $white } keeps the weakest, so more is harder for { $black }. The other player picks a colour first.
opening-how-offer = { $white } keeps one offer as stone 5. No two may be symmetric.
opening-how-keep = { $count ->
    [1] The only offer is { $points }. Pick it to make it { $black }'s stone 5.
   *[other] The one that is picked becomes { $black }'s stone 5, so pick the weakest: { $points }
}

## Choices

opening-take = Take { $color }
opening-add-two = Add two
opening-offer-ten = Offer ten
opening-placed = { $who } placed { $point } ({ $color }).
opening-took = { $who } took { $what }.
opening-added = { $who } chose to add two stones.
opening-chose-ten = { $who } chose to offer ten fifth moves.
opening-counted = { $who } named { $what ->
    [one] one offer
   *[other] { $what } offers
}.
opening-offered = { $who } offered { $what }.

## Why a command changed nothing

opening-not-there = Not there.
opening-symmetric = { $point } is the same move as { $offer }: turning or mirroring the stones takes one to the other. Offer a different one.
opening-already-offered = That point is on offer already.
opening-not-offered = Pick one of the points on offer.
opening-choose-first = No stone is due yet: make one of the choices first.
opening-no-such-choice = That cannot be chosen now.
opening-no-pass = No pass is allowed during the opening.

## The terminal
## The 26 renju openings

opening-name = { $name } ({ $code })

web-no-moves = No moves yet
web-player-black = Player 1
web-player-white = Player 2
web-place-at = Place at { $point }
web-taken-back = Move taken back.
web-draw = Draw
web-restart = Restart
web-keep-playing = Keep playing
web-ask-resign = Resign this game?
web-ask-resign-as = Resign as { $who }?
web-you-won = You won!
web-you-lost = You lost
web-share = Share
web-no-picture = The picture could not be made. Try again.
web-ask-restart = Leave this game and start again?
web-ask-close = Close this unfinished game?
web-too-many-sockets = This game is open in too many windows.
web-key-space = Space
web-key-move = move
web-key-place = place
web-key-center = centre
web-key-undo = take back
web-key-hint = hint

aid-threats = Show threes and fours
aid-threat = { $color }: { $threat }
aid-threats-key = threats

aid-run-won = That is { $count } wins running at this level.
aid-run-lost = That is { $count } losses running at this level.
aid-try-level = Try level { $level }
aid-after-ending = { $ending } { $run }
aid-no-computer = This is not a game against the computer.
ask-resign = Resign this game?
ask-restart = Leave this game and start again?
