"""Who has earned which achievements, across all servers."""

from collections.abc import Sequence

from data.connection import Connection, Database, execute_rows, to_json
from games.achievements import Definitions, Facts, earned_by

# A user, the facts of what they did, and their game's achievements.
Deed = tuple[int, Facts, Definitions]


async def award(connection: Connection, deeds: Sequence[Deed]) -> list[list[str]]:
    """What is new for each. Facts with "won" count as a game."""
    if not deeds:
        return []
    rows = await connection.execute_fetchall(
        "SELECT * FROM achievements WHERE user_id IN (SELECT value FROM json_each(?))",
        (to_json([user_id for user_id, *_ in deeds]),),
    )
    known, news = {row[0]: tuple(row[1:]) for row in rows}, []
    for user_id, facts, of_the_game in deeds:
        games, wins, streak, earned = known.get(user_id, (0, 0, 0, ""))
        if "won" in facts:
            games, wins, streak = games + 1, wins + facts["won"], streak + 1 if facts["won"] else 0
        new = [
            name
            for name in earned_by({**facts, "games": games, "wins": wins, "streak": streak}, of_the_game)
            if name not in earned.split()
        ]
        known[user_id] = (games, wins, streak, " ".join([*earned.split(), *new]))
        news.append(new)
    await execute_rows(
        connection, "REPLACE INTO achievements VALUES {rows}", [(user, *row) for user, row in known.items()]
    )
    return news


class AchievementStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def of(self, user_id: int) -> list[str]:
        rows = await self._database.read("SELECT earned FROM achievements WHERE user_id = ?", user_id)
        return str(rows[0][0]).split() if rows else []

    async def award(self, user_id: int, facts: Facts) -> list[str]:
        async with self._database.transaction() as connection:
            return (await award(connection, [(user_id, facts, {})]))[0]
