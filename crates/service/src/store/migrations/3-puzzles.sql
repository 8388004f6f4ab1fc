-- How a person has done at a puzzle.
CREATE TABLE puzzle_marks (
    owner TEXT NOT NULL,
    -- A number of the set, or g12-25 for move 25 of game 12.
    puzzle TEXT NOT NULL,
    grade INTEGER NOT NULL,
    -- The first attempt: clean, helped or failed.
    first TEXT NOT NULL,
    -- Milliseconds since 1970.
    first_at INTEGER NOT NULL,
    last_at INTEGER NOT NULL,
    -- How many of the waits before it comes back are behind it.
    stage INTEGER NOT NULL,
    PRIMARY KEY (owner, puzzle)
) STRICT, WITHOUT ROWID;
