"""Recording a finished game: its results, and what they do to the standings."""

import json
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from data import ratings
from data.database import Connection, execute_rows, to_json
from data.models import Change, Table
from data.ratings import UNRATED, Skill
from data.standings import PERIODS, Board
from games.engine import Outcome

# A player on a board: the board's key, then the user id.
_Line = tuple[int, str, int, str, int]


@dataclass
class _Totals:
    name: str = ""
    skill: Skill = field(default_factory=Skill)
    rating: int = UNRATED
    games: int = 0
    wins: int = 0
    tallies: Counter[str] = field(default_factory=Counter)


async def record(connection: Connection, ended: Sequence[Change]) -> None:
    """In five statements however many games end together: every move in the process waits for them."""
    seasons: dict[int, int] = defaultdict(lambda: 1)
    for guild_id, season in await connection.execute_fetchall(
        "SELECT guild_id, season FROM servers WHERE guild_id IN (SELECT value FROM json_each(?))",
        (to_json([change.table.guild_id for change in ended]),),
    ):
        seasons[guild_id] = season
    lines = [_lines(change, seasons[change.table.guild_id]) for change in ended]
    totals = await _totals(
        connection, {key for game in lines for keys in game.values() for key in keys.values()}
    )
    games, results = [], []
    for change, game in zip(ended, lines, strict=True):
        table, outcome = change.table, change.outcome
        assert outcome
        moved = {
            period: _add({at: totals[key] for at, key in keys.items()}, table, outcome)
            for period, keys in game.items()
        }
        where = (table.id, table.guild_id, table.channel_id, table.game)
        games.append(
            (*where, to_json(table.options), table.timer, table.level, seasons[table.guild_id], change.at)
        )
        for at, seat in enumerate(table.seats):
            who = (seat.user_id, seat.name, seat.level, seat.gone)
            how = (outcome.places[at], outcome.scores[at], to_json(outcome.tallies[at]), moved["all"].get(at))
            results.append((table.id, at, table.guild_id, *who, *how))
    standings = [
        (*key, each.name, *each.skill, each.rating, each.games, each.wins, to_json(each.tallies))
        for key, each in totals.items()
    ]
    await execute_rows(connection, "INSERT INTO games VALUES {rows}", games)
    await execute_rows(connection, "INSERT INTO results VALUES {rows}", results)
    await execute_rows(connection, "REPLACE INTO standings VALUES {rows}", standings)


def _lines(change: Change, season: int) -> dict[str, dict[int, _Line]]:
    """The lines that a game counts in, by period and seat."""
    table = change.table
    boards = {period: Board.at(table.guild_id, table.game, season, period, change.at) for period in PERIODS}
    return {
        period: {
            at: (*board.key, seat.user_id) for at, seat in enumerate(table.seats) if seat.user_id is not None
        }
        for period, board in boards.items()
    }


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


def _add(totals: dict[int, _Totals], table: Table, outcome: Outcome) -> dict[int, int]:
    """Count the game on one board. Returns the ratings that it moved, by seat."""
    for at, total in totals.items():
        total.name = table.seats[at].name
        total.games += 1
        total.wins += outcome.places[at] == 1
        total.tallies.update(outcome.tallies[at])
    return _rate(totals, outcome)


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
