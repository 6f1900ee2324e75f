"""Recording finished games: their results, and what they do to the standings."""

import secrets
from collections.abc import Sequence
from itertools import count

from data import ladders
from data.connection import Connection, to_json
from data.ladders import RatedGame, Result
from data.models import FinishedTable, Table
from data.stores import standings
from data.stores.part import StorePart
from data.stores.settings import ServerSettings, read_servers

# The key of `Table.notes` for a list of [seat, rating before, rating after], of those who began the game.
RATINGS_NOTE = "ratings"
# The key for a list of [seat, wins, wins in a row] in the rematches that led to the game.
EVENING_NOTE = "evening"
# Rematch can be tapped on any earlier result too, so the links are followed both ways.
_WINNERS_OF_THE_EVENING = """
    WITH RECURSIVE evening (id) AS (
        SELECT ? UNION SELECT CASE table_id WHEN id THEN rematch_of ELSE table_id END
        FROM evening JOIN games ON table_id = id OR rematch_of = id
    )
    SELECT dense_rank() OVER (ORDER BY number DESC) - 1, coalesce(user_id, name)
    FROM evening CROSS JOIN games ON table_id = id JOIN results USING (table_id)
    WHERE place = 1 AND NOT void"""


class ResultStore(StorePart):
    by_game = ("results", "games")

    async def record(self, connection: Connection, finished: Sequence[FinishedTable]) -> None:
        """Records any number of finished games in a few statements, because every move waits for them."""
        servers = await read_servers(connection, [each.table.guild_id for each in finished])
        [(counted,)] = await connection.run("SELECT coalesce(max(number), 0) FROM games")
        rated = {
            each.table.id: _as_rated(each, servers[each.table.guild_id])
            for each in finished
            if each.table.rated and each.table.guild_id and not each.verdict.is_cooperative
        }
        lines = {line for game in rated.values() for line in game.lines}
        totals = await standings.read_totals(connection, lines)
        games, results = [], []
        for number, (table, outcome, verdict, ended_at, _) in enumerate(finished, start=counted + 1):
            moved = ladders.count(rated[table.id], totals) if table.id in rated else {}
            table.notes = table.notes | {RATINGS_NOTE: [[at, *pair] for at, pair in moved.items()]}
            where = (table.id, table.guild_id, 0 if table.kind.is_personal else table.channel_id, table.game)
            how = (to_json(table.options), table.timer, table.level)
            when = (servers[table.guild_id].season, ended_at, number)
            counts_as = (table.play.ending, table.id in rated, False)
            games.append((*where, *how, *when, *counts_as, to_json(table.kicked_marks), table.rematch_of))
            for seat, (at, since, *judged) in zip(table.sitters, verdict.placings, strict=True):
                who = (table.guild_id, seat.user_id, None, seat.name, seat.level)
                rating = moved[at][1] if at in moved and not since else None
                results.append((table.id, at, since, *who, *judged, to_json(outcome.tallies[at]), rating))
        await connection.run_rows("INSERT INTO games VALUES {rows}", games)
        await connection.run_rows("INSERT INTO results VALUES {rows}", results)
        await standings.write_totals(connection, totals)
        for table in (each.table for each in finished if each.table.rematch_of):
            table.notes = table.notes | {EVENING_NOTE: await _evening(connection, table)}

    async def void(self, connection: Connection, table_id: int) -> None:
        await connection.run("UPDATE games SET void = 1 WHERE table_id = ?", table_id)

    async def forget(self, connection: Connection, user_id: int) -> None:
        """Their seats stay in finished games, without id or name, so that others' results are whole."""
        sql = "UPDATE results SET user_id = NULL, alias = ?, name = '', rating = NULL WHERE user_id = ?"
        await connection.run(sql, -1 - secrets.randbits(62), user_id)


def _as_rated(finished: FinishedTable, server: ServerSettings) -> RatedGame:
    table, outcome, verdict, ended_at, _ = finished
    people = [
        Result(seat.user_id, seat.name, placing, outcome.tallies[placing.seat])
        for seat, placing in zip(table.sitters, verdict.placings, strict=True)
        if not seat.level and not seat.since
    ]
    people.sort(key=lambda result: result.placing.seat)
    season = (table.guild_id, table.game, server.season)
    return RatedGame(table.id, *season, ended_at, table.play.ending, people, server.calendar)


async def _evening(connection: Connection, table: Table) -> list[tuple[int, int, int]]:
    won = await connection.run(_WINNERS_OF_THE_EVENING, table.id)
    tally = []
    for at, seat in enumerate(table.seats):
        if games := {back for back, winner in won if winner == (seat.user_id or seat.name)}:
            tally.append((at, len(games), next(back for back in count() if back not in games)))
    return tally
