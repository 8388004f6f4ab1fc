### Saving games and going on with them.

saving-off = Not being saved: { $cause }.
saving-read-only = the data folder cannot be written
saving-disk-full = the disk is full
saving-locked = another program is holding the library
saving-damaged = the library file is damaged
saving-newer = the library is from a newer wuziqi
saving-failed = the library cannot be written
saving-again = The game is being saved again.
saving-unusable = { $path } cannot be used ({ $cause }). It is left as it is, and games are not being saved.
saving-pairing = { $black } vs { $white }
saving-none-unfinished = there is no unfinished game to continue
saving-not-played = the library has no game { $game } that was played here
saving-bad-position = No game can start from this position: { $cause }.
plain-continue = Type "continue" to go on with your last game: { $game }
words-continue = continue resume
