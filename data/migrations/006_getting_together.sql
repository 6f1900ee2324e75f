-- Those who want to be told of a server's lobbies. A wish lapses when no call is left.
CREATE TABLE wishes (
    guild_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    calls_left INTEGER NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
-- Whoever waited for the next game had asked for one call.
INSERT OR IGNORE INTO wishes SELECT guild_id, user_id, 1 FROM next_game;
DROP TABLE next_game;

-- Who has been called to a lobby or a challenge within a day, so that nobody is pestered.
CREATE TABLE invitations (
    user_id INTEGER NOT NULL,
    -- The id of the table or the challenge.
    occasion INTEGER NOT NULL,
    -- A hash of who invited them, or NULL if it was their own wish.
    by_mark INTEGER,
    at REAL NOT NULL,
    is_answered INTEGER NOT NULL,
    PRIMARY KEY (user_id, occasion)
) WITHOUT ROWID;
-- Nudges used to cover the call to a rematch.
UPDATE preferences SET choices = json_set(choices, '$.invitations', json('false'))
WHERE CASE WHEN json_valid(choices) THEN json_extract(choices, '$.nudges') = 0 END;

CREATE TABLE challenges (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    -- Its message is final, so a start need not read it.
    is_retired INTEGER NOT NULL,
    document TEXT NOT NULL
);

-- Each person's one attempt at a set deal, from the moment that they see its cards.
CREATE TABLE attempts (
    user_id INTEGER NOT NULL,
    -- The day of a daily deal, or the id of a challenge.
    deal INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    -- NULL unless it was finished in time.
    score INTEGER,
    par INTEGER NOT NULL,
    played_at REAL,
    seen_at REAL,
    -- From then on nobody can begin the deal.
    closes_at REAL NOT NULL,
    PRIMARY KEY (user_id, deal)
) WITHOUT ROWID;
CREATE INDEX attempts_by_deal ON attempts (deal);
INSERT INTO attempts SELECT *, (day + 1) * 86400 FROM dailies;
DROP TABLE dailies;
CREATE VIEW dailies AS
SELECT user_id, deal AS day, table_id, name, score, par, played_at, seen_at
FROM attempts WHERE deal < 1000000 AND score IS NOT NULL;

CREATE TABLE deal_bars (
    deal INTEGER NOT NULL,
    mark INTEGER NOT NULL,
    closes_at REAL NOT NULL,
    PRIMARY KEY (deal, mark)
) WITHOUT ROWID;
INSERT INTO deal_bars SELECT day, mark, (day + 1) * 86400 FROM daily_bars;
DROP TABLE daily_bars;
