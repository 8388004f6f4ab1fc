### What the analysis board says.

study-heading = Analysis board
study-loading = Opening…
study-no-such-game = This game was deleted, or belongs to another browser.
study-unread = The library cannot be read: { $cause }
study-continue = Continue
study-review = Review
study-more = More
study-keys = ← → step through the moves, ↑ ↓ change variation. Shift and an arrow start the board's cursor, and Space plays there.

## The moves

study-no-moves = Play either colour on the board, or paste a record.
study-main-line = main line
study-has-comment = has a comment
study-comment = Comment on this position
study-promote = Make main line
study-delete = Delete move
study-deleted = { $count ->
    [one] Deleted 1 move. Undo brings it back.
   *[other] Deleted { $count } moves. Undo brings them back.
}
study-undo = Undo
study-redo = Redo
study-game-stays = A game keeps its moves as they were played. Save it as a study to change them.
study-left-game = This is a new board. The game stays as it was played.
study-text-too-long = That is too long: the limit is { $limit } characters.
study-bad-move = Move { $number } ({ $move }) cannot be played. { $why }
study-bad-stone = The stone at { $point } cannot be placed. { $why }
study-two-winners = Both colours have a winning line. Take a stone away.
study-bad-position = “{ $found }” is not part of a position. Write the moves as h8i9j10.

## The engine. $moves counts the winner's own moves.

study-engine = Engine
study-chances = Winning chances for { $color } · depth { $depth }
study-wins-in = wins in { $moves }
study-loses-in = loses in { $moves }
study-find-win = Find a forced win
study-solving = Looking for a forced win…
study-add-line = Add line
study-found-win = { $color } has a forced win. Proven.
study-found-loss = { $color } has no win: { $other } wins by force. Proven.
study-found-draw = { $color } has no win: best play is a draw. Proven.
study-found-no-win = { $color } has no forced win. Proven.
study-found-no-threats = { $color } has no win by continuous threes and fours. A slower win is not ruled out.
study-found-nothing = Nothing was found in the time allowed. There may still be a win.

## The library

study-save = Save as a study
study-saving = Saving…
study-saved = Saved
study-of-game = Study of { $game }
study-kept-for-now = Kept until wuziqi stops
study-rename = Name this study
study-title = Name
study-versions = Earlier versions
study-versions-note = Each is kept for 30 days. Going back to one can be undone.
study-no-versions = There is no earlier version.
study-version-gone = That version is no longer kept.

## Other boards

study-play-from-here = Play from here
study-you-play = You play
study-set-up = Set up a position
study-set-up-help = Pick a point to add or remove a stone.
study-set-up-place = Place
study-set-up-turn = Moves next
study-finish-set-up = Press Done or Cancel before you paste.
study-clear = Clear
study-cancel = Cancel
study-done = Done
study-open = Open
study-new-board = New board or rule
study-keep-stones = Keep the stones
study-paste = Paste a record
study-paste-help = Moves, SGF, or any other record that is text
study-paste-too-long = That is too long to paste: the limit is 1 MB. Import it on the Games page.
study-paste-more-games = This is the first of several games. Import the text on the Games page to keep them all.
study-labels = Labels and marks
study-label-help = Pick a point to add or remove this label:
study-mark = Mark of the last move
study-copy = Copy the moves
study-copied = Copied:
study-edited-meanwhile = The study was edited in another window meanwhile. Try again.
study-transform = Rotate, mirror or shift
study-rotate = Rotate
study-mirror = Mirror
study-left = Shift left
study-up = Shift up
study-down = Shift down
study-right = Shift right
study-cannot-move = That would take a stone or a label off the board, or change the game.
