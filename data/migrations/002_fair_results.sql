-- A private table is stored with channel 0, and holds none.
DROP INDEX one_table_per_channel;
CREATE UNIQUE INDEX one_table_per_channel ON tables (channel_id)
    WHERE phase IN ('lobby', 'playing', 'paused') AND channel_id != 0;

-- Whether the seat's player made every pick of the round.
ALTER TABLE rounds ADD own INTEGER NOT NULL DEFAULT 1;
UPDATE rounds SET own = 0 WHERE (table_id, seat) IN (SELECT table_id, seat FROM results WHERE gone);

-- `number` is the order in which games were counted. A friendly or void game is on no ladder.
ALTER TABLE games RENAME TO games_1;
CREATE TABLE games (
    table_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    options TEXT NOT NULL,
    timer INTEGER NOT NULL,
    level TEXT NOT NULL,
    season INTEGER NOT NULL,
    ended_at REAL NOT NULL,
    number INTEGER NOT NULL UNIQUE,
    ending TEXT NOT NULL,
    rated INTEGER NOT NULL,
    void INTEGER NOT NULL
);
INSERT INTO games SELECT *, row_number() OVER (ORDER BY ended_at, table_id), 'played', 1, 0 FROM games_1;
DROP TABLE games_1;
CREATE INDEX games_by_time ON games (guild_id, ended_at);
CREATE INDEX games_by_ladder ON games (guild_id, game, season, number);

-- One row for each who sat in a seat, from the log entry `since` on. A computer has a level.
-- A person who asked to be forgotten has a negative `alias` in place of id and name, so that a rebuild
-- gives the others the ratings that they had.
ALTER TABLE results RENAME TO results_1;
CREATE TABLE results (
    table_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    since INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    user_id INTEGER,
    alias INTEGER,
    name TEXT NOT NULL,
    level TEXT,
    exit TEXT,
    stake TEXT NOT NULL,
    team INTEGER NOT NULL,
    place INTEGER NOT NULL,
    score INTEGER NOT NULL,
    tallies TEXT NOT NULL,
    rating INTEGER,
    PRIMARY KEY (table_id, seat, since)
) WITHOUT ROWID;
INSERT INTO results
    SELECT table_id, seat, 0, guild_id, user_id, NULL, name, level, CASE WHEN gone THEN 'left' END,
           CASE WHEN gone THEN 'forfeit'
                WHEN max(gone) OVER (PARTITION BY table_id, team) THEN 'spared'
                ELSE 'full' END,
           team, place, score, tallies, rating
    FROM (
        SELECT results_1.*,
               CASE WHEN json_extract(options, '$.teams') IN ('four', 'three')
                    THEN seat % (count(*) OVER (PARTITION BY table_id) / 2)
                    ELSE seat END AS team
        FROM results_1 LEFT JOIN games USING (table_id)
    );
DROP TABLE results_1;
CREATE INDEX results_by_player ON results (user_id, guild_id) WHERE user_id IS NOT NULL;

-- The ladders that have had a game.
CREATE TABLE ladders (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    season INTEGER NOT NULL,
    period TEXT NOT NULL,
    PRIMARY KEY (guild_id, game, season, period)
) WITHOUT ROWID;
INSERT INTO ladders SELECT DISTINCT guild_id, game, season, period FROM standings;

-- Seasons whose ladders are still to be rebuilt from the results.
CREATE TABLE stale_seasons (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    season INTEGER NOT NULL
);
INSERT INTO stale_seasons (guild_id, game, season) SELECT DISTINCT guild_id, game, season FROM games;

-- Who is called when the next table opens in a channel.
CREATE TABLE next_game (
    channel_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    PRIMARY KEY (channel_id, user_id)
) WITHOUT ROWID;

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    phase TEXT NOT NULL,
    -- It has ended, and its last message is shown.
    retired INTEGER NOT NULL,
    document TEXT NOT NULL
);
CREATE INDEX tournaments_by_server ON tournaments (guild_id, phase);

CREATE TABLE tournament_places (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    tournament_id INTEGER NOT NULL,
    place INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, tournament_id)
) WITHOUT ROWID;

-- `day` counts from 1970, by UTC.
CREATE TABLE dailies (
    user_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    score INTEGER NOT NULL,
    par INTEGER NOT NULL,
    PRIMARY KEY (user_id, day)
) WITHOUT ROWID;

CREATE TABLE daily_boards (
    guild_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day, user_id)
) WITHOUT ROWID;

-- Worked out when first asked for. NULL where the player made no pick of their own.
CREATE TABLE accuracies (
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    accuracy INTEGER,
    PRIMARY KEY (user_id, table_id)
) WITHOUT ROWID;

CREATE TABLE achievements (
    user_id INTEGER PRIMARY KEY,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    earned TEXT NOT NULL
);
