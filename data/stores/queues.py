"""Who waits for the next game in each channel."""

from data.stores.part import StorePart

LONGEST_QUEUE = 30


class QueueStore(StorePart):
    by_user = ("next_game",)
    by_server = ("next_game",)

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
