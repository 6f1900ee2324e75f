"""Recording a finished game: its results, and what they do to the standings."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from data import ratings
from data.connection import Connection, execute_rows, to_json
from data.models import Table, TableUpdate
from data.ratings import UNRATED, Skill
from data.stores.standings import PERIODS, Ladder
from games.engine import Outcome

# A player on a ladder: the ladder's key, then the user id.
_Line = tuple[int, str, int, str, int]


@dataclass
class _Totals:
    name: str = ""
    skill: Skill = field(default_factory=Skill)
    rating: int = UNRATED
    games: int = 0
    wins: int = 0
    tallies: Counter[str] = field(default_factory=Counter)


class _Game(NamedTuple):
    table: Table
    outcome: Outcome
    season: int
    ended_at: float

    def lines(self, period: str) -> dict[int, _Line]:
        """The lines that it counts in, by seat."""
        table = self.table
        ladder = Ladder.at(table.guild_id, table.game, self.season, period, self.ended_at).key
        return {
            at: (*ladder, seat.user_id) for at, seat in enumerate(table.seats) if seat.user_id is not None
        }

    def row(self) -> tuple[object, ...]:
        table = self.table
        where = (table.id, table.guild_id, table.channel_id, table.game)
        return (*where, to_json(table.options), table.timer, table.level, self.season, self.ended_at)

    def result_rows(self, new_ratings: dict[int, int]) -> Iterator[tuple[object, ...]]:
        table, outcome = self.table, self.outcome
        for at, seat in enumerate(table.seats):
            who = (seat.user_id, seat.name, seat.level, seat.gone)
            how = (outcome.places[at], outcome.scores[at], to_json(outcome.tallies[at]), new_ratings.get(at))
            yield (table.id, at, table.guild_id, *who, *how)


async def record(connection: Connection, ended: Sequence[tuple[TableUpdate, Outcome]]) -> None:
    """In a few statements however many games end together: every move in the process waits for them."""
    seasons = await _seasons(connection, [update.table.guild_id for update, _ in ended])
    games = [
        _Game(update.table, outcome, seasons[update.table.guild_id], update.at) for update, outcome in ended
    ]
    lines = {line for game in games for period in PERIODS for line in game.lines(period).values()}
    totals = await _totals(connection, lines)
    results: list[tuple[object, ...]] = []
    for game in games:
        moved = {period: _add(game, period, totals) for period in PERIODS}
        results += game.result_rows(moved["all"])
    standings = [
        (*key, each.name, *each.skill, each.rating, each.games, each.wins, to_json(each.tallies))
        for key, each in totals.items()
    ]
    await execute_rows(connection, "INSERT INTO games VALUES {rows}", [game.row() for game in games])
    await execute_rows(connection, "INSERT INTO results VALUES {rows}", results)
    await execute_rows(connection, "REPLACE INTO standings VALUES {rows}", standings)


async def _seasons(connection: Connection, guild_ids: list[int]) -> dict[int, int]:
    stored = await connection.execute_fetchall(
        "SELECT guild_id, season FROM servers WHERE guild_id IN (SELECT value FROM json_each(?))",
        (to_json(guild_ids),),
    )
    return dict.fromkeys(guild_ids, 1) | {row[0]: row[1] for row in stored}


async def _totals(connection: Connection, lines: set[_Line]) -> dict[_Line, _Totals]:
    totals = {line: _Totals() for line in lines}
    # CROSS JOIN keeps the list as the outer loop, so each line is one look-up by primary key.
    for *line, name, mu, sigma, rating, games, wins, tallies in await connection.execute_fetchall(
        """SELECT standings.* FROM json_each(?) CROSS JOIN standings
           ON guild_id = json_extract(value, '$[0]') AND game = json_extract(value, '$[1]')
           AND season = json_extract(value, '$[2]') AND period = json_extract(value, '$[3]')
           AND user_id = json_extract(value, '$[4]')""",
        (to_json(list(lines)),),
    ):
        totals[tuple(line)] = _Totals(
            name, Skill(mu, sigma), rating, games, wins, Counter(json.loads(tallies))
        )
    return totals


def _add(game: _Game, period: str, totals: dict[_Line, _Totals]) -> dict[int, int]:
    """Count the game on one ladder. Returns the ratings that it moved, by seat."""
    by_seat = {at: totals[line] for at, line in game.lines(period).items()}
    for at, total in by_seat.items():
        total.name = game.table.seats[at].name
        total.games += 1
        total.wins += game.outcome.places[at] == 1
        total.tallies.update(game.outcome.tallies[at])
    return _rate(by_seat, game.outcome)


def _rate(totals: dict[int, _Totals], outcome: Outcome) -> dict[int, int]:
    sides: dict[tuple[int, int], list[_Totals]] = defaultdict(list)
    for at, total in totals.items():
        sides[outcome.places[at], outcome.teams[at] if outcome.teams else at].append(total)
    if len(sides) < 2:
        return {}
    skills = ratings.rate(
        [[total.skill for total in side] for side in sides.values()], [place for place, _ in sides]
    )
    for side, rated in zip(sides.values(), skills, strict=True):
        for total, skill in zip(side, rated, strict=True):
            total.skill, total.rating = skill, skill.rating
    return {at: total.rating for at, total in totals.items()}
