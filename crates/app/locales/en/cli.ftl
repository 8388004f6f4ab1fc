### What the commands say around their results.

no-desktop = No desktop was found, so the game runs in the terminal. To play in a browser, run `wuziqi serve`.
positions-from-keyboard = Type one position on each line, such as h8i9j10. Ctrl+D ends.

analysis-heading = Best moves for { $color }, with winning chances:
analysis-win = (wins in { $moves })
analysis-loss = (loses in { $moves })
analysis-effort = Depth { $depth }, { $nodes } nodes.

solve-win = { $color } has a forced win: { $line }
solve-loss = { $color } loses against best play: { $line }
solve-draw = A draw with best play. { $color } can play { $line }.
solve-no-fours = { $color } has no win by continuous fours.
solve-no-threats = { $color } has no win by continuous threats.
solve-no-win = { $color } has no forced win.
solve-unknown = Nothing was proven. More --time or --hash may help.
