### What the browser game and its server say.

## The server

serve-running = wuziqi is running at the address above. Press Ctrl+C to stop it.
serve-no-browser = No browser could be started. Open the address above in one.

## Every page

web-settings = Settings
web-menu = Menu
web-language = Language
web-setting-numbers = Move numbers
web-setting-sound = Stone sound
web-setting-confirm = Confirm moves on a touch screen
web-new-game = New game
web-close-game = Close game
web-not-found = Nothing here
web-no-such-page = There is no page at this address.
web-bad-request = Something in this address or form is not understood. Check the link, or start again from the home page.
web-no-such-game = This game was closed or deleted, or belongs to another browser.

## The home page

web-game = Game
web-about-gomoku = Five or more in a row
web-about-standard = Exactly five, not six
web-about-renju = Black has fouls
web-about-caro = Five, unless blocked
web-about-tic-tac-toe = Three in a row
web-about-custom = 19 × 19, or any other
web-size = Board (19, or 12x9)
web-connect = In a row (5, or 4,5,5,5)
web-connect-order = Four numbers mean across, up, rising diagonal, falling diagonal.
web-rule = Rule
web-opponent = Opponent
web-friend = Friend
web-clock = Clock
web-level = Level
web-your-color = You play
web-first = First
web-second = Second
web-random = Random
web-play = Play
web-continue = Continue: { $pairing }
web-move-count = { $count ->
    [one] 1 move
   *[other] { $count } moves
}
web-older-games = Earlier unfinished games
web-too-many-games = You have { $limit } games open, which is the limit. Finish or close one first.
web-server-full = The server has no room for another game. Try again later.

## A game

web-board = Board
web-moves = Moves
web-no-moves = No moves yet
web-player-black = Player 1
web-player-white = Player 2
web-won = won
web-place-at = Place at { $point }
web-forbidden = forbidden
web-taken-back = Move taken back.
web-draw = Draw
web-restart = Restart
web-keep-playing = Keep playing
web-ask-resign = Resign this game?
web-ask-restart = Leave this game and start again?
web-ask-close = Close this unfinished game?
web-offline = No connection to wuziqi. Is it still running? Trying again…
web-too-many-sockets = This game is open in too many windows.
web-key-space = Space
web-key-move = move
web-key-place = place
web-key-center = centre
web-key-undo = take back
web-key-hint = hint
