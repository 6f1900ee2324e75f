"""Reviews that have been worked out, and each player's queue of puzzles made from them."""

from collections.abc import Sequence
from typing import NamedTuple

from data.connection import to_json
from data.stores.part import StorePart

# A player's games that count in a server: its own and the private ones.
_IN_REACH = "user_id = ? AND games.guild_id IN (?, 0) AND NOT void"
_LAST_PLACE = "(SELECT coalesce(max(place), 0) + 1 FROM lessons WHERE user_id = ?)"


class Puzzle(NamedTuple):
    table_id: int
    page: int
    game: str
    document: str


class LessonStore(StorePart):
    by_user = ("reviews", "lessons")
    by_game = ("reviews", "lessons")

    async def of(self, user_id: int, table_id: int) -> list[str] | None:
        """None until the game has been reviewed."""
        sql = """SELECT document FROM reviews LEFT JOIN lessons USING (user_id, table_id)
                 WHERE user_id = ? AND table_id = ? ORDER BY page"""
        rows = await self._database.read(sql, user_id, table_id)
        return [document for (document,) in rows if document] if rows else None

    async def keep(self, user_id: int, table_id: int, documents: Sequence[str]) -> None:
        async with self._database.transaction() as connection:
            # Selecting from the results writes nothing about somebody who has been forgotten meanwhile.
            sql = """INSERT OR IGNORE INTO reviews
                     SELECT user_id, table_id FROM results WHERE user_id = ? AND table_id = ?"""
            await connection.run(sql, user_id, table_id)
            for page, document in enumerate(documents):
                sql = f"""INSERT OR IGNORE INTO lessons SELECT user_id, table_id, ?, {_LAST_PLACE}, ?
                          FROM reviews WHERE user_id = ? AND table_id = ?"""
                await connection.run(sql, page, user_id, document, user_id, table_id)

    async def games(
        self, user_id: int, guild_id: int, names: Sequence[str], most: int, only_unreviewed: bool = False
    ) -> list[int]:
        """The ids of the player's games of these names, newest first."""
        sql = f"""SELECT DISTINCT table_id
                  FROM results CROSS JOIN games USING (table_id) LEFT JOIN reviews USING (user_id, table_id)
                  WHERE {_IN_REACH} AND game IN (SELECT value FROM json_each(?))
                  AND NOT (? AND reviews.table_id IS NOT NULL)
                  ORDER BY number DESC LIMIT ?"""
        return await self._database.column(sql, user_id, guild_id, to_json(names), only_unreviewed, most)

    async def unsolved(self, user_id: int, guild_id: int) -> list[tuple[int, int]]:
        """Each as (table, page), the next first."""
        sql = f"""SELECT table_id, page FROM lessons CROSS JOIN games USING (table_id)
                  WHERE {_IN_REACH} AND place IS NOT NULL ORDER BY place"""
        return await self._database.read(sql, user_id, guild_id)

    async def puzzle(self, user_id: int, guild_id: int, table_id: int, page: int) -> Puzzle | None:
        sql = f"""SELECT table_id, page, game, document FROM lessons CROSS JOIN games USING (table_id)
                  WHERE {_IN_REACH} AND table_id = ? AND page = ?"""
        rows = await self._database.read(sql, user_id, guild_id, table_id, page)
        return Puzzle(*rows[0]) if rows else None

    async def answered(self, user_id: int, puzzle: Puzzle, is_right: bool) -> None:
        """A right answer takes it out of the queue, and a wrong one puts it last."""
        sql = f"""UPDATE lessons SET place = CASE WHEN ? THEN NULL ELSE {_LAST_PLACE} END
                  WHERE user_id = ? AND table_id = ? AND page = ?"""
        await self._database.write(sql, is_right, user_id, user_id, puzzle.table_id, puzzle.page)
