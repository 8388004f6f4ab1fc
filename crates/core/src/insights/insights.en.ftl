### What a player's games say together.

mistake-four-left = A four left unblocked
mistake-four-left-advice = Before each move, look along all four lines through the opponent's last stone.
mistake-open-three-left = An open three left standing
mistake-open-three-left-advice = Answer an open three at once, unless you can win by fours.
mistake-broken-three-left = A broken three left standing
mistake-broken-three-left-advice = A three with a gap, ●●·●, is as urgent as an unbroken one.
mistake-wrong-end = The wrong end blocked
mistake-wrong-end-advice = Block the side on which the opponent has more stones to work with.
mistake-missed-fours = A win by fours missed
mistake-missed-fours-advice = At each turn, read your fours first: every reply to them is forced.
mistake-missed-threats = A win by threes and fours missed
mistake-missed-threats-advice = With several open twos close together, look for a three that leads to a four-three.
mistake-wasted-four = A four played for nothing
mistake-wasted-four-advice = A four can be played only once, and gives the opponent a stone. Keep it until it wins or defends.
mistake-hidden-threat = An attack not seen coming
mistake-hidden-threat-advice = Before a calm move, ask what the opponent would play if it were their turn.
mistake-foul = A forbidden point played
mistake-foul-advice = Count the threes and fours that your stone would make before you place it.
mistake-weak-move = Other weak moves
mistake-weak-move-advice = Prefer points that add to your own lines and cut the opponent's at once.
insights-cost = { $count ->
    [one] Once
   *[other] { $count } times
}, in { $games } { $games ->
    [one] game
   *[other] games
}. { $lost ->
    [0] It decided no lost game.
    [one] It was the last mistake of one lost game.
   *[other] It was the last mistake of { $lost } lost games.
}
insights-trend = { $change }: { $latest } in the last { $games } games, against { $before } in as many before.
insights-rarer = Getting rarer
insights-steady = No clear change
insights-commoner = Getting more common
insights-no-trend = Too few games to tell whether it is getting rarer.
insights-title = Insights
insights-about = What costs you most, across all your games
insights-of = Insights: { $name }
insights-overview = { $games } { $games ->
    [one] game
   *[other] games
}: { $won } won, { $lost } lost, { $drawn } drawn. { $reviewed } reviewed.
insights-too-few = Too few games to tell. It takes at least { $fewest } reviewed games.
insights-no-habit = No kind of mistake has come up in more than one game.
insights-costs = What costs most
insights-drill = Drill these
insights-example = Game { $game }, move { $number }
insights-accuracy = Accuracy
insights-accuracy-is = { $all }% on average, and { $recent }% over the last { $games }.
insights-by-color = By colour
insights-by-opening = By opening
insights-by-clock = By clock
insights-blitz = Up to 5 min
insights-rapid = Up to 15 min
insights-slow = Longer
insights-other-openings = Other
insights-review = Review them
insights-stop = Stop
insights-reviewing = Reviewing: { $done } of { $total }
insights-waiting = Not yet reviewed: { $count }
insights-names = Which names are you?
insights-names-about = Games against the computer are yours already. Write the names that you have in other games, one a line.
insights-save = Save
insights-other = Prepare for an opponent
insights-show = Show
insights-too-many-names = Give at most { $most } names, each of up to { $length } characters.
insights-nothing-to-drill = There is no position of this kind to drill.
insights-batch = Reviewed: { $reviewed }. Reviewed before: { $known }.
