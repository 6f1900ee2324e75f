"""Who wants to be told about games, and how often anybody may be called to one."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from data.connection import Connection, to_json
from data.marks import mark_of
from data.stores.part import StorePart

# A wish lapses after so many calls in a row that were not answered.
CALLS_A_WISH = 6
WISH_CALLS_A_DAY = 2
_WISH_CALLS_APART = 3 * 3600
_UNANSWERED_A_DAY = 3
# The second is for somebody who changes the game after inviting.
_UNANSWERED_FROM_ONE = 2
_DAY = 24 * 3600
_OF_USERS = """SELECT user_id, occasion, by_mark, at, is_answered FROM invitations
               WHERE user_id IN (SELECT value FROM json_each(?)) AND at > ?"""


class Caller(NamedTuple):
    # The id of the table or the challenge.
    occasion: int
    guild_id: int
    # None for a call that people have wished for.
    by_id: int | None
    now: float

    def mark_for(self, user_id: int) -> int | None:
        return self.by_id and mark_of(self.by_id, user_id)


def _stand_in(user_id: int) -> int:
    """Takes the place of a forgotten user's id, so that being forgotten resets no limit."""
    return -1 - mark_of(user_id, "called")


def _with_stand_ins(user_ids: Sequence[int]) -> str:
    return to_json([*user_ids, *map(_stand_in, user_ids)])


def _callable(caller: Caller, user_ids: Sequence[int], rows: Sequence[Sequence[Any]]) -> list[int]:
    def may_be_called(user_id: int) -> bool:
        earlier = [row[1:] for row in rows if row[0] in (user_id, _stand_in(user_id))]
        if any(occasion == caller.occasion for occasion, *_ in earlier):
            # It was noted just before a failure. The caller knows whom it has really called.
            return True
        if caller.by_id is None:
            is_rested = all(at <= caller.now - _WISH_CALLS_APART for _, _, at, _ in earlier)
            return is_rested and len(earlier) < WISH_CALLS_A_DAY
        unanswered = [by_mark for _, by_mark, _, is_answered in earlier if not is_answered]
        from_this_one = unanswered.count(caller.mark_for(user_id))
        return len(unanswered) < _UNANSWERED_A_DAY and from_this_one < _UNANSWERED_FROM_ONE

    return list(filter(may_be_called, user_ids))


class InvitationStore(StorePart):
    by_user = ("wishes",)
    by_server = ("wishes",)

    async def forget(self, connection: Connection, user_id: int) -> None:
        await super().forget(connection, user_id)
        sql = "UPDATE OR REPLACE invitations SET user_id = ? WHERE user_id = ?"
        await connection.run(sql, _stand_in(user_id), user_id)

    async def wishing(self, guild_id: int) -> list[int]:
        sql = "SELECT user_id FROM wishes WHERE guild_id = ? AND calls_left"
        return await self._database.column(sql, guild_id)

    async def wish(self, guild_id: int, user_id: int) -> None:
        await self._database.write("REPLACE INTO wishes VALUES (?, ?, ?)", guild_id, user_id, CALLS_A_WISH)

    async def withdraw(self, guild_id: int, user_id: int) -> None:
        await self._database.write("DELETE FROM wishes WHERE guild_id = ? AND user_id = ?", guild_id, user_id)

    async def callable(self, caller: Caller, user_ids: Sequence[int]) -> list[int]:
        """Those who have not been called too often."""
        rows = await self._database.read(_OF_USERS, _with_stand_ins(user_ids), caller.now - _DAY)
        return _callable(caller, user_ids, rows)

    async def claim(self, caller: Caller, user_ids: Sequence[int]) -> list[int]:
        """Like `callable`, and counts the call against each of them."""
        async with self._database.transaction() as connection:
            rows = await connection.run(_OF_USERS, _with_stand_ins(user_ids), caller.now - _DAY)
            called = _callable(caller, user_ids, rows)
            calls = [(each, caller.occasion, caller.mark_for(each), caller.now, False) for each in called]
            await connection.run_rows("REPLACE INTO invitations VALUES {rows}", calls)
            if caller.by_id is None:
                sql = """UPDATE wishes SET calls_left = max(0, calls_left - 1)
                         WHERE guild_id = ? AND user_id IN (SELECT value FROM json_each(?))"""
                await connection.run(sql, caller.guild_id, to_json(called))
        return called

    async def note_answer(self, guild_id: int, user_id: int) -> None:
        """They have come to play, so the calls were welcome."""
        if not await self._database.read("SELECT * FROM invitations WHERE user_id = ?", user_id):
            return
        async with self._database.transaction() as connection:
            sql = """UPDATE wishes SET calls_left = ?1 WHERE guild_id = ?2 AND user_id = ?3
                     AND (calls_left OR ?3 IN (SELECT user_id FROM invitations WHERE by_mark IS NULL))"""
            await connection.run(sql, CALLS_A_WISH, guild_id, user_id)
            await connection.run("UPDATE invitations SET is_answered = 1 WHERE user_id = ?", user_id)

    async def clear_away(self, now: float) -> None:
        """Deletes old calls, and the wishes that they ended."""
        await self._database.write("DELETE FROM invitations WHERE at <= ?", now - _DAY)
        sql = "DELETE FROM wishes WHERE NOT calls_left AND user_id NOT IN (SELECT user_id FROM invitations)"
        await self._database.write(sql)
