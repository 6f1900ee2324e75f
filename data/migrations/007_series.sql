CREATE TABLE series (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    -- It has ended, and its podium is shown.
    is_retired INTEGER NOT NULL,
    document TEXT NOT NULL
);

-- Each weekly event and each league that is not over becomes a series.
CREATE TEMP TABLE weekly AS
SELECT id, guild_id, document,
       coalesce(json_extract(document, '$.series_id'), id) AS series_id,
       json_extract(document, '$.is_league') AND phase IN ('signup', 'running') AS is_league,
       coalesce(json_extract(document, '$.repeats'), 0) AS repeats,
       json_extract(document, '$.games') AS games,
       json_array_length(document, '$.rounds') AS begun,
       json_extract(document, '$.local_start') AS local_start,
       json_extract(document, '$.starts_at') AS starts_at
FROM tournaments
WHERE NOT retired AND CASE WHEN json_valid(document) THEN
    phase IN ('signup', 'running') AND json_extract(document, '$.repeats')
    OR phase IN ('signup', 'running') AND json_extract(document, '$.is_league')
       AND json_extract(document, '$.games') > max(1, json_array_length(document, '$.rounds'))
    OR json_extract(document, '$.next_id') NOT IN (SELECT id FROM tournaments)
END;

REPLACE INTO series
SELECT series_id, guild_id, 0, json_object(
    'version', 1,
    'id', series_id,
    'guild_id', guild_id,
    -- A league's next game keeps its date, so this is the week before that.
    'slot', CASE WHEN is_league AND begun AND starts_at THEN strftime(
        '%Y-%m-%dT%H:%M',
        local_start,
        (7 * round((starts_at - strftime('%s', local_start)) / 604800.0) - 7) || ' days'
    ) ELSE local_start END,
    'latest_id', id,
    'open_ids', json_array(id),
    'evenings', CASE WHEN NOT repeats THEN games END,
    -- The games that a league has begun stay one tournament, which counts for as many evenings.
    'held', CASE WHEN is_league AND begun THEN begun - 1 ELSE 0 END + (
        SELECT count(*) FROM tournaments AS other
        WHERE other.guild_id = weekly.guild_id AND other.id != weekly.id AND other.phase = 'finished'
        AND CASE WHEN json_valid(other.document)
            THEN json_extract(other.document, '$.series_id') = weekly.series_id END
    ),
    'games', CASE WHEN is_league THEN 1 END,
    'empty_evenings', coalesce(json_extract(document, '$.empty_evenings'), 0),
    'regulars', json((
        SELECT json_group_array(json_array(
            json_extract(value, '$.user_id'), json_extract(value, '$.name'), json_extract(value, '$.locale'), 0
        ))
        FROM json_each(document, '$.entrants') WHERE is_league AND json_extract(value, '$.is_in')
    ))
) FROM weekly ORDER BY id;

UPDATE tournaments
SET document = (
    SELECT CASE WHEN NOT begun THEN json_set(document, '$.series_id', series_id, '$.games', 1) ELSE json_set(
        document,
        '$.series_id', series_id,
        '$.games', begun,
        '$.starts_at', NULL,
        '$.calls_at', NULL,
        '$.is_paused', json('false'),
        -- With no table at play, nothing else would end it.
        '$.deadline', CASE WHEN NOT instr(document, '"is_over":false') THEN 1 END
    ) END
    FROM weekly WHERE weekly.id = tournaments.id
)
WHERE id IN (SELECT id FROM weekly WHERE is_league);

DROP TABLE weekly;
