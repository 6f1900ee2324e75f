"""What each server's club has done by itself."""

from typing import NamedTuple

from data.stores.part import StorePart


class Diary(NamedTuple):
    # The local date of the last morning whose post was handled. It is empty before the first.
    morning: str
    # The week and the season that were under way then.
    week: str
    season: int


class ClubStore(StorePart):
    by_user = ("champions",)
    by_server = ("clubs", "champions")

    async def diary(self, guild_id: int) -> Diary | None:
        rows = await self._database.read(
            "SELECT morning, week, season FROM clubs WHERE guild_id = ?", guild_id
        )
        return Diary(*rows[0]) if rows else None

    async def keep(self, guild_id: int, diary: Diary) -> None:
        await self._database.write("REPLACE INTO clubs VALUES (?, ?, ?, ?)", guild_id, *diary)

    async def champions(self, guild_id: int) -> set[tuple[int, int]]:
        """(role, user) of each role that the bot has given."""
        return set(
            await self._database.read("SELECT role_id, user_id FROM champions WHERE guild_id = ?", guild_id)
        )

    async def servers_with_champions(self, user_id: int | None = None) -> list[int]:
        rows = await self._database.read(
            "SELECT DISTINCT guild_id FROM champions WHERE user_id = coalesce(?, user_id)", user_id
        )
        return [guild_id for (guild_id,) in rows]

    async def crown(self, guild_id: int, role_id: int, user_id: int) -> None:
        await self._database.write("REPLACE INTO champions VALUES (?, ?, ?)", guild_id, role_id, user_id)

    async def uncrown(self, guild_id: int, role_id: int, user_id: int) -> None:
        await self._database.write(
            "DELETE FROM champions WHERE guild_id = ? AND role_id = ? AND user_id = ?",
            guild_id,
            role_id,
            user_id,
        )
