"""The daily deal's streaks, and each server's board."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, takewhile

from data.stores.part import StorePart

_DAY = 24 * 3600
# A player's calendar may have any of these offsets from UTC.
_OFFSETS = range(-12 * 3600, 14 * 3600 + 1, 1800)


def _longest_run(deals: Sequence[tuple[int, float | None, float | None]]) -> int:
    """Each deal is (day, first visit, last visit), the newest first."""

    def run(days: Iterable[tuple[float, float]]) -> int:
        links = (first - last <= 1 for (first, _), (_, last) in pairwise(days))
        return 1 + sum(takewhile(bool, links))

    def by_calendar(offset: int) -> Iterator[tuple[float, float]]:
        for day, first, last in deals:
            yield ((first or day * _DAY) + offset) // _DAY, ((last or day * _DAY) + offset) // _DAY

    return max(run((day, day) for day, _, _ in deals), *(run(by_calendar(offset)) for offset in _OFFSETS))


class DailyStore(StorePart):
    by_user = ("daily_boards",)
    by_server = ("daily_boards",)

    async def streak(self, user_id: int, day: int, now: float | None = None) -> int:
        """The deals up to this one, for as far back as some calendar has a visit on every day.

        With `now`, it is the streak that a visit then would continue.
        """
        sql = "SELECT day, played_at, seen_at FROM dailies WHERE user_id = ? AND day <= ? ORDER BY day DESC"
        rows = await self._database.read(sql, user_id, day)
        if now is not None:
            return _longest_run([(day, now, now), *rows]) - 1
        return _longest_run(rows) if rows and rows[0][0] == day else 0

    async def without_par(self) -> list[tuple[int, int]]:
        """(user, day) of the results whose deal has none yet."""
        sql = """SELECT user_id, day FROM dailies
                 WHERE day IN (SELECT day FROM dailies GROUP BY day HAVING max(par) IS NULL)"""
        return await self._database.read(sql)

    async def note_visit(self, user_id: int, day: int, name: str, now: float) -> None:
        """Notes a visit to a deal that they have played already, as it may be a new day where they live."""
        sql = "UPDATE attempts SET seen_at = ?, name = ? WHERE user_id = ? AND deal = ?"
        await self._database.write(sql, now, name, user_id, day)

    async def show_in(self, guild_id: int, day: int, user_id: int) -> None:
        await self._database.write("REPLACE INTO daily_boards VALUES (?, ?, ?)", guild_id, day, user_id)

    async def board(self, guild_id: int, day: int) -> list[tuple[int, str, int]]:
        """(user, name, score), the best first."""
        sql = """SELECT user_id, name, score FROM daily_boards JOIN dailies USING (user_id, day)
                 WHERE guild_id = ? AND day = ? ORDER BY score, table_id"""
        return await self._database.read(sql, guild_id, day)

    async def week(self, guild_id: int, days: range) -> list[tuple[int, str, int, int]]:
        """(user, latest name, deals played, bullheads): by most deals, and then by fewest bullheads."""
        sql = """SELECT user_id, name, count(*), sum(score), max(day)
                 FROM daily_boards JOIN dailies USING (user_id, day)
                 WHERE guild_id = ? AND day >= ? AND day < ? GROUP BY user_id ORDER BY 3 DESC, 4, user_id"""
        rows = await self._database.read(sql, guild_id, days.start, days.stop)
        return [row[:4] for row in rows]
