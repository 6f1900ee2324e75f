"""Set deals: their secret, and each person's one attempt."""

import hmac
import secrets
from collections.abc import Sequence
from typing import NamedTuple

from data.connection import Connection
from data.kinds import SetDeal
from data.marks import mark_of
from data.models import FinishedTable, Table
from data.stores.part import StorePart

_SECRET = "daily secret"
_ATTEMPTS = "SELECT user_id, name, table_id, score FROM attempts"
_KEEP = """INSERT INTO attempts VALUES {rows} ON CONFLICT (user_id, deal) DO UPDATE
           SET score = excluded.score, played_at = excluded.played_at, seen_at = excluded.seen_at
           WHERE score IS NULL AND table_id = excluded.table_id"""


class Attempt(NamedTuple):
    user_id: int
    name: str
    table_id: int
    # None unless it was finished in time.
    score: int | None


def _row(table: Table, kind: SetDeal, score: int | None, at: float | None) -> tuple[object, ...]:
    seat = table.seats[0]
    return (seat.user_id, kind.deal, table.id, seat.name, score, None, at, at, kind.closes_at)


class DealStore(StorePart):
    by_user = ("attempts",)

    async def seed(self, deal: int) -> str:
        """It follows from a secret of this database, so the source does not give the deal away."""
        sql = "INSERT OR IGNORE INTO notes VALUES (?, ?)"
        await self._database.write(sql, _SECRET, secrets.token_hex(32))
        [(secret,)] = await self._database.read("SELECT value FROM notes WHERE name = ?", _SECRET)
        return hmac.new(secret.encode(), str(deal).encode(), "sha256").hexdigest()

    async def begin(self, table: Table) -> None:
        """From now on, this table is its player's only attempt."""
        if isinstance(table.kind, SetDeal) and table.seats and table.seats[0].user_id:
            await self._database.write_rows(_KEEP, [_row(table, table.kind, None, None)])

    async def record(self, connection: Connection, finished: Sequence[FinishedTable]) -> None:
        rows = [
            _row(table, table.kind, outcome.scores[0], at)
            for table, outcome, verdict, at, _ in finished
            if isinstance(table.kind, SetDeal)
            and verdict.ending == "played"
            and table.kind.counts_at(at)
            and table.seats[0].user_id
        ]
        await connection.run_rows(_KEEP, rows)

    async def attempt(self, user_id: int, deal: int) -> Attempt | None:
        rows = await self._database.read(f"{_ATTEMPTS} WHERE user_id = ? AND deal = ?", user_id, deal)
        return Attempt(*rows[0]) if rows else None

    async def attempts(self, deal: int) -> list[Attempt]:
        """The best first, and the unfinished last."""
        sql = f"{_ATTEMPTS} WHERE deal = ? ORDER BY score IS NULL, score, table_id"
        return [Attempt(*row) for row in await self._database.read(sql, deal)]

    async def par(self, deal: int) -> int | None:
        """What the expert takes in the same seat, once that is known."""
        sql = "SELECT par FROM attempts WHERE deal = ? AND par >= 0 LIMIT 1"
        return await self._database.value(sql, deal)

    async def keep_par(self, deal: int, par: int) -> None:
        await self._database.write("UPDATE attempts SET par = ? WHERE deal = ?", par, deal)

    async def bar(self, user_id: int, now: float) -> None:
        """Bars somebody who is being forgotten from the open deals whose cards they have seen."""
        sql = "SELECT deal, closes_at FROM attempts WHERE user_id = ? AND closes_at > ?"
        if seen := await self._database.read(sql, user_id, now):
            rows = [(deal, mark_of(user_id, deal), closes_at) for deal, closes_at in seen]
            await self._database.write_rows("REPLACE INTO deal_bars VALUES {rows}", rows)

    async def is_barred(self, user_id: int, deal: int) -> bool:
        sql = "SELECT * FROM deal_bars WHERE deal = ? AND mark = ?"
        return bool(await self._database.read(sql, deal, mark_of(user_id, deal)))

    async def clear_away(self, now: float) -> None:
        await self._database.write("DELETE FROM deal_bars WHERE closes_at <= ?", now)

    async def forget(self, connection: Connection, user_id: int) -> None:
        """A board that names them has to be shown again."""
        sql = "UPDATE challenges SET is_retired = 0 WHERE id IN (SELECT deal FROM attempts WHERE user_id = ?)"
        await connection.run(sql, user_id)
        await super().forget(connection, user_id)
