-- The marks of those who were kicked from a game or its lobby, which keep them out of its rematch.
ALTER TABLE games ADD kicked_marks TEXT NOT NULL DEFAULT '[]';

-- The game that it was a rematch of, which chains the games of an evening.
ALTER TABLE games ADD rematch_of INTEGER;
CREATE INDEX games_by_rematch ON games (rematch_of) WHERE rematch_of IS NOT NULL;
