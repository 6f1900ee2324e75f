"""Saving and loading tables."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from data.connection import Connection, Database, StoreError, to_json
from data.models import FinishedTable, Table, TableUpdate
from data.stores.documents import DocumentStore
from data.stores.part import StorePart

# Each statement is a trip to the database's thread and back, and on a busy event loop a trip takes far
# longer than SQLite does. With this view, one statement saves a move. It is not stored in the file.
_SAVES = """CREATE TEMP VIEW saves (id, guild_id, channel_id, phase, document, position, entries, rounds)
            AS SELECT 0, 0, 0, '', '', 0, '', ''"""
_ON_SAVE = """CREATE TEMP TRIGGER save INSTEAD OF INSERT ON saves BEGIN
    INSERT INTO tables VALUES (new.id, new.guild_id, new.channel_id, new.phase, new.document)
        ON CONFLICT (id) DO UPDATE
        SET channel_id = excluded.channel_id, phase = excluded.phase, document = excluded.document;
    INSERT INTO log SELECT new.id, new.position, new.guild_id, new.entries WHERE new.entries != '[]';
    INSERT INTO rounds (table_id, guild_id, seat, round, points)
        SELECT new.id, new.guild_id, json_extract(value, '$[0]'), json_extract(value, '$[1]'),
               json_extract(value, '$[2]')
        FROM json_each(new.rounds);
END"""
_SAVE = "INSERT INTO saves VALUES {rows}"


class _Retirement(NamedTuple):
    table_id: int


_Waiting = tuple[TableUpdate | _Retirement, asyncio.Future[None]]


class TableStore(DocumentStore[Table]):
    by_game = ("log", "rounds")
    by_server = ("log", "rounds")

    def __init__(self, database: Database, recorders: Sequence[StorePart]) -> None:
        super().__init__(database, "tables", Table)
        self._recorders = recorders
        self._waiting: list[_Waiting] = []
        self._writer: asyncio.Task[None] | None = None

    async def open(self) -> None:
        await self._database.write(_SAVES)
        await self._database.write(_ON_SAVE)

    async def update(self, update: TableUpdate) -> None:
        """Returns once the update is on disk. Those that arrive during a commit share the next."""
        await self._queue(update)

    async def unretired(self) -> list[Table]:
        return await self._where("phase != 'set_aside'")

    async def set_aside(self, table_id: int, error: Exception) -> None:
        await super().set_aside(table_id, error)
        await self._database.write("UPDATE tables SET phase = 'set_aside' WHERE id = ?", table_id)

    async def forget(self, connection: Connection, user_id: int) -> None:
        """A document that cannot be read cannot have a name removed from it."""
        sql = "DELETE FROM tables WHERE phase = 'set_aside' AND instr(document, CAST(? AS TEXT))"
        await connection.run(sql, user_id)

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
            await self._store([work for work, _ in batch])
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

    async def _store(self, batch: list[TableUpdate | _Retirement]) -> None:
        updates = [work for work in batch if isinstance(work, TableUpdate)]
        retired = [work for work in batch if isinstance(work, _Retirement)]
        finished = [
            FinishedTable(each.table, each.outcome, each.table.verdict(each.outcome), each.at, each.feats)
            for each in updates
            if each.outcome
        ]
        if not (finished or retired):
            await self._database.write_rows(_SAVE, [_as_save(each) for each in updates])
            return
        async with self._database.transaction() as connection:
            if finished:
                for recorder in self._recorders:
                    await recorder.record(connection, finished)
            # They add to the tables' notes, so the rows are made only now.
            await connection.run_rows(_SAVE, [_as_save(each) for each in updates])
            await _drop(connection, retired)


def _as_save(update: TableUpdate) -> tuple[object, ...]:
    table = update.table
    rounds = [(at, number, taken) for number, row in update.rounds.items() for at, taken in enumerate(row)]
    return (
        table.id,
        table.guild_id,
        table.channel_id if table.kind.has_message else 0,
        table.phase,
        table.to_document(),
        table.play.log_length - len(update.entries),
        to_json(update.entries),
        to_json(rounds),
    )


async def _drop(connection: Connection, table_ids: list[_Retirement]) -> None:
    await connection.run_rows("DELETE FROM tables WHERE id IN (VALUES {rows})", table_ids)
    sql = "DELETE FROM log WHERE table_id IN (VALUES {rows}) AND table_id NOT IN (SELECT table_id FROM games)"
    await connection.run_rows(sql, table_ids)
