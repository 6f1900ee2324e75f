"""Who waits for the next game in each channel."""

from data.connection import Database

LONGEST_QUEUE = 30


class QueueStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def waiting(self, channel_id: int) -> list[int]:
        rows = await self._database.read("SELECT user_id FROM next_game WHERE channel_id = ?", channel_id)
        return [user_id for (user_id,) in rows]

    async def add(self, guild_id: int, channel_id: int, user_id: int) -> None:
        await self._database.write("REPLACE INTO next_game VALUES (?, ?, ?)", channel_id, user_id, guild_id)

    async def remove(self, channel_id: int, user_id: int) -> None:
        await self._database.write(
            "DELETE FROM next_game WHERE channel_id = ? AND user_id = ?", channel_id, user_id
        )

    async def clear(self, channel_id: int) -> None:
        await self._database.write("DELETE FROM next_game WHERE channel_id = ?", channel_id)
