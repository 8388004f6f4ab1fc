level = { $level } · { $level ->
    [0] random
    [1] beginner
    [2] easy
    [3] casual
    [4] careful
    [5] steady
    [6] sharp
    [7] tough
    [8] strong
    [9] very strong
   *[10] strongest
}

preset-gomoku = Gomoku
preset-standard = Standard
preset-renju = Renju
preset-caro = Caro
preset-omok = Omok
preset-tic-tac-toe = Tic-tac-toe
rule-freestyle = Freestyle
rule-standard = Standard
rule-renju = Renju
rule-caro = Caro
rule-caro-overline = Caro, overline wins
rule-omok = Omok
clock-none = No limit
clock-control = { $minutes } min + { $seconds } s
settings-bad-size = Write the size as 15 or 12x9, with each side from 3 to 26.
settings-bad-rule = There is no such rule.
settings-bad-connect = A winning line is 3 to 6 long: give one number, or four such as 4,5,5,5.
settings-bad-player = A player is a person, or a level from 0 to 10.
settings-bad-clock = Write the clock as 5m or 5m+3s, above zero and up to 24h.
settings-renju-five = Renju is always played with five in a row.
settings-omok-five = Omok is always played with five in a row.
settings-no-line-fits = The board is too small for a line of that length.

count = { $count ->
    [3] three
    [4] four
    [5] five
   *[6] six
}
rules-freestyle = { $count } or more in a row wins
rules-standard = exactly { $count } in a row wins
rules-renju = { $count } in a row wins; Black may not make a double three, a double four or six in a row
rules-caro = exactly { $count } in a row wins, unless blocked at both ends
rules-caro-overline = { $count } in a row wins unless blocked at both ends; a longer line always wins
rules-omok = exactly { $count } in a row wins; neither side may make a double three
rules-lengths = { $across } across, { $up } upright or { $rising } diagonally
rules-lengths-four = { $across } across, { $up } upright, { $rising } on a rising or { $falling } on a falling diagonal
rules-mixed = { $rule ->
   *[freestyle] at least { $lengths } wins
    [standard] exactly { $lengths } wins
    [caro] exactly { $lengths } wins, unless blocked at both ends
    [caro-overline] { $lengths } wins unless blocked at both ends; a longer line always wins
}

opening-free = Free
opening-pro = Pro
opening-long-pro = Long Pro
opening-swap = Swap
opening-swap2 = Swap2
opening-rif = RIF
opening-yamaguchi = Yamaguchi
opening-soosyrv-8 = Soosyrv-8
opening-taraguchi-10 = Taraguchi-10
opening-balanced = Balanced
opening-about-free = Black starts anywhere.
opening-about-pro = Black starts on the centre, and plays stone 3 outside the central 5 × 5.
opening-about-long-pro = Black starts on the centre, and plays stone 3 outside the central 7 × 7.
opening-about-swap = One player places three stones, and the other picks a colour.
opening-about-swap2 = One player places three stones. The other picks a colour, or adds two and hands the choice back.
opening-about-rif = Renju: three stones and a swap, then Black offers two fifth moves and White keeps one.
opening-about-yamaguchi = Renju: like RIF, but the opener names how many fifth moves are offered.
opening-about-soosyrv-8 = Renju: swaps after stones 3 and 4, and up to eight fifth moves are offered.
opening-about-taraguchi-10 = Renju: a swap after each of the first five stones, or ten fifth moves are offered.
opening-about-balanced = The game starts from a few random stones that favour neither side.
opening-bad-rule = There is no such opening rule.
opening-needs-renju = The { $rule } opening is played only in renju.
opening-needs-room = The { $rule } opening needs a board of at least 9 × 9, and five or six in a row.
opening-needs-empty-board = A game with an opening rule starts from an empty board.
opening-menu-opens = First, opening
opening-menu-answers = Second
preset-tournament-gomoku = Tournament gomoku
preset-tournament-renju = Tournament renju
web-about-tournament-gomoku = Exactly five, Swap2
web-about-tournament-renju = Fouls, Taraguchi-10

web-game = Game
web-about-gomoku = Five or more in a row
web-about-standard = Exactly five, not six
web-about-renju = Black has fouls
web-about-caro = Five, unless blocked
web-about-omok = No double threes
web-about-tic-tac-toe = Three in a row
web-about-custom = 19 × 19, or any other
web-connect-order = Four numbers mean across, up, rising diagonal, falling diagonal.
web-opponent = Opponent
web-friend = Same screen
web-clock = Clock
web-your-color = You play
web-first = First
web-second = Second
web-random = Random
web-older-games = Unfinished games
web-too-many-games = You have { $limit } games open, which is the limit. Finish or close one first.

saving-bad-position = No game can start from this position: { $cause }.
engines-unfit = Another engine plays only five in a row, not omok, and with a free or balanced start.
engines-rival = Played against by
engines-thinking = { $name } is thinking…
engines-none = There are no other engines. Add one with: wuziqi engines add PATH
engines-added = Added { $name }.
engines-unknown = { $name } is not one of this program’s engines.
engines-hung = { $name } did not answer in time, and was stopped.
engines-crashed = { $name } crashed, or refused the game.
engines-cheated = { $name } made an illegal move, and was stopped.
engines-game-kept = The game is kept: “Move now” asks it again.
