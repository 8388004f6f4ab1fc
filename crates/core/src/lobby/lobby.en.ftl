### The lobby, the ladder and members' pages.

lobby-title = Lobby
lobby-ladder = Ladder
lobby-rated = Rated
lobby-casual = Casual
lobby-rating = Rating
lobby-moves-first = they move first
lobby-moves-second = you move first
lobby-quick = Quick rated game
lobby-own-challenge = Another game
lobby-post = Post a challenge
lobby-waiting = Waiting for a person to play…
lobby-play-computer = Play the computer meanwhile
lobby-challenges = Open challenges
lobby-no-challenges = Nobody else is waiting just now.
lobby-games = Games to watch
lobby-your-games = Your games
lobby-here = Here now
lobby-about = Games from the lobby are public. For a private one, invite a friend from the home page.
lobby-no-ladder = Nobody has played a rated game under this rule yet.
lobby-public-games = Public games
