-- A record as it was before an edit: the first `head` bytes of the version after it, then `middle`,
-- then that version's last `tail` bytes.
CREATE TABLE versions (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    owner TEXT NOT NULL,
    -- Milliseconds since 1970.
    saved_at INTEGER NOT NULL,
    replaced_at INTEGER NOT NULL,
    -- In all variations.
    moves INTEGER NOT NULL,
    fingerprint BLOB NOT NULL,
    head INTEGER NOT NULL,
    tail INTEGER NOT NULL,
    middle BLOB NOT NULL,
    PRIMARY KEY (game, revision)
) STRICT;
CREATE INDEX versions_by_age ON versions (owner, replaced_at);

-- A table at which nobody has moved yet. That is no game, but its page outlives the server.
CREATE TABLE new_tables (
    address TEXT NOT NULL,
    owner TEXT NOT NULL,
    changed_at INTEGER NOT NULL,
    turn_ms INTEGER NOT NULL,
    sgf TEXT NOT NULL,
    PRIMARY KEY (owner, address)
) STRICT;

-- How many deleted games have lately been erased to make space, and when the last one was.
ALTER TABLE usage ADD COLUMN erased INTEGER NOT NULL DEFAULT 0;
ALTER TABLE usage ADD COLUMN erased_at INTEGER NOT NULL DEFAULT 0;

-- Reviews and versions count as usage too; a version with 128 bytes for the rest of its row.
UPDATE usage SET bytes = bytes
    + (SELECT coalesce(sum(octet_length(notes)), 0) FROM reviews WHERE reviews.owner = usage.owner);

DROP TRIGGER game_added;
CREATE TRIGGER game_added AFTER INSERT ON games WHEN new.owner != 'host' BEGIN
    INSERT INTO usage (owner, bytes) VALUES (new.owner, new.bytes)
    ON CONFLICT DO UPDATE SET bytes = bytes + new.bytes;
END;
CREATE TRIGGER review_added AFTER INSERT ON reviews BEGIN
    UPDATE usage SET bytes = bytes + octet_length(new.notes) WHERE owner = new.owner;
END;
CREATE TRIGGER review_erased AFTER DELETE ON reviews BEGIN
    UPDATE usage SET bytes = bytes - octet_length(old.notes) WHERE owner = old.owner;
END;
CREATE TRIGGER version_added AFTER INSERT ON versions BEGIN
    UPDATE usage SET bytes = bytes + length(new.middle) + 128 WHERE owner = new.owner;
END;
CREATE TRIGGER version_erased AFTER DELETE ON versions BEGIN
    UPDATE usage SET bytes = bytes - length(old.middle) - 128 WHERE owner = old.owner;
END;
