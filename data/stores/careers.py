"""One player's results over time, and removing them."""

import json
from collections import Counter
from dataclasses import dataclass
from itertools import groupby

from data.connection import Database

_OWN_GAMES = """results AS own CROSS JOIN games USING (table_id) {join}
                WHERE own.user_id = ? AND own.guild_id = ? AND game = ?"""


@dataclass(frozen=True)
class Career:
    games: int
    wins: int
    streak: int
    longest_streak: int
    tallies: Counter[str]
    # The fewest and most points in a round, in games that have rounds.
    best_round: int | None
    worst_round: int | None
    # (time, rating) after each rated game of the season.
    ratings: list[tuple[float, int]]


class CareerStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, user_id: int, guild_id: int, game: str, season: int) -> Career | None:
        whose = (user_id, guild_id, game)
        rows = await self._database.read(
            f"""SELECT place, tallies, rating, season, ended_at FROM {_OWN_GAMES.format(join="")}
                ORDER BY ended_at, table_id""",
            *whose,
        )
        if not rows:
            return None
        # After leaving, the rounds were a computer's.
        [(best, worst)] = await self._database.read(
            f"""SELECT min(points), max(points)
                FROM {_OWN_GAMES.format(join="CROSS JOIN rounds USING (table_id, seat)")} AND NOT gone""",
            *whose,
        )
        tallies: Counter[str] = Counter()
        for row in rows:
            tallies.update(json.loads(row[1]))
        streaks = [sum(run) for _, run in groupby(row[0] == 1 for row in rows)]
        ratings = [(time, rating) for _, _, rating, played_in, time in rows if rating and played_in == season]
        return Career(len(rows), sum(streaks), streaks[-1], max(streaks), tallies, best, worst, ratings)

    async def latest_name(self, user_id: int, guild_id: int) -> str:
        rows = await self._database.read(
            "SELECT name FROM results WHERE user_id = ? AND guild_id = ? ORDER BY table_id DESC LIMIT 1",
            user_id,
            guild_id,
        )
        return rows[0][0] if rows else ""

    async def head_to_head(
        self, user_id: int, guild_id: int, game: str, other_id: int
    ) -> tuple[int, int, int]:
        """In how many shared games the user came ahead of the other, level, and behind."""
        [(ahead, level, behind)] = await self._database.read(
            f"""SELECT total(own.place < other.place), total(own.place = other.place),
                       total(own.place > other.place)
                FROM {_OWN_GAMES.format(join="CROSS JOIN results AS other USING (table_id)")}
                AND other.user_id = ?""",
            user_id,
            guild_id,
            game,
            other_id,
        )
        return int(ahead), int(level), int(behind)

    async def forget(self, user_id: int) -> None:
        """Their seats stay in finished games, without id or name, so that others' results are whole."""
        async with self._database.transaction() as connection:
            for sql in (
                "UPDATE results SET user_id = NULL, name = '', rating = NULL WHERE user_id = ?",
                "DELETE FROM standings WHERE user_id = ?",
                # What cannot be read cannot be edited either.
                "DELETE FROM tables WHERE phase = 'set_aside' AND instr(document, CAST(? AS TEXT))",
            ):
                await connection.execute(sql, (user_id,))
        # The write-ahead log still holds the pages as they were.
        await self._database.write("PRAGMA wal_checkpoint(TRUNCATE)")
