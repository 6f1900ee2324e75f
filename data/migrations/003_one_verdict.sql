-- What each game, tournament or daily deal did for somebody's achievements. `achievements` holds the running
-- totals of these, and is worked out anew from them when a game is voided.
-- `source` is a table's or tournament's id, or a daily deal's day. `won` is NULL where no streak is touched.
CREATE TABLE deeds (
    number INTEGER PRIMARY KEY,
    user_id INTEGER NOT NULL,
    source INTEGER NOT NULL,
    is_game INTEGER NOT NULL,
    won INTEGER,
    -- The achievements that it earns by itself, and those that were new when it was counted.
    feats TEXT NOT NULL,
    news TEXT NOT NULL,
    UNIQUE (user_id, source)
);
CREATE INDEX deeds_by_source ON deeds (source);

-- The totals from before there were deeds.
CREATE TABLE early_achievements (
    user_id INTEGER PRIMARY KEY,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    earned TEXT NOT NULL
);
INSERT INTO early_achievements SELECT * FROM achievements;

-- Marks of those who saw a day's deal and then asked to be forgotten. They go when that day is over.
CREATE TABLE daily_bars (
    day INTEGER NOT NULL,
    mark INTEGER NOT NULL,
    PRIMARY KEY (day, mark)
) WITHOUT ROWID;
