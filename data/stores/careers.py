"""One player's results over time."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby

from data.connection import counts_in, to_json
from data.ladders import own_tallies
from data.stores.part import StorePart
from games.verdict import Placing

_OWN_GAMES = """results AS own CROSS JOIN games USING (table_id) {join}
                WHERE own.user_id = ? AND own.guild_id = ? AND game = ? AND NOT void
                AND own.stake != 'shared'"""


@dataclass(frozen=True)
class Career:
    games: int
    wins: int
    streak: int
    longest_streak: int
    tallies: Counter[str]
    # In games that have rounds, and of the same games as the tallies.
    best_round: int | None
    worst_round: int | None
    # (time, rating) after each rated game of the season.
    ratings: list[tuple[float, int]]


class CareerStore(StorePart):
    by_user = ("accuracies",)
    by_game = ("accuracies",)

    async def of(self, user_id: int, guild_id: int, game: str, season: int) -> Career | None:
        whose = (user_id, guild_id, game)
        rows = await self._database.read(
            f"""SELECT tallies, rating, season, ended_at, ending, seat, since, exit, stake, team, place, score
                FROM {_OWN_GAMES.format(join="")}
                ORDER BY number""",
            *whose,
        )
        if not rows:
            return None
        [(best, worst)] = await self._database.read(
            f"""SELECT min(points), max(points)
                FROM {_OWN_GAMES.format(join="CROSS JOIN rounds USING (table_id, seat)")}
                AND exit IS NULL AND since = 0 AND ending IN ('played', 'agreed')""",
            *whose,
        )
        tallies: Counter[str] = Counter()
        won, ratings, games = [], [], 0
        for stored, rating, played_in, time, ending, *judged in rows:
            placing = Placing(*judged)
            tallies.update(own_tallies(counts_in(stored), "left" if placing.since else placing.exit, ending))
            games += placing.stake != "none"
            # A latecomer risks nothing, so their win is not counted.
            won += [placing.has_won] if (placing.has_won and not placing.since) or placing.has_lost else []
            ratings += [(time, rating)] if rating and played_in == season else []
        streaks = [sum(run) for _, run in groupby(won)] or [0]
        return Career(games, sum(streaks), streaks[-1], max(streaks), tallies, best, worst, ratings)

    async def as_a_team(self, user_id: int, guild_id: int, game: str) -> list[tuple[int, int, int]]:
        """Returns (team size, wins, games) for co-operative games that they played through or gave up."""
        rows = await self._database.read(
            """SELECT json_extract(tallies, '$.team'), sum(place = 1), count(*)
               FROM results CROSS JOIN games USING (table_id)
               WHERE user_id = ? AND results.guild_id = ? AND game = ? AND NOT void AND stake = 'shared'
               AND (exit IS NULL AND since = 0 AND ending = 'played'
                    OR exit NOT IN ('kicked', 'excused', 'prevented', 'unplayed'))
               GROUP BY 1 ORDER BY 1""",
            user_id,
            guild_id,
            game,
        )
        return [(size, wins, games) for size, wins, games in rows]

    async def unplayed(self, user_id: int, games: Iterable[str]) -> set[str]:
        """Those of the games that the user has never played to a result, anywhere."""
        rows = await self._database.read(
            """SELECT value FROM json_each(?) WHERE NOT EXISTS (
                   SELECT * FROM results CROSS JOIN games USING (table_id)
                   WHERE user_id = ? AND game = value AND exit IS NULL)""",
            to_json(list(games)),
            user_id,
        )
        return {game for (game,) in rows}

    async def latest_games(self, user_id: int, guild_id: int, game: str, most: int) -> list[int]:
        """Their ids, oldest first."""
        rows = await self._database.read(
            f"SELECT table_id FROM {_OWN_GAMES.format(join='')} ORDER BY number DESC LIMIT ?",
            user_id,
            guild_id,
            game,
            most,
        )
        return [table_id for (table_id,) in reversed(rows)]

    async def accuracy(self, user_id: int, table_id: int) -> tuple[int | None] | None:
        """The player's accuracy in that game, or None if it has not been stored yet."""
        rows = await self._database.read(
            "SELECT accuracy FROM accuracies WHERE user_id = ? AND table_id = ?", user_id, table_id
        )
        return rows[0] if rows else None

    async def keep_accuracy(self, user_id: int, table_id: int, accuracy: int | None) -> None:
        # Selecting from the results writes nothing about somebody who has been forgotten meanwhile.
        await self._database.write(
            """REPLACE INTO accuracies SELECT user_id, table_id, ?
               FROM results WHERE user_id = ? AND table_id = ?""",
            accuracy,
            user_id,
            table_id,
        )

    async def latest_name(self, user_id: int, guild_id: int) -> str:
        rows = await self._database.read(
            "SELECT name FROM results WHERE user_id = ? AND guild_id = ? ORDER BY table_id DESC LIMIT 1",
            user_id,
            guild_id,
        )
        return rows[0][0] if rows else ""

    async def head_to_head(self, user_id: int, guild_id: int, game: str, other_id: int) -> Counter[str]:
        """How many shared games the user ended "ahead" of the other, "level", "behind" or "undecided"."""
        rows = await self._database.read(
            f"""SELECT CASE WHEN own.stake IN ('spared', 'none') AND own.place >= other.place
                              OR other.stake IN ('spared', 'none') AND own.place <= other.place
                            THEN 'undecided'
                            WHEN own.place < other.place THEN 'ahead'
                            WHEN own.place > other.place THEN 'behind'
                            ELSE 'level' END
                FROM {_OWN_GAMES.format(join="CROSS JOIN results AS other USING (table_id)")}
                AND other.user_id = ?""",
            user_id,
            guild_id,
            game,
            other_id,
        )
        return Counter(how for (how,) in rows)
