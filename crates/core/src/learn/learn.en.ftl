### "How to play". Each chapter has a title, a task, and the idea behind it.

learn-title = How to play
learn-again = Start again
learn-next = Next
learn-play = Play a game
learn-offline = No connection to wuziqi. Is it still running?

learn-five-title = Five in a row wins
learn-five-task = You are Black. Place the stone that wins.
learn-five-idea = Black and White take turns to put a stone on any empty crossing, Black first. Stones never move and are never captured. The first to get five in an unbroken line wins: across, upright or diagonally. In freestyle gomoku six or more win too; under the standard rule only exactly five do.
learn-four-title = A four must be blocked
learn-four-task = White is one stone from five. Stop it.
learn-four-idea = A four is a line that one more stone turns into five, even if it has a gap. Block it at once, unless you can make five yourself. That is what makes your own fours useful: the reply is forced, and it is your turn again.
learn-open-four-title = An open four wins
learn-open-four-task = Make an open four, then win.
learn-open-four-idea = An open four is four in a row with room at both ends. The opponent can block only one end, and you make five at the other.
learn-open-three-title = Stop an open three
learn-open-three-task = White has an open three. Stop it.
learn-open-three-idea = An open three is a line that one more stone turns into an open four. By then it is too late, so block it now. A three with a gap, such as ●●·●, is just as dangerous. Most beginners' games are lost to an open three that was not seen.
learn-four-three-title = The four-three
learn-four-three-task = White has an open three, but you can be faster. Win.
learn-four-three-idea = One threat is simply blocked, so games are won by making two with one stone. A four-three is a four and an open three at once. While the opponent blocks the four, the three stays open and becomes an open four.
learn-fouls-title = Renju's fouls
learn-fouls-task = Find the three points that Black may not play.
learn-fouls-idea = Moving first is a great advantage, so renju forbids Black three things: a stone that makes two open threes (double three), two fours (double four), or six or more in a row (overline). A four-three is allowed, and exactly five always wins. White has no fouls.

## Answers

learn-going = Good.
learn-missed = Not there. Try another point.
learn-done = Well done!
learn-found = Found { $found } of { $all }.
learn-makes = { $point } makes { $shape }.
learn-blocks = { $point } blocks the { $shape }.
learn-idle = { $point } neither makes nor stops a threat.
learn-allowed = { $point } is allowed.
learn-white-makes = White plays { $point } and makes { $shape }.
learn-white-blocks = White blocks at { $point }.
learn-keeps = You still have { $shape }: go on.
