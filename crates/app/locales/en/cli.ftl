### What the commands say around their results.

no-desktop = No desktop was found, so the game runs in the terminal. To play in a browser, run `wuziqi serve`.
positions-from-keyboard = Type one position on each line, such as h8i9j10. Ctrl+D ends.
