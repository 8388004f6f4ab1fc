### What the browser game and its server say.
## The server
## Every page

web-settings = Settings
web-menu = Menu
web-language = Language
web-translated-by-model = A language model made this translation.
web-scheme = Appearance
web-scheme-system = Auto
web-scheme-light = Light
web-scheme-dark = Dark
web-theme-wood = Wood
web-theme-paper = Paper
web-theme-celadon = Celadon
web-stones = Stones
web-stones-polished = Polished
web-stones-flat = Flat
web-stones-jade = Jade
web-setting-numbers = Move numbers
web-setting-sound = Stone sound
web-setting-vibration = Vibration
web-setting-confirm = Confirm moves on a touch screen
web-new-game = New game
web-close-game = Close game
web-not-found = Nothing here
web-no-such-page = There is no page at this address.
web-bad-request = Something in this address or form is not understood. Check the link, or start again from the home page.
web-no-such-game = This game was closed or deleted, or belongs to another browser.

## The home page

web-size = Board (19, or 12x9)
web-connect = In a row (5, or 4,5,5,5)
web-rule = Rule
web-level = Level
web-play = Play
web-resume = Continue
web-change = Change
web-unreachable = No connection to wuziqi. Check that it is running, and try again.
web-continue = Continue: { $pairing }
web-move-count = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
web-server-full = The server has no room for another game. Try again later.

## A game

web-board = Board
web-tap-again = Tap again to place
web-moves = Moves
web-won = won
web-forbidden = forbidden
web-offline = No connection to wuziqi. Is it still running? Trying again…

### What many pages share: the sections of the site, and the buttons that walk through moves.

site-sections = Sections
site-play = Play
site-games = Games
site-analyse = Analyse
site-puzzles = Puzzles
site-learn = Learn
site-step-first = Start
site-step-back = Previous move
site-step-forward = Next move
site-step-last = End
