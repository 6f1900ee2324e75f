"""Saving and loading tables."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple

from data.connection import Connection, Database, StoreError, execute_rows, to_json
from data.models import FinishedTable, TableUpdate

# Stores what follows from games' ends, in the transaction of their last moves. It may add to their notes.
GameEndHook = Callable[[Connection, Sequence[FinishedTable]], Awaitable[None]]

# As bytes, so that one document that is not even UTF-8 cannot fail the whole query.
_DOCUMENTS = "SELECT id, CAST(document AS BLOB) FROM tables WHERE phase != 'set_aside'"


class _Retirement(NamedTuple):
    table_id: int


_Waiting = tuple[TableUpdate | _Retirement, asyncio.Future[None]]


class TableStore:
    def __init__(self, database: Database, *hooks: GameEndHook) -> None:
        self.at_game_end = list(hooks)
        self._database = database
        self._waiting: list[_Waiting] = []
        self._writer: asyncio.Task[None] | None = None

    async def save(self, update: TableUpdate) -> None:
        """Returns once the update is on disk. Those that arrive during a commit share the next."""
        await self._queue(update)

    async def documents(self, besides: Sequence[int]) -> list[tuple[int, bytes]]:
        return await self._database.read(
            f"{_DOCUMENTS} AND id NOT IN (SELECT value FROM json_each(?))", to_json(besides)
        )

    async def document(self, table_id: int) -> bytes | None:
        rows = await self._database.read(f"{_DOCUMENTS} AND id = ?", table_id)
        return rows[0][1] if rows else None

    async def idle_private(self, changed_before: float, due_after: float) -> list[tuple[int, int, float]]:
        """The id, the player and the deadline of such games in play that belong to no server."""
        return await self._database.read(
            """SELECT id, json_extract(document, '$.host_id') AS owner,
                      json_extract(document, '$.deadline') AS deadline
               FROM tables WHERE guild_id = 0 AND phase = 'playing' AND CASE WHEN json_valid(document) THEN
                   typeof(owner) = 'integer' AND typeof(deadline) = 'real' AND deadline > ?
                   AND json_extract(document, '$.changed_at') < ? END""",
            due_after,
            changed_before,
        )

    async def set_aside(self, table_id: int) -> None:
        await self._database.write("UPDATE tables SET phase = 'set_aside' WHERE id = ?", table_id)

    async def retire(self, table_id: int) -> None:
        """Drop a closed table. Only a finished game keeps its log."""
        await self._queue(_Retirement(table_id))

    async def _queue(self, work: TableUpdate | _Retirement) -> None:
        saved = asyncio.get_running_loop().create_future()
        self._waiting.append((work, saved))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_waiting())
        await saved

    async def _write_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._write(batch)

    async def _write(self, batch: list[_Waiting]) -> None:
        failure: Exception | None = None
        try:
            async with self._database.transaction() as connection:
                if updates := [work for work, _ in batch if isinstance(work, TableUpdate)]:
                    if finished := [
                        FinishedTable(each.table, each.outcome, each.table.verdict(each.outcome), each.at)
                        for each in updates
                        if each.outcome
                    ]:
                        for hook in self.at_game_end:
                            await hook(connection, finished)
                    await _store(connection, updates)
                if retired := [work for work, _ in batch if isinstance(work, _Retirement)]:
                    await _drop(connection, retired)
        except Exception as error:
            if len(batch) > 1 and not (isinstance(error, StoreError) and error.cause in ("full", "locked")):
                # One table's fault must not refuse the moves of the others.
                for one in batch:
                    await self._write([one])
                return
            failure = error
        for _, saved in batch:
            if saved.cancelled():
                continue
            if failure:
                saved.set_exception(failure)
            else:
                saved.set_result(None)


async def _store(connection: Connection, updates: list[TableUpdate]) -> None:
    tables, log, rounds = [], [], []
    for update in updates:
        table = update.table
        tables.append(
            (
                table.id,
                table.guild_id,
                table.channel_id if table.kind.has_message else 0,
                table.phase,
                table.to_document(),
            )
        )
        if update.entries:
            log.append(
                (table.id, table.log_length - len(update.entries), table.guild_id, to_json(update.entries))
            )
        for number, points in update.rounds.items():
            rounds += [
                (table.id, seat, number, table.guild_id, taken, (number, seat) not in update.helped)
                for seat, taken in enumerate(points)
            ]
    await execute_rows(
        connection,
        """INSERT INTO tables VALUES {rows}
           ON CONFLICT (id) DO UPDATE SET channel_id = excluded.channel_id, phase = excluded.phase,
                                          document = excluded.document""",
        tables,
    )
    await execute_rows(connection, "INSERT INTO log VALUES {rows}", log)
    await execute_rows(connection, "INSERT INTO rounds VALUES {rows}", rounds)


async def _drop(connection: Connection, table_ids: list[_Retirement]) -> None:
    await execute_rows(connection, "DELETE FROM tables WHERE id IN (VALUES {rows})", table_ids)
    await execute_rows(
        connection,
        "DELETE FROM log WHERE table_id IN (VALUES {rows}) AND table_id NOT IN (SELECT table_id FROM games)",
        table_ids,
    )
