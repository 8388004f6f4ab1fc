### Ranks and rated games.

rank-kyu = { $number } kyu
rank-dan = { $number } dan
rank-placement = placement { $games }/{ $all }
rank-rated = rated
rank-unrated = unrated
rank-given-up = counted as lost
rank-at-mine = At my rank
rank-fixed = Choose a level
rank-title = Your rank
rank-refusal = This game is rated. An aid would make it unrated.
rank-ask-aid = This makes the game unrated.
rank-go-on = Do it anyway
rank-ask-give-up = Give up? It counts as a loss.
rank-at-stake = Your unfinished rated game counts as lost if you start another or close it.
rank-about-even = The computer matches your strength and the colours alternate. Five-in-a-row on 15 × 15 or more is rated.
rank-own-scale = These ranks are wuziqi's own, measured against its computer. They are no federation's.
rank-none = Five games against the computer give you a rank.
rank-graph = Your rating, game by game
rank-cannot = Only five in a row on a board of 15 × 15 or more can be rated.
rank-in-play = This game is rated and still being played. Finish it before you analyse it.
