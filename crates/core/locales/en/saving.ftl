### Saving games and going on with them.

saving-off = Not being saved: { $cause }.
saving-read-only = the data folder cannot be written
saving-disk-full = the disk is full
saving-locked = another program is holding the library
saving-damaged = the library file is damaged
saving-newer = the library is from a newer wuziqi
saving-failed = the library cannot be written
saving-again = The game is being saved again.
saving-unusable = { $path } cannot be used ({ $cause }). Games are saved as soon as it can.
saving-rescued = The library was damaged, and is set aside as { $file }. Games carried over to a new one: { $rescued }. Known to be unreadable: { $lost }.
saving-read-around = { $file } is damaged. Games that can be read: { $rescued }. Known to be unreadable: { $lost }.
saving-left = Games that the library did not take: { $count }. They are in { $detail }, and the next start adds them.
saving-left-elsewhere = Games that the library did not take: { $count }. To add them, run: wuziqi games import { $detail }
saving-lost = Games that could be saved nowhere: { $count } ({ $detail }).
saving-pairing = { $black } vs { $white }
saving-none-unfinished = there is no unfinished game to continue
saving-not-played = the library has no game { $game } that was played here
saving-bad-position = No game can start from this position: { $cause }.
plain-continue = Type "continue" to go on with your last game: { $game }
words-continue = continue resume
