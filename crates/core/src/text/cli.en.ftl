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
hash-too-large = --hash { $size } asks for more memory than the system will give this process. Choose a smaller --hash, or raise the limit on memory.

overwrite-needs-force = { $file } is unchanged, as it already holds games. Name another file, or add --force to replace it.
overwrite-library = { $file } is unchanged, as it is a library or another database. Name another file.
overwrite-changed = { $file } was saved by another program meanwhile, and is left as that wrote it.
overwrite-other-games = { $file } is unchanged, as its other games would be lost. Write to another file.
overwrite-broken-games = { $file } is unchanged, as its broken games would be lost. Write to another file.
overwrite-unread-parts = { $file } is unchanged, as parts of it are not read and would be lost. Write to another file.
overwrite-unheld-parts = { $file } is unchanged, as the format cannot hold all that is in it. Write to another file.

serve-already-running = wuziqi is already running on this library, at the address above.
serve-other-flags = wuziqi is already running on this library, at the address above, and not with { $flags }. Stop it first, or set WUZIQI_HOME to another folder.
serve-other-unreachable = Another wuziqi server has this library, and its address is unknown or does not answer. Stop it first, or set WUZIQI_HOME to another folder.
serve-token-not-kept = The owner's token cannot be saved yet ({ $cause }). It will be as soon as the folder takes it.

serve-running = wuziqi is running at the address above. Press Ctrl+C to stop it.
serve-no-browser = No browser could be started. Open the address above in one.

saving-unusable = { $path } cannot be used ({ $cause }). Games are saved as soon as it can.
saving-left = Games that the library did not take: { $count }. They are in { $detail }, and the next start adds them.
saving-left-elsewhere = Games that the library did not take: { $count }. To add them, run: wuziqi games import { $detail }
saving-lost = Games that could be saved nowhere: { $count } ({ $detail }).
solve-progress = { $time } · Nodes: { $nodes } · Positions proven: { $count }
solve-refuted = Defences refuted: { $done } of { $all }
solve-no-tree = Nothing was proven, so no tree is written.
solve-part-of-tree = The tree does not show every defence: the proof is too large, or came from trying every move.
solve-legend = { "=" } holds, - loses, ? is unknown.
