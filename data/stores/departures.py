"""Servers that have removed the bot."""

from data.stores.part import StorePart


class DepartureStore(StorePart):
    by_server = ("departures",)

    async def known_servers(self) -> list[int]:
        sql = """SELECT guild_id FROM servers UNION SELECT guild_id FROM games WHERE guild_id
                 UNION SELECT guild_id FROM tournaments UNION SELECT guild_id FROM daily_boards
                 UNION SELECT guild_id FROM wishes UNION SELECT guild_id FROM challenges WHERE guild_id"""
        return await self._database.column(sql)

    async def all(self) -> dict[int, float]:
        return dict(await self._database.read("SELECT guild_id, at FROM departures"))

    async def note(self, guild_id: int, at: float) -> None:
        await self._database.write("INSERT OR IGNORE INTO departures VALUES (?, ?)", guild_id, at)

    async def cancel(self, guild_id: int) -> None:
        await self._database.write("DELETE FROM departures WHERE guild_id = ?", guild_id)
