### The review of a game. "Forced" and "by force" are kept for what the solver has proven.
### $who is "you" for the person who played against the computer.

review-mark-inaccuracy = inaccuracy
review-mark-mistake = mistake
review-mark-blunder = blunder
review-mark-missed-win = missed win

## Headlines

review-title-move = Move { $number }: { $color } plays { $move }
review-title-opening = Move { $number }: the opening stone { $move }
review-title-pass = Move { $number }: { $color } passes
review-title-inaccuracy = Move { $number }: { $who ->
    [you] your
   *[other] { $color }'s
} { $move } is an inaccuracy
review-title-mistake = Move { $number }: { $who ->
    [you] your
   *[other] { $color }'s
} { $move } is a mistake
review-title-blunder = Move { $number }: { $who ->
    [you] your
   *[other] { $color }'s
} { $move } is a blunder
review-title-missed-win = Move { $number }: { $who ->
    [you] you
   *[other] { $color }
} had a forced win
review-title-win-to-loss = Move { $number }: { $who ->
    [you] your
   *[other] { $color }'s
} { $move } overlooks a threat
review-title-last-defence = Move { $number }: { $who ->
    [you] your
   *[other] { $color }'s
} last chance to defend

## What a move did

review-between-sentences = {" "}
review-opening = Stones that are placed under the opening rule are not judged.
review-makes = { $move } makes { $threat }.
review-blocks = { $move } blocks the { $threat }.
review-unanswered = { $move } left the { $threat } unanswered.
review-cannot-block = { $color } cannot block at { $point }: { $foul }.
review-fouled = { $move } is forbidden, and loses at once: { $foul }.

## Proofs

review-allows-win = After { $move } { $who ->
    [you] you have
   *[other] { $color } has
} a forced win.
review-had-win = Before { $move }, { $who ->
    [you] you
   *[other] { $color }
} had a forced win.
review-keeps-win = { $who ->
    [you] You have
   *[other] { $color } has
} a forced win from here.
review-could-finish = The win is still forced, but { $point } would have ended the game at once.
review-already-lost = No move could have stopped { $other }'s forced win.
review-drawn = After { $move } the game is a draw with best play.
review-win-at-once = { $point } makes { $threat }.
review-win-fours = { $point } starts a run of fours that { $other } cannot stop.
review-win-threats = { $point } starts a run of threats that { $other } cannot stop.
review-win-quiet = { $point } looks quiet, yet { $other } has no defence after it.
review-win-block = { $point } blocks, and after it { $other } has no defence.
review-win-ending = This line leads to { $threat } at { $point }.
review-win-trap = In this line { $color } cannot block at { $point }: { $foul }.
review-last-defence = This was the last defence: { $points }. Every other move loses by force.

## Estimates

review-defence = As far as the engine can see, { $points } would have held.
review-win-gone = After { $move } the engine finds no win, and estimates { $who ->
    [you] your
   *[other] { $color }'s
} chances at { $chance }%.
review-prefers = The engine prefers { $point }.
review-prefers-making = The engine prefers { $point }, which makes { $threat }.
review-prefers-blocking = The engine prefers { $point }, which blocks the { $threat }.
review-odds = It estimates { $who ->
    [you] your
   *[other] { $color }'s
} chances there at { $chance }%.
review-odds-both = It estimates { $who ->
    [you] your
   *[other] { $color }'s
} chances at { $chance }% there, and at { $achieved }% after { $move }.
review-expects = It expects { $point } in reply.
review-expects-threat = It expects { $point } in reply, which makes { $threat }.

## The whole review

review-name = Review
review-moments = Deciding moments
review-no-moves = This game has no moves to review.
review-no-moments = The engine found no mistakes in this game.
review-chances = { $color }'s chances
review-first-pass = Reviewing…
review-deepening = Looking deeper at the critical moments…
review-failed = The engine failed, and the review is unfinished.
review-unfinished = This review is unfinished, so marks may be missing or may change.
review-line = Line: { $moves }
review-barred-pass = pass (the block at { $point } is forbidden)
review-marked-move = { $color } { $move }: { $mark }, from { $before }% to { $after }%; better: { $best }
review-marked = Marked moves
review-chances-are = { $color }'s chances: { $chance }%
review-game = Game { $number }: { $black } – { $white }
review-more-games = This file has more games, which follow. Choose one with --game.

## The page and the full screen

review-start = Start of the game
review-try-again = Try again
review-why-not = Why not here?
review-next-mistake = Next mistake
review-next-moment = Next moment
review-back = Back to the review
review-back-to-game = Back to the game
review-export = Export
review-export-unfinished = Export so far
review-export-tip = Download the game with this review, as SGF
review-line-label = Step through the line
review-step = Move
review-step-line = Line
review-sentence = Next remark
review-plain-invite = Type "review" to see where the game turned.
review-not-over = A game can be reviewed once it is over.
review-not-saved = This game is not in the library, so it cannot be reviewed.
