"""The ladders' running totals."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from data.connection import Connection, counts_in, to_json
from data.ladders import Ladder, LadderLine, Totals
from data.ratings import Skill
from data.stores.part import StorePart

_COLUMNS = "user_id, name, rating, games, wins, tallies"
_ON_LADDER = """guild_id = ?1 AND game = ? AND season = ? AND period = ?
                AND user_id NOT IN (SELECT user_id FROM unlisted WHERE guild_id = ?1)"""


@dataclass(frozen=True)
class LadderPlace:
    place: int
    user_id: int
    name: str
    rating: int
    games: int
    wins: int
    tallies: dict[str, int]


class StandingStore(StorePart):
    by_user = ("standings",)
    by_server = ("standings", "ladders")

    async def page(self, ladder: Ladder, skip: int, size: int) -> list[LadderPlace]:
        sql = f"""SELECT {_COLUMNS} FROM standings WHERE {_ON_LADDER}
                  ORDER BY rating DESC, wins DESC, user_id DESC LIMIT ? OFFSET ?"""
        rows = await self._database.read(sql, *ladder, size, skip)
        page: list[LadderPlace] = []
        for position, row in enumerate(rows, start=skip + 1):
            if not page:
                place = await self._place(ladder, row)
            elif (page[-1].rating, page[-1].wins) != (row[2], row[4]):
                place = position
            page.append(_standing(place, row))
        return page

    async def of(self, ladder: Ladder, user_id: int) -> LadderPlace | None:
        sql = f"SELECT {_COLUMNS} FROM standings WHERE {_ON_LADDER} AND user_id = ?"
        rows = await self._database.read(sql, *ladder, user_id)
        return _standing(await self._place(ladder, rows[0]), rows[0]) if rows else None

    async def ladders(self, guild_id: int, game: str) -> list[Ladder]:
        """Those that have had a game, oldest first."""
        sql = "SELECT * FROM ladders WHERE guild_id = ? AND game = ? ORDER BY season, period"
        return [Ladder(*row) for row in await self._database.read(sql, guild_id, game)]

    async def _place(self, ladder: Ladder, row: Any) -> int:
        sql = f"SELECT count(*) FROM standings WHERE {_ON_LADDER} AND (rating, wins) > (?, ?)"
        [(ahead,)] = await self._database.read(sql, *ladder, row[2], row[4])
        return int(ahead) + 1


async def read_totals(connection: Connection, lines: Collection[LadderLine]) -> dict[LadderLine, Totals]:
    # CROSS JOIN keeps the list as the outer loop, so each line is one look-up by primary key.
    sql = """SELECT standings.* FROM json_each(?) CROSS JOIN standings
             ON guild_id = json_extract(value, '$[0]') AND game = json_extract(value, '$[1]')
             AND season = json_extract(value, '$[2]') AND period = json_extract(value, '$[3]')
             AND user_id = json_extract(value, '$[4]')"""
    rows = await connection.run(sql, to_json([(*ladder, player) for ladder, player in lines]))
    return {
        LadderLine(Ladder(*ladder), player): Totals(
            name, Skill(mu, sigma), rating, games, wins, counts_in(tallies)
        )
        for *ladder, player, name, mu, sigma, rating, games, wins, tallies in rows
    }


async def write_totals(connection: Connection, totals: Mapping[LadderLine, Totals]) -> None:
    rows = [
        (*ladder, player, each.name, *each.skill, each.rating, each.games, each.wins, to_json(each.tallies))
        for (ladder, player), each in totals.items()
        if player > 0
    ]
    await connection.run_rows("REPLACE INTO standings VALUES {rows}", rows)
    sql = "INSERT OR IGNORE INTO ladders VALUES {rows}"
    await connection.run_rows(sql, list({line.ladder for line in totals}))


def _standing(place: int, row: Any) -> LadderPlace:
    user_id, name, rating, games, wins, tallies = row
    return LadderPlace(place, user_id, name, rating, games, wins, counts_in(tallies))
