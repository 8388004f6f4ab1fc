color-black = Black
color-white = White
mark-black = X
mark-white = O

move-pass = pass
played-stone = { $color } plays { $point }.
played-pass = { $color } passes.
near-win-overline = { $count } in a row is too long: an overline does not win under this rule.
near-win-blocked = { $count } in a row does not win here: the line is blocked at both ends.
foul-overline = overline
foul-double-four = double four
foul-double-three = double three

result-win = { $color } wins
result-draw = Draw
ending-line = { $count } in a row, from { $from } to { $to }.
ending-foul = { $loser } played a forbidden point.
ending-resignation = { $loser } resigned.
ending-timeout = { $loser } ran out of time.
ending-board-full = The board is full.
ending-both-passed = Both players passed.
ending-agreement = The players agreed to a draw.

refusal-forbidden = { $point } is forbidden for { $color }: { $foul }.
