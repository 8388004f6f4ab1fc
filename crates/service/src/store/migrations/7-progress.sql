-- Each game at a person's rank. It outlives the game's record, so deleting a loss changes nothing.
CREATE TABLE rated_games (
    owner TEXT NOT NULL,
    -- Milliseconds since 1970. The game's record names it by this.
    began_at INTEGER NOT NULL,
    rule TEXT NOT NULL,
    -- The person's, at the start.
    color TEXT NOT NULL,
    -- The computer's rating, with the first move allowed for.
    opponent INTEGER NOT NULL,
    -- begun or at-stake, and then for good won, drawn, lost or unrated.
    stake TEXT NOT NULL,
    PRIMARY KEY (owner, began_at)
) STRICT, WITHOUT ROWID;

-- Scores that only rise: stage/NAME, rush, day/DATE and daily/DATE.
CREATE TABLE bests (
    owner TEXT NOT NULL,
    name TEXT NOT NULL,
    value INTEGER NOT NULL,
    PRIMARY KEY (owner, name)
) STRICT, WITHOUT ROWID;

-- The names under which a person appears in records.
CREATE TABLE own_names (owner TEXT NOT NULL, name TEXT NOT NULL, UNIQUE (owner, name)) STRICT;

-- What the insights read of a review. It is derived, and goes whenever the review is saved.
CREATE TABLE summaries (
    game INTEGER PRIMARY KEY REFERENCES reviews ON DELETE CASCADE,
    -- The main line that it is about.
    position TEXT NOT NULL,
    is_final INTEGER NOT NULL,
    -- Each player's accuracy and mistakes as JSON; NULL until every move has been looked at.
    black TEXT,
    white TEXT
) STRICT;

-- Each player's time for the game.
ALTER TABLE games ADD COLUMN clock_seconds INTEGER;
UPDATE games SET clock_seconds = (
    SELECT nullif(CAST(substr(sgf, instr(sgf, ']TM[') + 4, 12) AS INTEGER), 0)
    FROM records WHERE game = id AND instr(sgf, ']TM[')
) WHERE origin != 'study';
