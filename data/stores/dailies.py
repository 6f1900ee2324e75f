"""The daily deal: its secret, its results, and each server's board."""

import hmac
import secrets
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from data.connection import Connection, Database, execute_rows
from data.kinds import Daily
from data.marks import mark_of
from data.models import FinishedTable

# In any time zone, two visits on consecutive days are less than this far apart.
_TWO_DAYS = 48 * 3600
_SECRET = "daily secret"


class DailyResult(NamedTuple):
    table_id: int
    score: int
    # What the expert takes in the same seat.
    par: int


async def record(connection: Connection, finished: Sequence[FinishedTable]) -> None:
    rows = [
        (seat.user_id, table.kind.day, table.id, seat.name, outcome.scores[0], table.kind.par, at, at)
        for table, outcome, verdict, at in finished
        if isinstance(table.kind, Daily) and verdict.ending == "played" and (seat := table.seats[0]).user_id
    ]
    await execute_rows(connection, "INSERT OR IGNORE INTO dailies VALUES {rows}", rows)


class DailyStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def seed(self, day: int) -> str:
        """It follows from a secret of this database, so the source does not give the deal away."""
        await self._database.write(
            "INSERT OR IGNORE INTO notes VALUES (?, ?)", _SECRET, secrets.token_hex(32)
        )
        [(secret,)] = await self._database.read("SELECT value FROM notes WHERE name = ?", _SECRET)
        return hmac.new(secret.encode(), str(day).encode(), "sha256").hexdigest()

    async def result(self, user_id: int, day: int) -> DailyResult | None:
        rows = await self._database.read(
            "SELECT table_id, score, par FROM dailies WHERE user_id = ? AND day = ?", user_id, day
        )
        return DailyResult(*rows[0]) if rows else None

    async def streak(self, user_id: int, day: int) -> int:
        """The number of deals played in a row up to this one.

        A missed deal is forgiven if they missed no day.
        """
        rows = await self._database.read(
            "SELECT day, played_at, seen_at FROM dailies WHERE user_id = ? AND day <= ? ORDER BY day DESC",
            user_id,
            day,
        )
        if not rows or rows[0][0] != day:
            return 0
        links = (
            later == earlier + 1 or (played_at and seen_at and played_at - seen_at < _TWO_DAYS)
            for (later, played_at, _), (earlier, _, seen_at) in pairwise(rows)
        )
        return 1 + len(list(takewhile(bool, links)))

    async def living_streak(self, user_id: int, today: int, now: float) -> int:
        """The streak that the player would continue by playing now."""
        [(day,)] = await self._database.read(
            "SELECT max(day) FROM dailies WHERE user_id = ? AND (day >= ? OR seen_at > ?)",
            user_id,
            today - 1,
            now - _TWO_DAYS,
        )
        return 0 if day is None else await self.streak(user_id, day)

    async def note_visit(self, user_id: int, day: int, name: str, now: float) -> None:
        """Notes a visit to a deal that they have played already, as it may be a new day where they live."""
        await self._database.write(
            "UPDATE dailies SET seen_at = ?, name = ? WHERE user_id = ? AND day = ?", now, name, user_id, day
        )

    async def bar(self, user_id: int, day: int) -> None:
        """Bars somebody from this deal, because they have seen its cards and are being forgotten."""
        await self._database.write("REPLACE INTO daily_bars VALUES (?, ?)", day, mark_of(user_id, day))

    async def is_barred(self, user_id: int, day: int) -> bool:
        return bool(
            await self._database.read(
                "SELECT * FROM daily_bars WHERE day = ? AND mark = ?", day, mark_of(user_id, day)
            )
        )

    async def lift_bars(self, before_day: int) -> None:
        await self._database.write("DELETE FROM daily_bars WHERE day < ?", before_day)

    async def show_in(self, guild_id: int, day: int, user_id: int) -> None:
        await self._database.write("REPLACE INTO daily_boards VALUES (?, ?, ?)", guild_id, day, user_id)

    async def board(self, guild_id: int, day: int) -> list[tuple[int, str, int]]:
        """(user, name, score), the best first."""
        return await self._database.read(
            """SELECT user_id, name, score FROM daily_boards JOIN dailies USING (user_id, day)
               WHERE guild_id = ? AND day = ? ORDER BY score, table_id""",
            guild_id,
            day,
        )

    async def week(self, guild_id: int, days: range) -> list[tuple[int, str, int, int]]:
        """(user, latest name, deals played, bullheads): by most deals, and then by fewest bullheads."""
        rows = await self._database.read(
            """SELECT user_id, name, count(*), sum(score), max(day)
               FROM daily_boards JOIN dailies USING (user_id, day)
               WHERE guild_id = ? AND day >= ? AND day < ? GROUP BY user_id ORDER BY 3 DESC, 4, user_id""",
            guild_id,
            days.start,
            days.stop,
        )
        return [row[:4] for row in rows]
