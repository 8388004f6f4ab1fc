CREATE TABLE rooms (
    -- As in the room's link.
    id TEXT PRIMARY KEY,
    -- Who made the room, and who took the other seat.
    owner TEXT NOT NULL,
    guest TEXT,
    is_over INTEGER NOT NULL,
    changed_at INTEGER NOT NULL,
    -- The time used since the last move.
    turn_ms INTEGER NOT NULL,
    sgf TEXT NOT NULL,
    -- Names, score, chat and the ids of the latest commands, as JSON.
    ledger TEXT NOT NULL
) STRICT;
CREATE INDEX rooms_by_owner ON rooms (owner);
CREATE INDEX rooms_by_guest ON rooms (guest);

-- The size of each visitor's records, kept in step by the triggers.
CREATE TABLE usage (owner TEXT PRIMARY KEY, bytes INTEGER NOT NULL) STRICT, WITHOUT ROWID;
INSERT INTO usage SELECT owner, sum(bytes) FROM games WHERE owner != 'host' GROUP BY owner;

CREATE TRIGGER game_added AFTER INSERT ON games WHEN new.owner != 'host' BEGIN
    INSERT INTO usage VALUES (new.owner, new.bytes)
    ON CONFLICT DO UPDATE SET bytes = bytes + new.bytes;
END;
CREATE TRIGGER game_changed AFTER UPDATE OF bytes ON games WHEN new.owner != 'host' BEGIN
    UPDATE usage SET bytes = bytes + new.bytes - old.bytes WHERE owner = new.owner;
END;
CREATE TRIGGER game_erased AFTER DELETE ON games WHEN old.owner != 'host' BEGIN
    UPDATE usage SET bytes = bytes - old.bytes WHERE owner = old.owner;
END;
