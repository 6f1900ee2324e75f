"""Fills a server with years of play."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random
from typing import NamedTuple

from data.connection import to_json
from data.documents import new_id
from data.store import Store
from data.tournament import Entrant, Pairing, Terms, Tournament
from games.nimmt.game import NIMMT

_SEATS, _GAMES_AN_EVENING, _WEEK = 5, 3, 7 * 24 * 3600
_TALLIES = '{"bullheads":40,"rounds":4}'
_OPTIONS = to_json(NIMMT.options({}, _SEATS))
_STANDINGS = """REPLACE INTO standings
    SELECT guild_id, 'nimmt', 1, 'all', user_id, name, 25, 1, 1000 + user_id % 700, count(*),
           total(place = 1), tallies
    FROM results WHERE guild_id = ? AND name LIKE 'Member%' GROUP BY user_id"""


class Shape(NamedTuple):
    members: int
    games: int
    regulars: int
    evenings: int
    open_tables: int


SMALL, LARGE = Shape(10, 50, 8, 5, 1), Shape(2000, 20_000, 200, 52, 100)


class Filler:
    def __init__(self, path: Path, guild_id: int, known: list[int], shape: Shape, seed: int) -> None:
        """The `known` users are regulars, and play a tenth of all games."""
        self._path, self._guild_id, self._shape, self._rng = path, guild_id, shape, Random(seed)
        self._known, self._members = known, [*known, *range(1000, 1000 + shape.members)]
        self._last_id = 0

    def add_games(self, now: float) -> None:
        tables = [
            self._rng.sample(self._members[len(self._known) :], _SEATS) for _ in range(self._shape.games)
        ]
        for table in tables[::10]:
            table[:2] = self._rng.sample(self._known, 2)
        self._record(tables, now - _WEEK)

    async def add_evenings(self, store: Store, series_id: int, channel_id: int, now: float) -> None:
        regulars = self._members[: self._shape.regulars]
        for week in range(self._shape.evenings, 0, -1):
            ended_at = now - week * _WEEK
            terms = Terms("nimmt", _GAMES_AN_EVENING, 60)
            evening = Tournament(new_id(ended_at), self._guild_id, channel_id, None, "en", terms, "finished")
            evening.series_id, evening.is_official, evening.ended_at = series_id, True, ended_at
            evening.entrants = [Entrant(each, f"Member{each}", "en") for each in regulars]
            for _ in range(_GAMES_AN_EVENING):
                order, count = (
                    self._rng.sample(range(len(regulars)), len(regulars)),
                    -(-len(regulars) // _SEATS),
                )
                seated = [order[at::count] for at in range(count)]
                ids = self._record([[regulars[each] for each in table] for table in seated], ended_at, False)
                evening.games.append(
                    [Pairing(*each, True, True, True) for each in zip(ids, seated, strict=True)]
                )
            await store.tournaments.save(evening)
            await store.tournaments.retire(evening.id)

    def _record(self, tables: list[list[int]], ended_at: float, is_rated: bool = True) -> range:
        ids = range(self._last_id + 1, self._last_id + 1 + len(tables))
        self._last_id = ids[-1]
        with closing(sqlite3.connect(self._path)) as database, database:
            database.execute("PRAGMA synchronous = OFF")
            database.executemany(
                "INSERT INTO games VALUES "
                "(?1, ?2, 1, 'nimmt', ?5, 60, 'normal', 1, ?3, -?1, 'played', ?4, 0, '[]', NULL)",
                [(each, self._guild_id, ended_at, is_rated, _OPTIONS) for each in ids],
            )
            database.executemany(
                "INSERT INTO results VALUES "
                "(?1, ?2, 0, ?3, ?4, NULL, 'Member' || ?4, NULL, NULL, 'full', ?2, 1 + ?2, 40, ?5, 1000)",
                [
                    (each, seat, self._guild_id, user_id, _TALLIES)
                    for each, table in zip(ids, tables, strict=True)
                    for seat, user_id in enumerate(table)
                ],
            )
            if is_rated:
                database.execute(_STANDINGS, (self._guild_id,))
        return ids
