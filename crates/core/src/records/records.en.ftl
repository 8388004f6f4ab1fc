### Reading and writing game records.

record-tally = { $count ->
    [1] { $remark }
   *[other] { $remark } ({ $count } games)
}
record-tally-others = Other remarks: { $count }.

## Why a file or game cannot be read.

record-error = game { $game }, { $place }: { $cause }
record-more-errors = more games that cannot be read: { $count }
record-at-line = line { $line }, column { $column }
record-at-byte = byte { $offset }
record-too-large = the file is larger than the limit of { $limit } MB
record-too-many-moves = the game is over the limit of { $limit } moves
record-empty = the file holds no game
record-no-moves = the game has no moves
record-lone-pairs = each line is one pair of numbers, which may be the moves of one game, and nothing says where they count from. Write moves such as h8 i9, or all of an opening’s offsets on one line
record-unknown-format = this is not a game record in a known format (SGF, psq, rec, lib, pos, rif, sav, PlayOK, moves such as h8i9, or an opening list)
record-version = version { $text } of this format cannot be read
record-truncated = the game is cut off before its end
record-unexpected = “{ $text }” does not belong here
record-not-a-point = “{ $text }” is not a point
record-off-board = “{ $text }” is off the { $size } board
record-occupied = { $text } is already taken
record-bad-size = “{ $text }” is not a board size from 3 to 26
record-late-setup = stones are set up after the first move, which a record cannot hold

## What was assumed or left out.

record-assumed-rule = No rule is stated: assumed { $choice }, { $basis }.
record-assumed-size = No board size is stated: assumed { $choice }, { $basis }.
record-basis-content = from a hint in the file
record-basis-name = from the name of the file or its folder
record-basis-moves = to fit the moves
record-basis-usual = as is usual for this format
record-encoding = The text was read as { $text }. If names look wrong, choose another encoding.
record-bad-text = Some bytes are not { $text } text, and appear as �.
record-title = “{ $text }” is not moves, and was taken as a title.
record-ignored = “{ $text }” was not understood, and is left out.
record-one-game = Each line has one move or a pair, and no point repeats, so they were read as one game.
record-pass-added = One colour moves twice running, so a pass was put in between.
record-bad-variations = { $count ->
    [1] A broken variation is left out: { $first }.
   *[other] { $count } broken variations are left out. The first: { $first }.
}
record-played-on = The game is over before move { $number }. The later moves are kept in the record.
record-illegal = The rule does not allow move { $number } ({ $move }). It is kept in the record.

## What a format cannot hold.

record-loss = The { $format } format cannot hold { $part }.
record-part-passes = a pass, so the moves stop there
record-part-setup = set-up stones, so they are written as moves
record-part-variations = variations
record-part-comments = comments
record-part-labels = labels
record-part-marks = marks on moves
record-part-times = move times
record-part-size = the board size
record-part-rule = the rule
record-part-players = the players’ names
record-part-result = the result
record-part-details = details such as the event, date and clock
record-later-game = The { $format } format shows one game, so a later one is left out.
record-character = The file’s code page has no “{ $character }” ({ $code }), so it is written as “?”.
record-picture = A picture shows a position and the order of its stones. It cannot be opened as a game again.
record-unfit-game = The { $format } format cannot hold a game’s board or set-up stones, so that game is left out.
record-separation = { $format ->
    [moves] Games of one or two moves with no point in common will be read back as one game.
    [lib] A RenLib library is one tree, so the games are merged.
   *[other] A { $format } file holds one game. The others follow it, but most programs open only the first.
}
