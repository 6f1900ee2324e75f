"""Every SQL table has a store that deletes from it."""

import pytest


@pytest.mark.parametrize(
    ("column", "listed_in", "otherwise"),
    [
        # Results and invitations lose their user instead. Settings are kept in memory, so delete their own.
        ("user_id", "by_user", {"results", "invitations", "preferences"}),
        # Only a server's games are ever deleted, and a set deal is none of those.
        ("table_id", "by_game", {"attempts"}),
        ("guild_id", "by_server", {"games", "results", "servers"}),
    ],
)
async def test_no_table_is_left_out_when_a_user_a_game_or_a_server_goes(world, column, listed_in, otherwise):
    query = """SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c
               WHERE t.type = 'table' AND c.name = ?"""
    listed = {table for part in world.services.store.parts for table in getattr(part, listed_in)}
    assert {name for (name,) in world.sql(query, column)} - listed == otherwise
