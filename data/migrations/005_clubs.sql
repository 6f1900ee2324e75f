-- What a server's club has done by itself, so that it does nothing twice.
CREATE TABLE clubs (
    guild_id INTEGER PRIMARY KEY,
    -- The local date of the last morning that was seen to, and the last week and season whose end was.
    morning TEXT NOT NULL,
    week TEXT NOT NULL,
    season INTEGER NOT NULL
);

-- Those to whom the bot has given a champion's role. It takes the role from nobody else.
CREATE TABLE champions (
    guild_id INTEGER NOT NULL,
    role_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, role_id, user_id)
) WITHOUT ROWID;

-- Those who have left a server, and whom a moderator has taken off its ladders.
CREATE TABLE unlisted (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;

-- Servers that have removed the bot, and when.
CREATE TABLE departures (
    guild_id INTEGER PRIMARY KEY,
    at REAL NOT NULL
);

-- When the deal was finished, and when its player last came for it.
ALTER TABLE dailies ADD played_at REAL;
ALTER TABLE dailies ADD seen_at REAL;
UPDATE dailies SET played_at = (SELECT ended_at FROM games WHERE games.table_id = dailies.table_id);
UPDATE dailies SET seen_at = played_at;
