-- What lists and searches read. It is derived from the record, and kept narrow to scan quickly.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner TEXT NOT NULL,
    origin TEXT NOT NULL,
    -- Counts the saves, so that two writers never overwrite each other.
    revision INTEGER NOT NULL DEFAULT 1,
    black TEXT NOT NULL,
    white TEXT NOT NULL,
    black_level INTEGER,
    white_level INTEGER,
    title TEXT NOT NULL,
    event TEXT NOT NULL,
    -- The names, title and event, folded for searching, each on a line of its own.
    search TEXT NOT NULL,
    date TEXT NOT NULL,
    size TEXT NOT NULL,
    rule TEXT NOT NULL,
    connect TEXT NOT NULL,
    -- black, white or draw; NULL while there is none.
    result TEXT,
    move_count INTEGER NOT NULL,
    -- Whether every move was played at a table, from an empty board.
    is_whole INTEGER NOT NULL,
    fingerprint BLOB NOT NULL,
    bytes INTEGER NOT NULL,
    -- Milliseconds since 1970. A deleted game can be brought back for a time.
    changed_at INTEGER NOT NULL,
    deleted_at INTEGER
) STRICT;
-- It holds all that a filter tests, so that a search reads nothing else.
CREATE INDEX games_listed ON games (
    owner, deleted_at, changed_at, id, search, date, rule, result, origin, black_level, white_level
);
CREATE INDEX games_played ON games (owner, changed_at) WHERE origin = 'played';
CREATE INDEX games_by_fingerprint ON games (fingerprint);
CREATE INDEX games_deleted ON games (deleted_at) WHERE deleted_at IS NOT NULL;

CREATE TABLE records (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    owner TEXT NOT NULL,
    -- The end of the main line, for thumbnails.
    position TEXT NOT NULL,
    sgf TEXT NOT NULL
) STRICT;

-- What a game at a table needs, beyond its record, to be continued.
CREATE TABLE sittings (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    owner TEXT NOT NULL,
    -- The name of the table's page, which so outlives the server.
    address TEXT,
    -- The time used since the last move.
    turn_ms INTEGER NOT NULL,
    -- Whether the menus offer to continue the game.
    is_offered INTEGER NOT NULL
) STRICT;
CREATE INDEX sittings_by_address ON sittings (address) WHERE address IS NOT NULL;
CREATE INDEX sittings_offered ON sittings (owner) WHERE is_offered;
