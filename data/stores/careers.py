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
        sql = f"""SELECT tallies, rating, season, ended_at, ending,
                         seat, since, exit, stake, team, place, score
                  FROM {_OWN_GAMES.format(join="")} ORDER BY number"""
        rows = await self._database.read(sql, *whose)
        if not rows:
            return None
        sql = f"""SELECT min(points), max(points)
                  FROM {_OWN_GAMES.format(join="CROSS JOIN rounds USING (table_id, seat)")}
                  AND exit IS NULL AND since = 0 AND ending IN ('played', 'agreed')"""
        [(best, worst)] = await self._database.read(sql, *whose)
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
        sql = """SELECT json_extract(tallies, '$.team'), sum(place = 1), count(*)
                 FROM results CROSS JOIN games USING (table_id)
                 WHERE user_id = ? AND results.guild_id = ? AND game = ? AND NOT void AND stake = 'shared'
                 AND (exit IS NULL AND since = 0 AND ending = 'played'
                      OR exit NOT IN ('kicked', 'excused', 'prevented', 'unplayed'))
                 GROUP BY 1 ORDER BY 1"""
        return await self._database.read(sql, user_id, guild_id, game)

    async def unplayed(self, user_id: int, games: Iterable[str]) -> set[str]:
        """Those of the games that the user has never played to a result, anywhere."""
        sql = """SELECT value FROM json_each(?) WHERE NOT EXISTS (
                     SELECT * FROM results CROSS JOIN games USING (table_id)
                     WHERE user_id = ? AND game = value AND exit IS NULL)"""
        return set(await self._database.column(sql, to_json(list(games)), user_id))

    async def latest_games(self, user_id: int, guild_id: int, game: str, most: int) -> list[int]:
        """Their ids, oldest first."""
        sql = f"SELECT table_id FROM {_OWN_GAMES.format(join='')} ORDER BY number DESC LIMIT ?"
        return (await self._database.column(sql, user_id, guild_id, game, most))[::-1]

    async def accuracy(self, user_id: int, table_id: int) -> tuple[int | None] | None:
        """The player's accuracy in that game, or None if it has not been stored yet."""
        sql = "SELECT accuracy FROM accuracies WHERE user_id = ? AND table_id = ?"
        rows = await self._database.read(sql, user_id, table_id)
        return rows[0] if rows else None

    async def keep_accuracy(self, user_id: int, table_id: int, accuracy: int | None) -> None:
        # Selecting from the results writes nothing about somebody who has been forgotten meanwhile.
        sql = """REPLACE INTO accuracies SELECT user_id, table_id, ?
                 FROM results WHERE user_id = ? AND table_id = ?"""
        await self._database.write(sql, accuracy, user_id, table_id)

    async def latest_name(self, user_id: int, guild_id: int) -> str:
        sql = "SELECT name FROM results WHERE user_id = ? AND guild_id = ? ORDER BY table_id DESC LIMIT 1"
        return await self._database.value(sql, user_id, guild_id) or ""

    async def head_to_head(self, user_id: int, guild_id: int, game: str, other_id: int) -> Counter[str]:
        """How many shared games the user ended "ahead" of the other, "level", "behind" or "undecided"."""
        sql = f"""SELECT CASE WHEN own.stake IN ('spared', 'none') AND own.place >= other.place
                                OR other.stake IN ('spared', 'none') AND own.place <= other.place
                              THEN 'undecided'
                              WHEN own.place < other.place THEN 'ahead'
                              WHEN own.place > other.place THEN 'behind'
                              ELSE 'level' END
                  FROM {_OWN_GAMES.format(join="CROSS JOIN results AS other USING (table_id)")}
                  AND other.user_id = ?"""
        return Counter(await self._database.column(sql, user_id, guild_id, game, other_id))
