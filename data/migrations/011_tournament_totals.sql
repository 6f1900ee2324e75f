-- What a series and a champion need of a tournament, so that they read no documents.
-- The next start fills these in, for each tournament whose `is_official` is null.
ALTER TABLE tournaments ADD series_id INTEGER;
ALTER TABLE tournaments ADD is_official INTEGER;
ALTER TABLE tournaments ADD ended_at REAL;
DROP INDEX tournaments_by_server;
CREATE INDEX tournaments_by_server ON tournaments (guild_id, phase, series_id, is_official, ended_at);

ALTER TABLE tournament_places ADD name TEXT NOT NULL DEFAULT '';
-- As they count in a series.
ALTER TABLE tournament_places ADD points REAL NOT NULL DEFAULT 0;
ALTER TABLE tournament_places ADD is_on_podium INTEGER NOT NULL DEFAULT 0;
CREATE INDEX tournament_places_by_tournament ON tournament_places (tournament_id, place, name, points);

CREATE TABLE resignations (
    guild_id INTEGER NOT NULL,
    tournament_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    at REAL,
    is_neutral INTEGER NOT NULL,
    PRIMARY KEY (guild_id, tournament_id, user_id)
) WITHOUT ROWID;
