-- The marks of those who were kicked from a game or its lobby, which keep them out of its rematch.
ALTER TABLE games ADD kicked_marks TEXT NOT NULL DEFAULT '[]';
