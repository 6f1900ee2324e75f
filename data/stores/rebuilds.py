"""Rebuilding a season's ladders after a void, from the stored results, while play goes on."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection, Iterable, Sequence
from contextlib import asynccontextmanager
from itertools import groupby, islice
from typing import Any, NamedTuple

from data import ladders
from data.calendars import PERIODS, Calendar
from data.connection import Connection, Database, counts_in, to_json
from data.ladders import Ladder, LadderLine, RatedGame, Result, Totals
from data.stores.part import StorePart
from data.stores.settings import read_servers
from data.stores.standings import write_totals
from games.verdict import Placing

# A step does only this much, because moves must wait for its transaction and its time on the event loop.
_GAMES_A_READ = 200
_LINES_A_WRITE = 500
_GAMES_AT_A_STRETCH = 10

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


class RebuildStore(StorePart):
    by_server = ("stale_seasons",)

    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._lock = asyncio.Lock()
        self._waiting = 0
        # By the id of a row of `stale_seasons`: when its void game ended. After a restart that is not known,
        # and every ladder of the season is rebuilt.
        self._void_times: dict[int, float] = {}

    @asynccontextmanager
    async def held_back(self) -> AsyncIterator[None]:
        """Use this around a change to stored results. A running rebuild stops, and starts again after."""
        self._waiting += 1
        try:
            async with self._lock:
                yield
        finally:
            self._waiting -= 1

    async def void(self, connection: Connection, table_id: int) -> None:
        """`catch_up` then brings the ladders in line."""
        counted = "FROM games WHERE table_id = ? AND rated AND NOT void"
        sql = f"INSERT INTO stale_seasons (guild_id, game, season) SELECT guild_id, game, season {counted}"
        await connection.run(sql, table_id)
        stale = await connection.run(f"SELECT last_insert_rowid(), ended_at {counted}", table_id)
        self._void_times.update(stale)

    async def catch_up(self) -> None:
        """Rebuild every stale season. One that a crash interrupts is still stale at the next start."""
        while True:
            async with self._lock:
                sql = "SELECT id, guild_id, game, season FROM stale_seasons ORDER BY id"
                stale = await self._database.read(sql)
                if not stale:
                    return
                season = _Season(*stale[0][1:])
                ids = [row[0] for row in stale if row[1:] == season]
                times = [self._void_times[each] for each in ids if each in self._void_times]
                rebuild = _Rebuild(self._database, season, times if len(times) == len(ids) else None)
                if await rebuild.run(ids[-1], lambda: self._waiting > 0):
                    for each in ids:
                        self._void_times.pop(each, None)


class _Rebuild:
    def __init__(self, database: Database, season: _Season, void_times: Collection[float] | None) -> None:
        """Only the ladders that held games of those times are rebuilt, or with None all of them."""
        self._database = database
        self._season = season
        self._void_times = void_times
        self._periods: set[str] | None = None
        self._totals: dict[LadderLine, Totals] = {}
        self._counted = 0
        self._calendar = Calendar()

    async def run(self, stale_id: int, must_stop: Callable[[], bool]) -> bool:
        """False if it had to stop."""
        async with self._database.transaction() as connection:
            [server] = (await read_servers(connection, [self._season.guild_id])).values()
        self._calendar = calendar = server.calendar
        if self._void_times is not None:
            self._periods = {calendar.period_at(kind, at) for kind in PERIODS for at in self._void_times}
        while rows := await self._database.read(_RESULTS, *self._season, self._counted, _GAMES_A_READ):
            if must_stop():
                return False
            _, ratings = await self._count(rows)
            if ratings:
                async with self._database.transaction() as connection:
                    await _write_ratings(connection, ratings)
        lines = iter(self._totals.items())
        while some := dict(islice(lines, _LINES_A_WRITE)):
            async with self._database.transaction() as connection:
                await write_totals(connection, some)
        sql = """SELECT period, user_id FROM standings WHERE guild_id = ? AND game = ? AND season = ?
                 AND (?4 = 'null' OR period IN (SELECT value FROM json_each(?4)))"""
        stored = await self._database.read(sql, *self._season, to_json(self._periods))
        async with self._database.transaction() as connection:
            await self._finish(connection, stored, stale_id)
        return True

    async def _finish(self, connection: Connection, stored: Sequence[Any], stale_id: int) -> None:
        """Count the games that ended meanwhile, and drop the lines that only a void game had made."""
        rows = await connection.run(_RESULTS, *self._season, self._counted, -1)
        touched, ratings = await self._count(rows)
        await _write_ratings(connection, ratings)
        await write_totals(connection, {line: self._totals[line] for line in touched})
        kept = {(line.ladder.period, line.player) for line in self._totals}
        sql = """DELETE FROM standings WHERE (guild_id, game, season, period, user_id)
                 IN (SELECT * FROM (VALUES {rows}))"""
        await connection.run_rows(sql, [(*self._season, *line) for line in stored if line not in kept])
        sql = "DELETE FROM stale_seasons WHERE guild_id = ? AND game = ? AND season = ? AND id <= ?"
        await connection.run(sql, *self._season, stale_id)

    async def _count(self, rows: Iterable[Any]) -> tuple[set[LadderLine], list[tuple[int, int, int | None]]]:
        """Returns these games' lines, and each (table, seat, rating) that is stored wrongly."""
        touched: set[LadderLine] = set()
        ratings = []
        for at, (head, group) in enumerate(groupby(rows, lambda row: row[:5]), start=1):
            if at % _GAMES_AT_A_STRETCH == 0:
                await asyncio.sleep(0)
            self._counted, table_id, ended_at, ending, counts = head
            seats = list(group)
            results = [Result(row[6], row[7], Placing(*row[9:]), counts_in(row[8])) for row in seats]
            game = RatedGame(table_id, *self._season, ended_at, ending, results, self._calendar)
            moved: dict[int, tuple[int, int]] = {}
            for ladder in filter(self._is_stale, game.ladders if counts else ()):
                moved_here = ladders.count_on(ladder, game, self._totals)
                moved = moved_here if ladder.period == "all" else moved
                touched.update(LadderLine(ladder, each.player) for each in results if each.player)
            for row, result in zip(seats, results, strict=True):
                seat = result.placing.seat
                rating = moved[seat][1] if seat in moved and (result.player or 0) > 0 else None
                if rating != row[5]:
                    ratings.append((table_id, seat, rating))
        return {line for line in touched if line in self._totals}, ratings

    def _is_stale(self, ladder: Ladder) -> bool:
        return self._periods is None or ladder.period in self._periods


async def _write_ratings(connection: Connection, ratings: list[tuple[int, int, int | None]]) -> None:
    sql = """WITH new (game, at, rating) AS (VALUES {rows})
             UPDATE results SET rating = (SELECT rating FROM new WHERE game = table_id AND at = seat)
             WHERE (table_id, seat) IN (SELECT game, at FROM new) AND since = 0"""
    await connection.run_rows(sql, ratings)
