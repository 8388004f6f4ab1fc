-- What the engine has found in a game's main line, as JSON that names the moves it is about.
CREATE TABLE reviews (
    game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    owner TEXT NOT NULL,
    changed_at INTEGER NOT NULL,
    notes TEXT NOT NULL
) STRICT;
CREATE INDEX reviews_by_change ON reviews (owner, changed_at);
