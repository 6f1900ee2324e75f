"""Recording finished games: their results, and what they do to the standings."""

from collections.abc import Iterator, Sequence

from data import ladders
from data.connection import Connection, execute_rows, to_json
from data.ladders import RatedGame, Result
from data.models import FinishedTable, Seat
from data.stores import standings
from games.results import stakes

# The key of `Table.notes` for a list of [seat, rating before, rating after].
RATINGS_NOTE = "ratings"


async def record(connection: Connection, finished: Sequence[FinishedTable]) -> None:
    """In a few statements however many games end together: every move in the process waits for them."""
    seasons = await _seasons(connection, [each.table.guild_id for each in finished])
    [(counted,)] = await connection.execute_fetchall("SELECT coalesce(max(number), 0) FROM games")
    rated = {
        each.table.id: _as_rated(each, seasons[each.table.guild_id])
        for each in finished
        if each.table.rated and each.table.guild_id
    }
    totals = await standings.read_totals(connection, {line for game in rated.values() for line in game.lines})
    games, results = [], []
    for number, each in enumerate(finished, start=counted + 1):
        table = each.table
        moved = ladders.count(rated[table.id], totals) if table.id in rated else {}
        table.notes = table.notes | {
            RATINGS_NOTE: [[at, *pair] for at, pair in moved.items() if not table.seats[at].since]
        }
        where = (table.id, table.guild_id, 0 if table.private else table.channel_id, table.game)
        how = (to_json(table.options), table.timer, table.level, seasons[table.guild_id], each.ended_at)
        games.append((*where, *how, number, table.ending, table.id in rated, False))
        for seat, result in _sittings(each):
            who = (
                seat.since,
                table.guild_id,
                seat.user_id,
                None,
                seat.name,
                seat.level,
                result.exit,
                result.stake,
                result.team,
            )
            rating = moved[result.seat][1] if result.seat in moved and not seat.since else None
            results.append(
                (
                    table.id,
                    result.seat,
                    *who,
                    result.place,
                    each.outcome.scores[result.seat],
                    to_json(result.tallies),
                    rating,
                )
            )
    await execute_rows(connection, "INSERT INTO games VALUES {rows}", games)
    await execute_rows(connection, "INSERT INTO results VALUES {rows}", results)
    await standings.write_totals(connection, totals)


def _sittings(finished: FinishedTable) -> Iterator[tuple[Seat, Result]]:
    table, outcome, _ = finished
    teams = outcome.teams or range(len(table.seats))
    # A latecomer does not undo what the seat's first player did to their partner.
    first = dict(enumerate(table.seats)) | dict(reversed(table.former))
    staked = stakes([seat.exit for seat in first.values()], teams, table.ending)
    for at, seat in (*table.former, *enumerate(table.seats)):
        place = outcome.places[at] if seat is table.seats[at] else len(table.seats)
        stake = "spared" if seat.since else staked[at]
        yield (
            seat,
            Result(at, seat.user_id, seat.name, seat.exit, stake, teams[at], place, outcome.tallies[at]),
        )


def _as_rated(finished: FinishedTable, season: int) -> RatedGame:
    table = finished.table
    people = sorted(result for seat, result in _sittings(finished) if not seat.level and not seat.since)
    return RatedGame(table.id, table.guild_id, table.game, season, finished.ended_at, table.ending, people)


async def _seasons(connection: Connection, guild_ids: list[int]) -> dict[int, int]:
    stored = await connection.execute_fetchall(
        "SELECT guild_id, season FROM servers WHERE guild_id IN (SELECT value FROM json_each(?))",
        (to_json(guild_ids),),
    )
    return dict.fromkeys(guild_ids, 1) | {row[0]: row[1] for row in stored}
