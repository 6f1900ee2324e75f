"""Servers that have removed the bot, and deleting their data."""

from data.connection import Database, to_json

# Moves wait for a transaction, so each deletes only this many games.
_GAMES_A_WRITE = 200
# By `table_id`. A game's own row goes last, so that a crash leaves nothing behind unseen.
_OF_A_GAME = ("log", "rounds", "results", "accuracies", "reviews", "lessons", "games")
_OF_A_SERVER = (
    *("tables", "log", "rounds", "standings", "ladders", "stale_seasons", "next_game", "tournaments"),
    *("tournament_places", "daily_boards", "clubs", "champions", "unlisted", "departures"),
)


class DepartureStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def known_servers(self) -> list[int]:
        rows = await self._database.read(
            """SELECT guild_id FROM servers UNION SELECT guild_id FROM games WHERE guild_id
               UNION SELECT guild_id FROM tournaments UNION SELECT guild_id FROM daily_boards"""
        )
        return [guild_id for (guild_id,) in rows]

    async def all(self) -> dict[int, float]:
        return dict(await self._database.read("SELECT guild_id, at FROM departures"))

    async def note(self, guild_id: int, at: float) -> None:
        await self._database.write("INSERT OR IGNORE INTO departures VALUES (?, ?)", guild_id, at)

    async def cancel(self, guild_id: int) -> None:
        await self._database.write("DELETE FROM departures WHERE guild_id = ?", guild_id)

    async def delete_data(self, guild_id: int) -> None:
        select = "SELECT table_id FROM games WHERE guild_id = ? LIMIT ?"
        while games := await self._database.read(select, guild_id, _GAMES_A_WRITE):
            async with self._database.transaction() as connection:
                for table in _OF_A_GAME:
                    await connection.execute_fetchall(
                        f"DELETE FROM {table} WHERE table_id IN (SELECT value FROM json_each(?))",
                        (to_json([table_id for (table_id,) in games]),),
                    )
        async with self._database.transaction() as connection:
            for table in _OF_A_SERVER:
                await connection.execute_fetchall(f"DELETE FROM {table} WHERE guild_id = ?", (guild_id,))
