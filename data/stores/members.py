"""People as they are now: their names, and whether they are still on a server's ladders."""

from data.stores.part import StorePart


class MemberStore(StorePart):
    by_user = ("unlisted",)
    by_server = ("unlisted",)

    async def note_visit(self, guild_id: int, user_id: int, name: str) -> None:
        """Notes that the user is on that server under that name, but only if the user is already stored."""
        sql = """SELECT EXISTS (SELECT * FROM results WHERE guild_id = ?1 AND user_id = ?2 AND name != ?3)
                     OR EXISTS (SELECT * FROM unlisted WHERE guild_id = ?1 AND user_id = ?2)"""
        [(is_outdated,)] = await self._database.read(sql, guild_id, user_id, name)
        if is_outdated:
            async with self._database.transaction() as connection:
                for table in ("results", "standings"):
                    # The plus makes SQLite go by the index of users.
                    sql = f"UPDATE {table} SET name = ? WHERE +guild_id = ? AND user_id = ?"
                    await connection.run(sql, name, guild_id, user_id)
                sql = "DELETE FROM unlisted WHERE guild_id = ? AND user_id = ?"
                await connection.run(sql, guild_id, user_id)

    async def unlist(self, guild_id: int, user_id: int) -> None:
        sql = """REPLACE INTO unlisted
                 SELECT guild_id, user_id FROM standings WHERE guild_id = ? AND user_id = ?"""
        await self._database.write(sql, guild_id, user_id)
