### The library: the Games page and `wuziqi games`.

games-count = { $count ->
    [one] 1 game
   *[other] { $count } games
}
games-connect = { $game }, { $connect } in a row
games-no-result = No result
games-untitled = Untitled study
games-continue = Continue
games-review = Review
games-empty = No games yet
games-empty-advice = Every game that you play is kept here. You can also drop files of games on this page, or paste some moves.
games-list-empty = The library is empty. Play a game, or add some with `wuziqi games import FILE`.
games-saving-turned-off = Saving is turned off.
games-only-for-now = What you play, import or delete lasts only until wuziqi stops. Export what you want to keep.
games-waiting = wuziqi keeps trying. Meanwhile an export or a backup includes the games that are waiting.
games-library-failed = The library cannot be used: { $cause }.
games-no-such-game = Your library has no such game.
games-offline = No connection to wuziqi. Is it still running?

## Lists

games-column-id = Game
games-column-date = Date
games-column-black = Black
games-column-white = White
games-column-result = Result
games-column-moves = Moves
games-column-game = Rule
games-column-title = Title
games-column-level = Level
games-column-won = Won
games-column-lost = Lost
games-column-drawn = Drawn
games-column-storage = Storage
games-column-games = Games
games-column-visitor = Visitor
games-scores = Against the computer
games-scores-note = Finished games from an empty board.
games-no-scores = You have not finished a game without aids at a level that you chose. Rated games count towards your rank.
games-pages = Pages
games-page = Page { $page } of { $pages }
games-page-first = First page
games-page-back = Previous page
games-page-next = Next page
games-page-last = Last page
games-list-page = Page { $page } of { $pages }, { $total } games in all. --page shows another, and --all every game.

## Search and filters

games-search = Name, event, date or file
games-filters = Filters
games-any = Any
games-player = Player’s whole name
games-since = From
games-until = To
games-source = Source
games-source-played = Played here
games-source-online = Played online
games-source-imported = Imported
games-source-study = Analysis
games-result-won = Won
games-result-lost = Lost
games-result-black = Black wins
games-result-white = White wins
games-result-draw = Draw
games-result-unfinished = Unfinished
games-no-match = No game matches.
games-clear = Clear the search
games-search-too-long = A search is at most { $count } characters long.
games-bad-date = Write a date as 2021-11-07, 2021-11 or 2021.
games-bad-level = A level is from 0 to 10.
games-bad-result = A result is won, lost, black, white, draw or unfinished.
games-bad-source = A source is played, online, imported or study.

## Deleting

games-delete = Delete
games-delete-all = { $count ->
    [one] Delete this game
   *[other] Delete these { $count } games
}
games-ask-delete = { $count ->
    [one] Delete 1 game?
   *[other] Delete { $count } games?
}
games-deleted = Deleted { games-count }.
games-deleted-cli = { games-deleted } For { $days } days, `wuziqi games restore` undoes this.
games-undo = Undo
games-restore = Restore
games-restore-all = { $count ->
    [one] Restore this game
   *[other] Restore all { $count } games
}
games-restored = Restored { games-count }.
games-bin = Deleted games
games-bin-note = A deleted game can be restored for { $days } days, and is then removed for good.
games-erased = { $count ->
    [one] To make space, your oldest deleted game was removed for good.
   *[other] To make space, your { $count } oldest deleted games were removed for good.
}
games-bin-empty = No deleted games
games-back = All games

## Import

games-import = Import
games-import-title = Import games
games-choose-files = Choose files
games-drop = or drop files or folders here
games-formats = SGF, Piskvork, RenLib, PlayOK, RenjuNet, Yixin, lists of moves, or a wuziqi backup
games-paste = Or paste a record
games-pasted = Pasted text
games-add = Add
games-as-in-file = As the file says
games-encoding = Text encoding
games-detect = Detect
games-bad-encoding = There is no such encoding.
games-importing = Importing
games-stop = Stop
games-import-stopped = The import was stopped here. The games that were already added are kept.
games-added = added
games-known = already in the library
games-broken = could not be read
games-unfit = { $count ->
    [one] There was no space for 1 game.
   *[other] There was no space for { $count } games.
}
games-remarks = Errors, and what was assumed
games-files = { $others ->
    [0] { $name }
   *[other] { $name } and { $others } more
}
games-imported = Added { $added ->
    [one] 1 game
   *[other] { $added } games
}{ $known ->
    [0] {""}
   *[other] ; { $known } already in the library
}{ $broken ->
    [0] {""}
   *[other] ; { $broken } could not be read
}.

## Export

games-export = Export
games-format = Format
games-format-sgf = SGF
games-format-psq = Piskvork (.psq)
games-format-moves = Moves as text
games-format-lib = RenLib (.lib)
games-format-svg = Diagram (SVG)
games-format-png = Diagram (PNG)
games-format-gif = Animation (GIF)
games-bad-format = The formats are { $formats }.
games-checking = Checking what this format can hold…
games-lossless = Nothing is lost in this format.
games-download = Download
games-nothing-exported = There is no game to export, so nothing was written.
games-export-kept = The earlier export is unchanged, as this one would lack games. Name another file.

## Backups, and visitors' data

backup-download = Download a backup
backup-about = A backup has all of your games, studies, reviews and puzzles. Import it to restore them.
backup-written = Wrote { $file }.
backup-is-library = { $file } is the library itself. Name another file.
backup-needs-force = { $file } is already there. Name another file, or add --force to replace it.
backup-damaged = The file is damaged, and was read as far as it can be. Games known to be unreadable: { $count }.
visitors-none = No visitor has stored anything.
visitors-unknown = { $name } does not name one visitor. `wuziqi games visitors` lists them.
visitors-removed = Removed the data of { $name }. Importing { $file } brings it back; delete that file to be rid of it.

### Saving games and going on with them.

saving-off = Not being saved: { $cause }.
saving-read-only = the data folder cannot be written
saving-disk-full = the disk is full
saving-locked = another program is holding the library
saving-damaged = the library file is damaged
saving-newer = the library is from a newer wuziqi
saving-failed = the library cannot be written
saving-rescued = The library was damaged, and is set aside as { $file }. Games carried over to a new one: { $rescued }. Known to be unreadable: { $lost }.
saving-read-around = { $file } is damaged. Games that can be read: { $rescued }. Known to be unreadable: { $lost }.
saving-pairing = { $black } vs { $white }
saving-refused = the browser refuses storage, as in a private window, so games end with this page
games-color = Playing as
games-bad-color = A colour is black or white.
games-reached = Only games that reached the explorer’s position.
games-any-position = Show all
games-as-table = Show as a table
games-as-boards = Show as boards
games-choose-folder = Choose a folder
