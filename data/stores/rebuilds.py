"""Voiding a game, and rebuilding a season's ladders from the stored results while play goes on."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from itertools import groupby, islice
from typing import Any, NamedTuple

from data import ladders
from data.calendars import Calendar
from data.connection import Connection, Database, counts_in, execute_rows
from data.ladders import LadderLine, RatedGame, Result, Totals
from data.stores import achievements, tournaments
from data.stores.settings import read_servers
from data.stores.standings import write_totals
from games.verdict import Placing

# Moves wait for a transaction or for a turn of the event loop, so each does only this much.
_GAMES_A_READ = 200
_LINES_A_WRITE = 500

_RESULTS = """
    SELECT number, table_id, ended_at, ending, rated AND NOT void, rating,
           coalesce(user_id, alias), name, tallies, seat, since, exit, stake, team, place, score
    FROM (SELECT * FROM games WHERE guild_id = ? AND game = ? AND season = ? AND number > ?
          ORDER BY number LIMIT ?)
    CROSS JOIN results USING (table_id) WHERE results.level IS NULL AND since = 0 ORDER BY number, seat"""


class _Season(NamedTuple):
    guild_id: int
    game: str
    season: int


class RebuildStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._lock = asyncio.Lock()
        self._waiting = 0

    @asynccontextmanager
    async def held_back(self) -> AsyncIterator[None]:
        """For changing results that are stored already. A rebuild under way stops, and begins anew after."""
        self._waiting += 1
        try:
            async with self._lock:
                yield
        finally:
            self._waiting -= 1

    async def void(self, table_id: int) -> None:
        """The game stays in the history and counts nowhere. `catch_up` then brings the ladders in line."""
        async with self._database.transaction() as connection:
            await connection.execute_fetchall(
                """INSERT INTO stale_seasons (guild_id, game, season)
                   SELECT guild_id, game, season FROM games WHERE table_id = ? AND rated AND NOT void""",
                (table_id,),
            )
            await connection.execute_fetchall("UPDATE games SET void = 1 WHERE table_id = ?", (table_id,))
            await achievements.revise(connection, table_id, [])
            await tournaments.place_anew(connection, table_id)

    async def catch_up(self) -> None:
        """Rebuild every stale season. One that a crash interrupts is still stale at the next start."""
        while True:
            async with self._lock:
                stale = await self._database.read(
                    "SELECT max(id), guild_id, game, season FROM stale_seasons GROUP BY 2, 3, 4 LIMIT 1"
                )
                if not stale:
                    return
                await _Rebuild(self._database, _Season(*stale[0][1:])).run(
                    stale[0][0], lambda: self._waiting > 0
                )


class _Rebuild:
    def __init__(self, database: Database, season: _Season) -> None:
        self._database = database
        self._season = season
        self._totals: dict[LadderLine, Totals] = {}
        self._counted = 0
        self._calendar = Calendar()

    async def run(self, stale_id: int, must_stop: Callable[[], bool]) -> None:
        async with self._database.transaction() as connection:
            [server] = (await read_servers(connection, [self._season.guild_id])).values()
        self._calendar = server.calendar
        while rows := await self._database.read(_RESULTS, *self._season, self._counted, _GAMES_A_READ):
            if must_stop():
                return
            _, ratings = await asyncio.to_thread(self._count, rows)
            if ratings:
                async with self._database.transaction() as connection:
                    await _write_ratings(connection, ratings)
        lines = iter(self._totals.items())
        while some := dict(islice(lines, _LINES_A_WRITE)):
            async with self._database.transaction() as connection:
                await write_totals(connection, some)
        stored = await self._database.read(
            "SELECT period, user_id FROM standings WHERE guild_id = ? AND game = ? AND season = ?",
            *self._season,
        )
        async with self._database.transaction() as connection:
            await self._finish(connection, stored, stale_id)

    async def _finish(self, connection: Connection, stored: Sequence[Any], stale_id: int) -> None:
        """Count the games that ended meanwhile, and drop the lines that only a void game had made."""
        rows = await connection.execute_fetchall(_RESULTS, (*self._season, self._counted, -1))
        touched, ratings = self._count(rows)
        await _write_ratings(connection, ratings)
        await write_totals(connection, {line: self._totals[line] for line in touched})
        kept = {(line.ladder.period, line.player) for line in self._totals}
        await execute_rows(
            connection,
            """DELETE FROM standings WHERE (guild_id, game, season, period, user_id)
               IN (SELECT * FROM (VALUES {rows}))""",
            [(*self._season, *line) for line in stored if line not in kept],
        )
        await connection.execute_fetchall(
            "DELETE FROM stale_seasons WHERE guild_id = ? AND game = ? AND season = ? AND id <= ?",
            (*self._season, stale_id),
        )

    def _count(self, rows: Iterable[Any]) -> tuple[set[LadderLine], list[tuple[int, int, int | None]]]:
        """Returns these games' lines, and each (table, seat, rating) that is stored wrongly."""
        touched: set[LadderLine] = set()
        ratings = []
        for (self._counted, table_id, ended_at, ending, counts), group in groupby(rows, lambda row: row[:5]):
            seats = list(group)
            results = [Result(row[6], row[7], Placing(*row[9:]), counts_in(row[8])) for row in seats]
            game = RatedGame(table_id, *self._season, ended_at, ending, results, self._calendar)
            moved = ladders.count(game, self._totals) if counts else {}
            touched.update(line for line in game.lines if counts and line in self._totals)
            for row, result in zip(seats, results, strict=True):
                seat = result.placing.seat
                rating = moved[seat][1] if seat in moved and (result.player or 0) > 0 else None
                if rating != row[5]:
                    ratings.append((table_id, seat, rating))
        return touched, ratings


async def _write_ratings(connection: Connection, ratings: list[tuple[int, int, int | None]]) -> None:
    await execute_rows(
        connection,
        """WITH new (game, at, rating) AS (VALUES {rows})
           UPDATE results SET rating = (SELECT rating FROM new WHERE game = table_id AND at = seat)
           WHERE (table_id, seat) IN (SELECT game, at FROM new) AND since = 0""",
        ratings,
    )
