"""What every store answers for by itself: recording, voiding and forgetting its own data."""

from collections.abc import Sequence
from typing import ClassVar

from data.connection import Connection, Database, to_json
from data.models import FinishedTable


class StorePart:
    # Its SQL tables whose rows go when a user is forgotten, and when a game or a server is deleted.
    by_user: ClassVar[Sequence[str]] = ()
    by_game: ClassVar[Sequence[str]] = ()
    by_server: Sequence[str] = ()

    def __init__(self, database: Database) -> None:
        self._database = database

    async def record(self, connection: Connection, finished: Sequence[FinishedTable]) -> None:
        """Stores what follows from games' ends, with their last moves. It may add to the tables' notes."""

    async def void(self, connection: Connection, table_id: int) -> None:
        """From now on, that game counts nowhere."""

    async def clear_away(self, now: float) -> None:
        """Called once an hour, to delete what is kept only for a while."""

    async def forget(self, connection: Connection, user_id: int) -> None:
        for table in self.by_user:
            await connection.run(f"DELETE FROM {table} WHERE user_id = ?", user_id)

    async def delete_games(self, connection: Connection, table_ids: Sequence[int]) -> None:
        for table in self.by_game:
            sql = f"DELETE FROM {table} WHERE table_id IN (SELECT value FROM json_each(?))"
            await connection.run(sql, to_json(table_ids))

    async def delete_server(self, connection: Connection, guild_id: int) -> None:
        for table in self.by_server:
            await connection.run(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)
