"""Recording a finished game: its results, and what they do to the standings."""

import json
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from data import ratings
from data.database import Connection, to_json
from data.models import Table
from data.ratings import UNRATED, Skill
from data.standings import PERIODS, Board
from games.engine import Outcome


@dataclass
class _Totals:
    skill: Skill = field(default_factory=Skill)
    rating: int = UNRATED
    games: int = 0
    wins: int = 0
    tallies: Counter[str] = field(default_factory=Counter)


async def record(connection: Connection, table: Table, outcome: Outcome, ended_at: float) -> None:
    seasons = await connection.execute_fetchall(
        "SELECT season FROM servers WHERE guild_id = ?", (table.guild_id,)
    )
    season = next((row[0] for row in seasons), 1)
    options = to_json(table.options)
    await connection.execute(
        "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            table.id,
            table.guild_id,
            table.channel_id,
            table.game,
            options,
            table.timer,
            table.level,
            season,
            ended_at,
        ),
    )
    new_ratings = {
        period: await _update(
            connection, Board.at(table.guild_id, table.game, season, period, ended_at), table, outcome
        )
        for period in PERIODS
    }
    rows = []
    for at, seat in enumerate(table.seats):
        who = (seat.user_id, seat.name, seat.level, seat.gone)
        how = (
            outcome.places[at],
            outcome.scores[at],
            to_json(outcome.tallies[at]),
            new_ratings["all"].get(at),
        )
        rows.append((table.id, at, table.guild_id, *who, *how))
    await connection.executemany("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)


async def _update(connection: Connection, board: Board, table: Table, outcome: Outcome) -> dict[int, int]:
    """Add the game to one board. Returns the ratings that it moved, by seat."""
    people = {at: seat for at, seat in enumerate(table.seats) if seat.user_id is not None}
    stored = await connection.execute_fetchall(
        f"""SELECT user_id, mu, sigma, rating, games, wins, tallies FROM standings
            WHERE {Board.WHERE} AND user_id IN ({", ".join("?" * len(people))})""",
        (*board.key, *(seat.user_id for seat in people.values())),
    )
    known = {
        user_id: _Totals(Skill(mu, sigma), rating, games, wins, Counter(json.loads(tallies)))
        for user_id, mu, sigma, rating, games, wins, tallies in stored
    }
    totals = {at: known.get(seat.user_id) or _Totals() for at, seat in people.items()}
    moved = _rate(totals, outcome)
    rows = []
    for at, total in totals.items():
        total.tallies.update(outcome.tallies[at])
        counts = (total.games + 1, total.wins + (outcome.places[at] == 1), to_json(total.tallies))
        rows.append((*board.key, people[at].user_id, people[at].name, *total.skill, total.rating, *counts))
    await connection.executemany("REPLACE INTO standings VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", rows)
    return moved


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
