"""Reading finished games."""

import json
from dataclasses import dataclass

from data.connection import Database
from data.models import Seat
from games.chance import Entry
from games.engine import Level, Options


@dataclass(frozen=True)
class PastGame:
    id: int
    channel_id: int
    game: str
    options: Options
    timer: int
    level: Level
    ended_at: float
    seats: tuple[Seat, ...]
    places: tuple[int, ...]


class HistoryStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def game(self, table_id: int, guild_id: int | None, user_id: int) -> PastGame | None:
        """A game of that server; outside any server, one that the user played in."""
        rows = await self._database.read(
            """SELECT guild_id, channel_id, game, options, timer, level, ended_at
               FROM games WHERE table_id = ?""",
            table_id,
        )
        if not rows or guild_id not in (None, rows[0][0]):
            return None
        _, channel_id, game, options, timer, level, ended_at = rows[0]
        results = await self._database.read(
            "SELECT name, user_id, level, gone, place FROM results WHERE table_id = ? ORDER BY seat", table_id
        )
        seats = tuple(Seat(name, user, skill, gone=bool(gone)) for name, user, skill, gone, _ in results)
        if guild_id is None and all(seat.user_id != user_id for seat in seats):
            return None
        places = tuple(row[-1] for row in results)
        return PastGame(
            table_id, channel_id, game, json.loads(options), timer, level, ended_at, seats, places
        )

    async def recent(self, guild_id: int, user_id: int | None, skip: int, size: int) -> list[int]:
        """Ids of the server's games, or of one player's there, newest first."""
        if user_id is None:
            source, values = "games WHERE guild_id = ?", [guild_id]
        else:
            source = "results CROSS JOIN games USING (table_id) WHERE user_id = ? AND results.guild_id = ?"
            values = [user_id, guild_id]
        rows = await self._database.read(
            f"SELECT table_id FROM {source} ORDER BY ended_at DESC, table_id DESC LIMIT ? OFFSET ?",
            *values,
            size,
            skip,
        )
        return [row[0] for row in rows]

    async def log(self, game: PastGame) -> list[Entry]:
        rows = await self._database.read(
            "SELECT entries FROM log WHERE table_id = ? ORDER BY position", game.id
        )
        return [entry for row in rows for entry in json.loads(row[0])]
