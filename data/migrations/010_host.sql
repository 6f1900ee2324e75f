-- The one document that says which troubles the host has been told of.
CREATE TABLE host (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    is_retired INTEGER NOT NULL,
    document TEXT NOT NULL
);
