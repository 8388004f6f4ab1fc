### What a repertoire and its drill say.

repertoire-title = Repertoire
repertoire-add = Add to my repertoire
repertoire-variations = With every line that goes on from here
repertoire-open = See the repertoire
repertoire-empty = Your repertoire has no lines yet. On the analysis board, play a line and choose More, then Add to my repertoire.
repertoire-removed = Removed in the last 30 days
repertoire-added = Added { $count ->
    [one] 1 line
   *[other] { $count } lines
} to your repertoire.
repertoire-known = Your repertoire has that already.
repertoire-full = A repertoire holds { $limit } lines, and that is more.
repertoire-no-move = That colour has no move in this line yet.
repertoire-drill-due = Drill { $count ->
    [one] 1 line
   *[other] { $count } lines
}
repertoire-practise = Practise
repertoire-due-now = Due now
repertoire-due-soon = Due soon
repertoire-due-in = Due in { $count ->
    [one] 1 day
   *[other] { $count } days
}
repertoire-your-move = You have { $color }. What is your move?
repertoire-right = Right. And now?
repertoire-other = { $point } is yours too, but this line goes on with { $answer }.
repertoire-answer = Your move here is { $answer }. Play it.
repertoire-wrong = Not { $point }. Your move here is { $answer }. Play it.
repertoire-done = That is the whole line, all right.
repertoire-done-missed = That is the whole line. It will come back soon.
repertoire-games = Where your games left it
repertoire-whose = These are your games against the computer, and those under the names that you have given in
repertoire-no-line = You have no line for this colour in { $game }.
repertoire-followed = In your repertoire for { $count ->
    [one] its first move
   *[other] { $count } moves
}, as far as either goes.
repertoire-you-left = Move { $number }: you played { $point }, where your line has { $answer }.
repertoire-they-left = Move { $number }: your opponent played { $point }. You have lines for { $answer }.
