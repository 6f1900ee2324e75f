"""Reading leaderboards."""

import json
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Self

from data.connection import Database

# Each period is a ladder of its own, named by formatting the time in UTC.
PERIODS = {"all": "all", "month": "%Y-%m", "week": "%G-W%V"}
_COLUMNS = "user_id, name, rating, games, wins, tallies"
_ON_LADDER = "guild_id = ? AND game = ? AND season = ? AND period = ?"


@dataclass(frozen=True)
class Ladder:
    key: tuple[int, str, int, str]

    @classmethod
    def at(cls, guild_id: int, game: str, season: int, period: str, time: float) -> Self:
        return cls((guild_id, game, season, datetime.fromtimestamp(time, UTC).strftime(PERIODS[period])))


@dataclass(frozen=True)
class Standing:
    place: int
    user_id: int
    name: str
    rating: int
    games: int
    wins: int
    tallies: dict[str, int]


class StandingStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(self, ladder: Ladder, skip: int, size: int) -> list[Standing]:
        rows = await self._database.read(
            f"""SELECT {_COLUMNS} FROM standings WHERE {_ON_LADDER}
                ORDER BY rating DESC, wins DESC, user_id DESC LIMIT ? OFFSET ?""",
            *ladder.key,
            size,
            skip,
        )
        page: list[Standing] = []
        for position, row in enumerate(rows, start=skip + 1):
            if not page:
                place = await self._place(ladder, row)
            elif (page[-1].rating, page[-1].wins) != (row[2], row[4]):
                place = position
            page.append(_standing(place, row))
        return page

    async def of(self, ladder: Ladder, user_id: int) -> Standing | None:
        rows = await self._database.read(
            f"SELECT {_COLUMNS} FROM standings WHERE {_ON_LADDER} AND user_id = ?", *ladder.key, user_id
        )
        return _standing(await self._place(ladder, rows[0]), rows[0]) if rows else None

    async def _place(self, ladder: Ladder, row: Any) -> int:
        ahead = await self._database.read(
            f"SELECT count(*) FROM standings WHERE {_ON_LADDER} AND (rating, wins) > (?, ?)",
            *ladder.key,
            row[2],
            row[4],
        )
        return int(ahead[0][0]) + 1


def _standing(place: int, row: Any) -> Standing:
    user_id, name, rating, games, wins, tallies = row
    return Standing(place, user_id, name, rating, games, wins, json.loads(tallies))
