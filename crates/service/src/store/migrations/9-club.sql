-- People who have named themselves.
CREATE TABLE members (
    owner TEXT NOT NULL UNIQUE,
    -- As in the address of their page.
    id TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    -- The name without case, width, spaces or signs.
    letters TEXT NOT NULL UNIQUE,
    -- member, muted or removed.
    status TEXT NOT NULL,
    joined_at INTEGER NOT NULL,
    -- The digest of their recovery phrase.
    phrase BLOB UNIQUE
) STRICT;

-- Who a token is, by its digest. Without a row it is the person of that digest, so a device that is
-- removed keeps its row, with an owner who is new.
CREATE TABLE devices (
    digest TEXT NOT NULL UNIQUE,
    owner TEXT NOT NULL,
    label TEXT NOT NULL,
    added_at INTEGER NOT NULL
) STRICT;
CREATE INDEX devices_by_owner ON devices (owner);

CREATE TABLE invitations (digest BLOB NOT NULL UNIQUE, expires_at INTEGER NOT NULL) STRICT;

-- Those that are on: closed.
CREATE TABLE club_switches (name TEXT NOT NULL UNIQUE) STRICT;

-- Each game that the lobby or an event has paired. It is added in the same transaction as its last move.
CREATE TABLE club_games (
    room TEXT NOT NULL,
    -- How many games the room had before it.
    number INTEGER NOT NULL,
    first TEXT NOT NULL,
    second TEXT NOT NULL,
    first_color TEXT NOT NULL,
    -- The first player's score, in half points.
    halves INTEGER NOT NULL CHECK (halves BETWEEN 0 AND 2),
    is_forfeit INTEGER NOT NULL,
    is_rated INTEGER NOT NULL,
    is_public INTEGER NOT NULL,
    rule TEXT NOT NULL,
    ended_at INTEGER NOT NULL,
    sgf TEXT NOT NULL,
    UNIQUE (room, number)
) STRICT;
CREATE INDEX club_games_by_first ON club_games (first);
CREATE INDEX club_games_by_second ON club_games (second);

CREATE TABLE events (
    -- As in the event's link.
    id TEXT NOT NULL UNIQUE,
    -- The organiser.
    owner TEXT NOT NULL,
    made_at INTEGER NOT NULL,
    is_public INTEGER NOT NULL,
    name TEXT NOT NULL,
    -- The plan, the entrants and the rounds, as JSON.
    content TEXT NOT NULL
) STRICT;

-- Which member each entrant is, counted from 0.
CREATE TABLE entrants (
    event TEXT NOT NULL,
    number INTEGER NOT NULL,
    owner TEXT NOT NULL,
    UNIQUE (event, number),
    UNIQUE (owner, event)
) STRICT;

CREATE TABLE shares (
    -- As in the link.
    id TEXT NOT NULL UNIQUE,
    -- NULL once it is withdrawn, so that no backup brings it back.
    game INTEGER REFERENCES games ON DELETE CASCADE,
    may_copy INTEGER NOT NULL,
    UNIQUE (game, may_copy)
) STRICT;

CREATE TABLE puzzle_sets (
    owner TEXT NOT NULL,
    id TEXT NOT NULL,
    -- While it is assigned.
    link TEXT UNIQUE,
    changed_at INTEGER NOT NULL,
    deleted_at INTEGER,
    title TEXT NOT NULL,
    content TEXT NOT NULL,
    UNIQUE (owner, id)
) STRICT;

CREATE TABLE attempts (
    -- The pupil.
    owner TEXT NOT NULL,
    -- The digest of the set's id, which a pupil's backup thus does not give away.
    puzzle_set BLOB NOT NULL,
    number INTEGER NOT NULL,
    content TEXT NOT NULL,
    UNIQUE (owner, puzzle_set, number)
) STRICT;
CREATE INDEX attempts_by_set ON attempts (puzzle_set);

-- Both count as usage.
CREATE TRIGGER set_added AFTER INSERT ON puzzle_sets WHEN new.owner != 'host' BEGIN
    INSERT INTO usage (owner, bytes) VALUES (new.owner, octet_length(new.content) + 128)
    ON CONFLICT DO UPDATE SET bytes = bytes + excluded.bytes;
END;
CREATE TRIGGER set_changed AFTER UPDATE OF content ON puzzle_sets BEGIN
    UPDATE usage SET bytes = bytes + octet_length(new.content) - octet_length(old.content)
    WHERE owner = new.owner;
END;
CREATE TRIGGER set_erased AFTER DELETE ON puzzle_sets BEGIN
    UPDATE usage SET bytes = bytes - octet_length(old.content) - 128 WHERE owner = old.owner;
END;
CREATE TRIGGER attempt_added AFTER INSERT ON attempts WHEN new.owner != 'host' BEGIN
    INSERT INTO usage (owner, bytes) VALUES (new.owner, octet_length(new.content) + 128)
    ON CONFLICT DO UPDATE SET bytes = bytes + excluded.bytes;
END;
CREATE TRIGGER attempt_changed AFTER UPDATE OF content ON attempts BEGIN
    UPDATE usage SET bytes = bytes + octet_length(new.content) - octet_length(old.content)
    WHERE owner = new.owner;
END;
CREATE TRIGGER attempt_erased AFTER DELETE ON attempts BEGIN
    UPDATE usage SET bytes = bytes - octet_length(old.content) - 128 WHERE owner = old.owner;
END;
