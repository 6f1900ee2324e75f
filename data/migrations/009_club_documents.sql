-- A club becomes a document, whose ledger says what has been posted and which troubles have been told.
ALTER TABLE clubs RENAME TO diaries;
CREATE TABLE clubs (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    is_retired INTEGER NOT NULL,
    document TEXT NOT NULL
);

CREATE TEMP TABLE told AS
SELECT guild_id, 'trouble ' || value AS key
FROM (SELECT * FROM servers WHERE json_valid(settings)), json_each(settings, '$.troubles')
WHERE NOT instr(coalesce(json_extract(settings, '$.untold'), ''), '"' || value || '"')
UNION ALL SELECT guild_id, 'morning ' || morning FROM diaries;

INSERT INTO clubs
SELECT guild_id, guild_id, 0, json_object(
    'version', 1,
    'id', guild_id,
    'guild_id', guild_id,
    'first_week', coalesce(week, ''),
    'first_season', coalesce(season, 0),
    'has_posted', json(CASE WHEN morning != '' THEN 'true' ELSE 'false' END),
    'crowned', json((
        SELECT json_group_array(json_array(role_id, user_id)) FROM champions WHERE guild_id = known.guild_id
    )),
    'ledger', json((SELECT json_group_array(json_array(key, 0)) FROM told WHERE guild_id = known.guild_id))
)
FROM (SELECT guild_id FROM told UNION SELECT guild_id FROM champions) AS known LEFT JOIN diaries USING (guild_id);

DROP TABLE told;
DROP TABLE diaries;
DROP TABLE champions;

ALTER TABLE tournaments RENAME retired TO is_retired;
