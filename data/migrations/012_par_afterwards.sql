-- The expert's score is worked out after a deal's first attempt, so that nobody waits for it to begin.
DROP VIEW dailies;
ALTER TABLE attempts RENAME TO old_attempts;
CREATE TABLE attempts (
    user_id INTEGER NOT NULL,
    -- The day of a daily deal, or the id of a challenge.
    deal INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    -- NULL unless it was finished in time.
    score INTEGER,
    -- Any attempt that has it speaks for the whole deal.
    par INTEGER,
    played_at REAL,
    seen_at REAL,
    -- From then on nobody can begin the deal.
    closes_at REAL NOT NULL,
    PRIMARY KEY (user_id, deal)
) WITHOUT ROWID;
INSERT INTO attempts SELECT * FROM old_attempts;
DROP TABLE old_attempts;
CREATE INDEX attempts_by_deal ON attempts (deal);
CREATE VIEW dailies AS
SELECT user_id, deal AS day, table_id, name, score, par, played_at, seen_at
FROM attempts WHERE deal < 1000000 AND score IS NOT NULL;
