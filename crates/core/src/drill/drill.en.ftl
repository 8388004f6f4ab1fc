### Drills: puzzles, "Try again" and "Why not here?". $subject is a move, a line or a threat.
## Headlines

drill-goal-win = { $learner } to play and win
drill-goal-defend = { $learner } to defend
drill-goal-improve = Find a better move for { $learner }
drill-goal-refute = Try any move for { $learner }
drill-checking = Checking { $subject }…
drill-proven = { $subject } wins: keep going
drill-refuted = { $subject } loses by force
drill-still-refuted = { $opponent } still wins
drill-drawn = { $subject } leads to a draw
drill-good = { $subject } is a good move
drill-worse = There is a better move than { $subject }
drill-unproven = Play goes on
drill-solved = Solved!

## What the moves did

drill-between-sentences = {" "}
drill-you-make = You made { $threat }.
drill-makes = { $color } makes { $threat } at { $point }.
drill-blocks = { $color } blocks at { $point }.
drill-blocks-and-makes = { $color } blocks at { $point } and makes { $threat }.
drill-cannot-block = { $color } cannot block at { $point }, which is forbidden: { $foul }.

## Where the learner stands

drill-how-win = Any move that keeps the win forced is right.
drill-how-defend = { $opponent } threatens a forced win. Find a move that stops it.
drill-how-improve = The computer answers, and says what it thinks of your move.
drill-how-refute = If it loses by force, you will see how.
drill-refutation = The numbers show how { $opponent } wins. Take the move back, or try any defence.
drill-refuted-without-line = That was proven earlier, and the line is too long to find again now. { $opponent } answers with the computer’s best guess.
drill-lost = { $color } wins: { $ending }
drill-held = { $subject } stops { $opponent }'s attack.
drill-four-waits = You have lost nothing, but a four only gains time. Now make yourself safe.
drill-no-winner = With the best play, neither side can win from here.
drill-as-good = The computer knows no clearly better move, and puts your chances at about { $percent }%.
drill-bleak = The computer knows no clearly better move, but puts your chances at only about { $percent }%.
drill-better-exists = Nothing is proven after it, but the computer prefers another move. It puts your chances at about { $percent }%.
drill-no-win-found = No forced win was found after { $subject }. Play on, or take it back.
drill-nothing-proven = Nothing is proven. The computer puts your chances at about { $percent }%.

## Help

drill-tip-make = Hint: make { $subject }.
drill-tip-block = Hint: block the { $subject }.
drill-tip-beware = Hint: { $opponent } has the { $subject }. Think what follows each block.
drill-tip-quiet = Hint: the move makes neither a four nor an open three. It prepares them.
drill-tip-danger = Hint: left alone, { $opponent } wins with { $subject }.
drill-tip-hopeless = Hint: no defence holds here. Go back, and look for another move.
drill-tip-play = Play { $subject }.
drill-tip-line = The solution: { $subject }.
drill-tip-holds = The defence: { $subject }.

## Actions

drill-undo = Take back
drill-solution = Solution
drill-retry = Retry
drill-bad-position = This position cannot be played: { $cause }
