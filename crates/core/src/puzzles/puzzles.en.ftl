### Puzzles. What is said while one is being solved is in drill.ftl.

puzzle-title = Puzzle { $id }
puzzle-title-own = From your game
puzzle-title-reviewed = From a game that you reviewed
puzzle-grade = Grade { $grade }
puzzle-short = Win in { $count } { $count ->
    [one] move
   *[other] moves
}
puzzle-fours = Win in { $count } moves, by continuous fours
puzzle-threats = Win in { $count } moves, by threes and fours
puzzle-defence = { $count ->
    [one] Find the one move that holds
   *[other] Find one of the { $count } moves that hold
}
puzzle-source = Game { $id }: { $game } · move { $number } was { $move }

## Progress

puzzle-own-grade = Your grade: { $grade } of { $last }
puzzle-tally = { $solved } solved{ $returning ->
    [0] {""}
   *[other] {" "}· { $returning } to repeat
}
puzzle-returning = This one has come back for another try.
puzzle-back-in-minutes = This puzzle comes back in { $count ->
    [one] one minute
   *[other] { $count } minutes
}.
puzzle-back-in-hours = This puzzle comes back in { $count ->
    [one] one hour
   *[other] { $count } hours
}.
puzzle-back-in-days = This puzzle comes back in { $count ->
    [one] one day
   *[other] { $count } days
}.

## Choosing

puzzle-next = Next puzzle
puzzle-skip = Skip this puzzle
puzzle-choose = Which puzzles
puzzle-choose-grade = Grade
puzzle-choose-topic = Kind
puzzle-choose-rule = Rule
puzzle-at-my-grade = Mine
puzzle-any = Any
puzzle-topic-fours = Fours
puzzle-topic-threats = Threes and fours
puzzle-topic-defence = Defence
puzzle-topic-mine = From my games
puzzle-none = No puzzle fits these choices.
puzzle-none-own = No puzzle from your games fits these choices. Review a game, and the wins and defences that you missed there become puzzles.
puzzle-no-such = There is no such puzzle.
puzzle-bad-choice = This address asks for puzzles that do not exist. Check its kind, grade (1 to 5), theme and rule.
puzzle-all = Show any puzzle

## The terminal

puzzle-intro = Type a point such as h8. "help" lists the commands.
puzzle-ask-move = Your move ({ $mark }):
puzzle-ask-next = Another puzzle? (y/n)
puzzle-ask-retry = Type undo, retry, solution or next:
puzzle-help =
    h3, 3 8 or 3,8   place a stone in row 3, column 8 (h)
    hint             a nudge; ask again for the point
    solution         show the answer
    undo, retry      take a move back, or start the puzzle again
    next             go on to another puzzle
    board            show the puzzle and the board
    lang             switch language: lang en, lang zh-Hans, lang zh-Hant
    quit             leave
theme-open-four = Open four
theme-four-three = Four-three
theme-double-three = Double three
theme-double-four = Double four
theme-race = Race
theme-continuous-fours = Continuous fours
theme-continuous-threats = Threes and fours
theme-counter-four = Counter-four
theme-forced-foul = Forced foul
theme-quiet-move = Quiet move
theme-block-three = Block a three
theme-right-end = The right end
theme-hidden-threat = Hidden threat
puzzle-about = { $themes } · rated { $rating }
puzzle-rating = Puzzle rating { $rating }
puzzle-choose-theme = Theme
puzzle-my-rule = Mine
