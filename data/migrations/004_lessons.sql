-- Accuracy now counts row choices too, on another scale. Each is worked out anew when it is next asked for.
DELETE FROM accuracies;

-- The games that have been reviewed for somebody, also those without a lesson.
CREATE TABLE reviews (
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;

-- `document` is the game's own. Train serves the lowest `place` first; it is NULL once the puzzle is solved.
CREATE TABLE lessons (
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    page INTEGER NOT NULL,
    place INTEGER,
    document TEXT NOT NULL,
    PRIMARY KEY (user_id, table_id, page)
);
