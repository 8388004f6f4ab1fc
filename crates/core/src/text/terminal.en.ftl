words-solution = solution answer
words-retry = retry
words-next = next skip

words-say = say chat
words-mute = mute unmute
words-claim = claim

words-review = review

### The terminal's two views.
## The menu

menu-tagline = Five in a row, against a friend or the computer
menu-game = Game
menu-rule = Rule
menu-size = Board
menu-height = height
menu-connect = In a row
menu-across = across
menu-up = upright
menu-rising = rising
menu-falling = falling
menu-opponent = Opponent
menu-computer = Computer
menu-friend = A friend
menu-level = Level
menu-color = You play
menu-moves-first = { $color }, first
menu-clock = Clock
menu-language = Language
menu-start = Start
menu-browser = To play in a browser: wuziqi serve

## The full screen

key-space = Space
key-backspace = Bksp
help-choose = Choose
help-change = Change
help-move = Move
help-place = Place
help-center = Centre
help-draw = Draw offer
help-restart = New game
help-menu = Menu
help-quit = Quit
help-keys = Keys
screen-moves = Moves
screen-too-small = Please make the window larger.
screen-yes = Yes
screen-no = No
ask-again = Play again?
ask-leave = This game is not saved. Leave it?

## Plain text

plain-welcome = wuziqi: answer with a number, press Enter for the default, or type a move such as h8 to start at once.
plain-choose = Choose 1-{ $last } [1]:
plain-ask-size = Board size, from 3 to 26, such as 19 or 12x9 [15]:
plain-ask-connect = How many in a row, from 3 to 6, such as 4 or 4,5,5,5 [5]:
plain-ask-level = Level, from 0 (random) to 10 (strongest) [5]:
plain-intro = Type a row and then a column, or a point such as { $point }. "help" lists the commands.
plain-ask-row = { $status }. Row (1-{ $last }):
plain-ask-column = Column (1-{ $last } or a-{ $letter }):
plain-ask-again = Play again? (y/n)
plain-ask-draw = { $color }, do you accept? (y/n)
plain-no-row = That is off the board: rows go from 1 to { $last }.
plain-no-column = That is off the board: columns go from 1 to { $last }, or a to { $letter }.
plain-unknown = "{ $typed }" is not an answer to this question.
plain-empty = The line was empty.
plain-too-long = That line is too long.
plain-not-text = That line is not UTF-8 text.
plain-forbidden = Forbidden points (!): { $points }
plain-foul-lines = The lines: { $lines }
plain-help =
    h3, 3 8 or 3,8   place a stone in row 3, column 8 (h)
    undo, redo       take a move back, or make it again
    hint             ask the computer for a move
    threats          name the threes and fours each turn, or stop
    now              make the computer move now
    pass             give up your turn (renju only)
    draw, resign     offer a draw, or give up
    review           after a game, show where it turned
    again            start a new game
    board            show the rule, the board and the clocks
    lang             switch language: lang en, zh-Hans, zh-Hant, ja, ko, vi, ru
    quit             leave

## What can be typed for each command: lower case, separated by spaces. Two typed words are joined.

words-undo = undo back
words-redo = redo
words-hint = hint
words-pass = pass
words-now = now movenow
words-resign = resign
words-draw = draw
words-again = again playagain new
words-yes = yes accept
words-no = no decline
words-language = lang language
words-board = board
words-help = help ?
words-quit = quit exit

opening-ask-choice = { $status } (1-{ $last }):
opening-legend-allowed = Allowed points: *
opening-legend-excluded = Points that are not allowed: #
opening-legend-offers = On offer (?): { $points }

saving-again = The game is being saved again.
saving-none-unfinished = there is no unfinished game to continue
saving-not-played = the library has no game { $game } that was played here
plain-continue = Type "continue" to go on with your last game: { $game }
words-continue = continue resume

aid-threats-help = Threats
aid-threats-on = Threes and fours are now shown.
aid-threats-off = Threes and fours are no longer shown.
words-threats = threats

aid-try-level-plain = Type "level" to play level { $level }.
aid-no-suggestion = No other level has been suggested.
words-level = level
help-type = Type a point
screen-typed-point = Point: { $point }
