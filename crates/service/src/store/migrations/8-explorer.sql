-- The index of positions. It is derived from the records. Rows are kept together by `segment`, which
-- is a game's number divided by 1024, so that an import writes to a few pages and not to all.
CREATE TABLE positions (
    segment INTEGER NOT NULL,
    -- 48 bits of the position's key, mixed with the owner and with whether the row is a book's.
    key INTEGER NOT NULL,
    game INTEGER NOT NULL,
    -- The game's next move on the canonical board, or 0.
    next INTEGER NOT NULL,
    PRIMARY KEY (segment, key, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE unindexed (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE) STRICT;
INSERT INTO unindexed SELECT id FROM games;

-- The segments that still have rows of erased games.
CREATE TABLE stale_segments (segment INTEGER PRIMARY KEY) STRICT;
CREATE TRIGGER positions_stale AFTER DELETE ON games BEGIN
    INSERT OR IGNORE INTO stale_segments VALUES (old.id >> 10);
END;

-- Trees that are too large for the index, and when their unused parts were last removed.
CREATE TABLE large_books (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    owner TEXT NOT NULL,
    swept_at INTEGER NOT NULL
) STRICT;

-- Subtrees of a large record and of its earlier versions, which name them in ZP properties.
CREATE TABLE parts (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    owner TEXT NOT NULL,
    digest BLOB NOT NULL,
    sgf TEXT NOT NULL,
    UNIQUE (game, digest)
) STRICT;
CREATE TRIGGER part_added AFTER INSERT ON parts WHEN new.owner != 'host' BEGIN
    UPDATE usage SET bytes = bytes + octet_length(new.sgf) WHERE owner = new.owner;
END;
CREATE TRIGGER part_erased AFTER DELETE ON parts WHEN old.owner != 'host' BEGIN
    UPDATE usage SET bytes = bytes - octet_length(old.sgf) WHERE owner = old.owner;
END;

-- What the engine has found in a position, as JSON, on the canonical board.
CREATE TABLE evaluations (
    owner TEXT NOT NULL,
    key INTEGER NOT NULL,
    changed_at INTEGER NOT NULL,
    notes TEXT NOT NULL,
    UNIQUE (owner, key)
) STRICT;
CREATE INDEX evaluations_by_age ON evaluations (owner, changed_at) WHERE owner != 'host';
CREATE TRIGGER evaluation_added AFTER INSERT ON evaluations WHEN new.owner != 'host' BEGIN
    INSERT INTO usage (owner, bytes) VALUES (new.owner, octet_length(new.notes) + 128)
    ON CONFLICT DO UPDATE SET bytes = bytes + excluded.bytes;
END;
CREATE TRIGGER evaluation_erased AFTER DELETE ON evaluations WHEN old.owner != 'host' BEGIN
    UPDATE usage SET bytes = bytes - octet_length(old.notes) - 128 WHERE owner = old.owner;
END;

-- The lines that a person plays with a colour.
CREATE TABLE repertoire (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner TEXT NOT NULL,
    size TEXT NOT NULL,
    rule TEXT NOT NULL,
    connect TEXT NOT NULL,
    color TEXT NOT NULL,
    position TEXT NOT NULL,
    -- How many of the waits before it comes back are behind it.
    stage INTEGER NOT NULL,
    -- Milliseconds since 1970; 0 until it has been drilled.
    drilled_at INTEGER NOT NULL,
    removed_at INTEGER
) STRICT;
CREATE INDEX repertoire_by_owner ON repertoire (owner);
