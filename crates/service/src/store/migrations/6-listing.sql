-- The name of the file that a game was imported from. The `search` column has it too.
ALTER TABLE games ADD COLUMN file_name TEXT NOT NULL DEFAULT '';
-- The moves of all variations.
ALTER TABLE games ADD COLUMN tree_moves INTEGER NOT NULL DEFAULT 0;

-- A title that the record does not have was the name of its file. Each move is written ;B[ or ;W[.
UPDATE games SET (file_name, tree_moves) = (
    SELECT iif(instr(sgf, ']GN['), '', title),
        iif(instr(sgf, char(10) || '(;'),
            (octet_length(sgf) - octet_length(replace(replace(sgf, ';B[', ''), ';W[', ''))) / 3,
            move_count)
    FROM records WHERE game = id
) WHERE EXISTS (SELECT 1 FROM records WHERE game = id);

UPDATE games SET date = date(changed_at / 1000, 'unixepoch', 'localtime')
WHERE origin = 'study' AND date = '';
