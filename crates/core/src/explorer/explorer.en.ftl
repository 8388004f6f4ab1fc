### What the explorer says, and the making of books.

explorer-title = Explorer
explorer-no-games = No games
explorer-move = Move
explorer-indexing = Indexing the library. Records left: { $count }
book-make = Make a book
book-depth = Moves of each line, if not all
book-about = Merges the records that are ticked in the table, or else all { $count } that are listed, into a new study. They stay as they are.
book-title = Book of { $count ->
    [one] 1 record
   *[other] { $count } records
}
book-made = Merged { $count ->
    [one] 1 record
   *[other] { $count } records
} into study { $id }.
book-left-out = { $count ->
    [one] 1 record was
   *[other] { $count } records were
} left out: of another game or start, or too many moves for one book.
