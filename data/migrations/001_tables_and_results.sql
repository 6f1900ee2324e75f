-- Lobbies and games under way. A closed table stays until its last message is shown.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    phase TEXT NOT NULL,
    document TEXT NOT NULL
);
CREATE UNIQUE INDEX one_table_per_channel ON tables (channel_id)
    WHERE phase IN ('lobby', 'playing', 'paused');

-- Each row is a JSON list of the record entries that one commit added.
CREATE TABLE log (
    table_id INTEGER NOT NULL,
    position INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    entries TEXT NOT NULL,
    PRIMARY KEY (table_id, position)
) WITHOUT ROWID;

CREATE TABLE rounds (
    table_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    round INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    points INTEGER NOT NULL,
    PRIMARY KEY (table_id, seat, round)
) WITHOUT ROWID;

-- Games that were played to the end.
CREATE TABLE games (
    table_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    options TEXT NOT NULL,
    timer INTEGER NOT NULL,
    level TEXT NOT NULL,
    season INTEGER NOT NULL,
    ended_at REAL NOT NULL
);
CREATE INDEX games_by_time ON games (guild_id, ended_at);

-- One row a seat. A computer has a level; a person who asked to be forgotten has neither id nor name.
CREATE TABLE results (
    table_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    user_id INTEGER,
    name TEXT NOT NULL,
    level TEXT,
    gone INTEGER NOT NULL,
    place INTEGER NOT NULL,
    score INTEGER NOT NULL,
    tallies TEXT NOT NULL,
    rating INTEGER,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
CREATE INDEX results_by_player ON results (user_id, guild_id) WHERE user_id IS NOT NULL;

-- Running totals, so that a leaderboard never reads results. A rating of 0 means unrated.
CREATE TABLE standings (
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    season INTEGER NOT NULL,
    period TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    rating INTEGER NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    tallies TEXT NOT NULL,
    PRIMARY KEY (guild_id, game, season, period, user_id)
) WITHOUT ROWID;
CREATE INDEX standings_in_order ON standings (guild_id, game, season, period, rating, wins);
CREATE INDEX standings_by_player ON standings (user_id);

CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    season INTEGER NOT NULL,
    settings TEXT NOT NULL
);

CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    choices TEXT NOT NULL
);

CREATE TABLE notes (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
