### Online rooms.
## Making a room and coming in

room-online = Invite a friend
room-play = Play a friend online
room-your-name = Your name
room-default-maker = Host
room-default-guest = Guest
room-continue = Online with { $name }
room-invite = Send your friend this link
room-invite-about = The first to sit down plays you. Later visitors watch.
room-link = Link to this room
room-share = Share the link
room-qr = QR code of the link
room-copy = Copy
room-copied = Copied
room-other-links = On this computer's other networks:
room-local-only = For now this link works on this computer only.
room-open-network = Open to the local network
room-open-network-about = Anyone on your Wi-Fi can then play here until wuziqi stops. Your own games stay yours.
room-no-network = This computer is not on a local network.
room-cannot-open = The server cannot listen on the network: { $cause }
room-owner-only = Only the server's owner can open it to the network.
room-invited = { $name } invites you to play
room-sit = Sit down
room-watch = Just watch
room-close = Close the room
room-no-such-room = There is no such room. It may have been closed, or the link may be cut short.
room-no-record = A room has a record only once its game is over.
room-crowded = This room has as many spectators as it can take.
room-unavailable = The room cannot be opened just now. Try again in a moment.
room-too-many = You have { $limit } unfinished rooms, which is the limit. Finish or close one first.
room-no-position = A room starts from an empty board.

## In a room

room-free-seat = Free seat
room-you = you
room-away = away
room-waiting = Waiting for your friend
room-seat-is-free = A seat is free
room-their-turn = { $name } to move ({ $color })
room-watching = { $count } watching
room-paused = The clocks wait until both players are here.
room-undo = { $name } asks to take a move back.
room-undo-you = You have asked to take your move back.
room-draw = { $name } offers a draw.
room-draw-you = You have offered a draw.
room-rematch = { $name } wants a rematch.
room-rematch-you = You have offered a rematch.
room-absent = { $name } is away. After { $seconds } seconds you can claim the game.
room-can-claim = { $name } has left. You can claim the game, or wait.
room-claim = Claim the game
room-rematch-action = Rematch
room-withdraw = Withdraw
room-back = Back to the room
room-record = Download SGF
room-chat = Chat
room-message = Message
room-send = Send
room-mute = Mute
room-unmute = Unmute
room-muted = Chat is muted.
room-unmuted = Chat is on.
ending-abandonment = { $loser } left the game.
notice-undo-declined = The takeback was declined.
notice-rematch-declined = The rematch was declined.

## Why a command changed nothing

room-refusal-watching = You are watching this game.
room-refusal-seat-taken = Both seats are taken. You are watching.
room-refusal-not-free = One of you has another game from the lobby, or has left the club.
room-refusal-no-opponent = Nobody has taken the other seat yet.
room-refusal-not-in-room = That is not available in an online game.
room-refusal-stale = The game has moved on. Have another look.
room-refusal-already-asked = That has already been asked in this position.
room-refusal-no-undo-request = Your opponent has not asked to take a move back.
room-refusal-no-rematch-offer = There is no such offer of a rematch.
room-refusal-game-not-over = A rematch has to wait for the end of this game.
room-refusal-cannot-claim = You can claim the game only once you have both been at the board, and your opponent has then been gone for long enough.
room-refusal-bad-name = A name has at most { $limit } characters.
room-refusal-bad-chat = A message has 1 to { $limit } characters.
room-refusal-chat-too-fast = You are writing too fast. Wait a few seconds.
room-refusal-bad-id = The command's id is too long.
room-refusal-offline = No connection to the server. Trying again…

## The terminal

room-ask-leave = Leave the room? Your clock goes on.
room-plain-intro = In a room: "say" and a message, "mute", "undo" to ask for a takeback, and "claim".
room-plain-ask-undo = Do you accept? (y/n)

## Hosting

serve-shared = Friends can reach it at { $origin }
serve-too-fast = Too many messages: the limit is { $limit } a second.
serve-too-many-pages = You have too many pages of this kind open. Close one, and reload.
serve-busy = The server has as many visitors as it can take. Try again later.
saving-over-quota = you have used up your storage on this server
saving-server-full = this server's storage is full
serve-too-many-transfers = Wait for your other imports and exports to finish.
room-needs-server = Playing across a link needs a server, and this app runs on your device alone. Open a link from someone who runs wuziqi, or play on one screen.
