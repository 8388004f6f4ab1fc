### Opening rules and their steps.

## The opening rules

opening-label = Opening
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

## Who acts

opening-title = Opening: { $title }
opening-player-1 = Player 1
opening-player-2 = Player 2
opening-turn = { $who }: { $task }
opening-your-turn = Your turn: { $task }
opening-thinking = { $who }'s turn: { $task }…
opening-balancing = Looking for an even position…
opening-stone-black = black
opening-stone-white = white
opening-do-place = place stone { $number } ({ $color })
opening-do-choose = choose a colour
opening-do-count = name the number of offers
opening-do-offer = offer fifth move { $offer } of { $count }
opening-do-keep = keep one offer

## How each step works. Both players read these, so they address neither.

opening-sentences = { $first } { $second }
opening-area-anywhere = The stone may go anywhere.
opening-area-center = The stone must go on the centre.
opening-area-within = The stone must go within the central { $side }×{ $side }.
opening-area-outside = The stone must go outside the central { $side }×{ $side }.
opening-how-propose = One player places the next { $left } stones and the other picks a colour, so an even position is best.
opening-how-propose-last = The other player then picks a colour, so an even position is best.
opening-how-place-before-offers = { $count ->
    [one] { $black } then offers a single fifth move.
   *[other] { $black } then offers { $count } fifth moves, and { $white } keeps one.
}
opening-how-choose = The stones stay as they are, and { $next } moves next.
opening-how-choose-or-add = { $next } moves next. Adding two stones hands the choice back to the opener.
opening-how-choose-or-offer = { $black } plays stone 5, and the other player may swap again. Or stay { $black } for good, and offer ten fifth moves of which { $white } keeps one.
opening-how-choose-before-offers = { $next } moves next. { $count ->
    [one] { $black } will offer a single fifth move.
   *[other] { $black } will offer { $count } fifth moves, and { $white } keeps one.
}
opening-how-count = { $black } will offer this many fifth moves and { $white } keeps the weakest, so more is harder for { $black }. The other player picks a colour first.
opening-how-offer = { $white } keeps one offer as stone 5. No two may be symmetric.
opening-how-keep = { $count ->
    [1] The only offer is { $points }. Pick it to make it { $black }'s stone 5.
   *[other] The one that is picked becomes { $black }'s stone 5, so pick the weakest: { $points }
}

## Choices

opening-take = Take { $color }
opening-add-two = Add two
opening-offer-ten = Offer ten
opening-placed = { $who } placed { $point } ({ $color }).
opening-took = { $who } took { $what }.
opening-added = { $who } chose to add two stones.
opening-chose-ten = { $who } chose to offer ten fifth moves.
opening-counted = { $who } named { $what ->
    [one] one offer
   *[other] { $what } offers
}.
opening-offered = { $who } offered { $what }.

## Why a command changed nothing

opening-not-there = Not there.
opening-symmetric = { $point } is the same move as { $offer }: turning or mirroring the stones takes one to the other. Offer a different one.
opening-already-offered = That point is on offer already.
opening-not-offered = Pick one of the points on offer.
opening-choose-first = No stone is due yet: make one of the choices first.
opening-no-such-choice = That cannot be chosen now.
opening-no-pass = No pass is allowed during the opening.

## The terminal

opening-ask-choice = { $status } (1-{ $last }):
opening-legend-allowed = Allowed points: *
opening-legend-excluded = Points that are not allowed: #
opening-legend-offers = On offer (?): { $points }

## The 26 renju openings

opening-name = { $name } ({ $code })
