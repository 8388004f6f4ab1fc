### The aids to a learner in a game against the computer.

## Hints. "Force", "forced" and "best play" are said only with the solver's proof.

aid-hint = Hint: { $move }. { $reason }
aid-hint-wins = It wins the game.
aid-hint-forces = It makes { $shape }, and wins by force.
aid-hint-forces-quietly = It starts a forced win.
aid-hint-blocks = It blocks the { $shape }.
aid-hint-lost = { $opponent } has a forced win, but may not find it.
aid-hint-prevents = It stops the forced win that { $opponent } could start at { $point }.
aid-hint-makes = It makes { $shape }, which has to be answered.
aid-hint-draws = It holds the draw: with best play, nobody wins.
aid-hint-denies = It takes the point where { $opponent } could make { $shape }.
aid-hint-prepares = It prepares { $shape } at { $point }.
aid-hint-estimate = It is the computer's choice: nothing is proven here.

## Threats

aid-threats = Show threes and fours
aid-threat = { $color }: { $threat }
aid-threats-key = threats
aid-threats-help = Threats
aid-threats-on = Threes and fours are now shown.
aid-threats-off = Threes and fours are no longer shown.
words-threats = threats

## Another level

aid-run-won = That is { $count } wins running at this level.
aid-run-lost = That is { $count } losses running at this level.
aid-try-level = Try level { $level }
aid-try-level-plain = Type "level" to play level { $level }.
aid-after-ending = { $ending } { $run }
aid-no-computer = This is not a game against the computer.
aid-no-suggestion = No other level has been suggested.
words-level = level
