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
