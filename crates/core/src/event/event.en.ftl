### Events.

event-list = Events
event-none = No events yet. You enter one by its link, or make your own.
event-new = New event
event-swiss = Swiss
event-swiss-of = Swiss, { $count ->
    [one] 1 round
   *[other] { $count } rounds
}
event-round-robin = Round robin
event-rounds = Rounds
event-over-the-board = Over the board, with results entered by hand
event-public = List it and its games for everybody
event-bad-system = An event is a round robin, or a Swiss of 1 to { $limit } rounds.
event-enter = Enter
event-entered = You have entered. Your next game will appear here.
event-your-game = Go to your game
event-withdraw = Withdraw
event-withdrawn = withdrawn
event-back = Back to the event
event-pair = Pair
event-round = Round { $number }
event-first-opens = The first named moves first
event-open-room = Open the room
event-bye = Bye
event-standings = Standings
event-place = Place
event-number = No.
event-points = Points
event-nobody = Nobody has entered yet.
event-crosstable = Crosstable and export
event-legend = 12B1 is a win as Black against number 12, and W is White. + and − are forfeits.
event-link = Link to enter
event-entrants = Entrants
event-names = Players without a profile, one a line
event-name-twice = Two entrants would have this name. Add something that tells them apart.
event-not-entered = Not entered by hand
event-absent = { $name } did not come
event-both-absent = Neither came
event-moves = The moves, if you have them
event-bad-result = A result is 1-0, 1/2, 0-1, +/-, -/+ or -/-.
event-stop = End the event now
event-stop-question = End the event? Games that are still in play will not be rated.
event-reopen = Reopen the event
