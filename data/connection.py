"""Connections and transactions."""

import asyncio
import sqlite3
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any, Literal

import aiosqlite
import orjson

from data import backup, files

# Two waits in a row must still fit into the three seconds that a tap may take.
_BUSY_SECONDS = 0.8
# The most that SQLite takes before version 3.32.
_VALUES_A_STATEMENT = 999


def to_json(value: Any) -> str:
    # As the json module does, take named tuples for lists and numbers for keys.
    return orjson.dumps(value, default=list, option=orjson.OPT_NON_STR_KEYS).decode()


def counts_in(text: str) -> Counter[str]:
    """Reads tallies from JSON. Damaged text counts as no tallies, so that it fails nothing else."""
    try:
        return Counter({name: int(count) for name, count in orjson.loads(text).items()})
    except (ValueError, TypeError, AttributeError):
        return Counter()


class Connection:
    """The writer, in the hands of whoever has its turn."""

    def __init__(self, writer: aiosqlite.Connection) -> None:
        self._writer = writer

    async def run(self, sql: str, *values: Any) -> list[Any]:
        return list(await self._writer.execute_fetchall(sql, values))

    async def run_rows(self, sql: str, rows: Sequence[Sequence[Any]]) -> None:
        """Run `sql` with all rows in place of its `{rows}`.

        `executemany` takes turns with the event loop twice for each row, so a busy bot's saves would fall
        ever further behind.
        """
        while rows:
            width = len(rows[0])
            some, rows = rows[: _VALUES_A_STATEMENT // width], rows[_VALUES_A_STATEMENT // width :]
            marks = ", ".join([f"({', '.join('?' * width)})"] * len(some))
            await self.run(sql.format(rows=marks), *[value for row in some for value in row])


class StoreError(Exception):
    """SQLite refused, and nothing was changed."""

    def __init__(self, error: sqlite3.Error) -> None:
        super().__init__(str(error))
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        self.cause: Literal["full", "locked", "damaged", "other"] = "other"
        if code == sqlite3.SQLITE_FULL:
            self.cause = "full"
        elif code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            self.cause = "locked"
        elif code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            self.cause = "damaged"


class Database:
    """One writer, and a reader of its own so that a leaderboard never holds up a move."""

    _writer: aiosqlite.Connection
    _reader: aiosqlite.Connection

    def __init__(self, path: Path, backup_folder: Path | None = None) -> None:
        self.path = path
        self.backup_folder = backup_folder or backup.beside(path)
        self._writing = asyncio.Lock()
        self._opened = AsyncExitStack()

    async def open(self) -> None:
        with files.locked(self.path):
            backup.before_upgrade(self.path, self.backup_folder)
            self._opened.enter_context(files.claim(self.path))
        self._writer = await self._connect()
        self._reader = await self._connect()
        # FULL makes a confirmed move outlive a power cut, not only a crash; macOS needs fullfsync for that.
        with _as_store_error():
            await self._writer.executescript(
                "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON"
            )

    async def close(self) -> None:
        async with self._writing:
            await self._opened.aclose()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Connection]:
        async with self._sole_writer() as connection:
            try:
                await connection.run("BEGIN IMMEDIATE")
                yield connection
                await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise

    async def write(self, sql: str, *values: Any) -> None:
        async with self._sole_writer() as connection:
            await connection.run(sql, *values)

    async def write_rows(self, sql: str, rows: Sequence[Sequence[Any]]) -> None:
        """Like `run_rows`, and stores either all rows or none."""
        fit_one_statement = sum(map(len, rows)) <= _VALUES_A_STATEMENT
        async with self._sole_writer() if fit_one_statement else self.transaction() as connection:
            await connection.run_rows(sql, rows)

    async def read(self, sql: str, *values: Any) -> list[Any]:
        with _as_store_error():
            return list(await self._reader.execute_fetchall(sql, values))

    async def column(self, sql: str, *values: Any) -> list[Any]:
        """The first value of each row."""
        return [row[0] for row in await self.read(sql, *values)]

    async def value(self, sql: str, *values: Any) -> Any | None:
        """The first value of the first row, if there is one."""
        return next(iter(await self.column(sql, *values)), None)

    async def erase_history(self) -> bool:
        """Empty the write-ahead log, which holds pages as they were. False while another program reads it."""
        async with self._sole_writer() as connection:
            [(is_busy, *_)] = await connection.run("PRAGMA wal_checkpoint(TRUNCATE)")
        return not is_busy

    @asynccontextmanager
    async def _sole_writer(self) -> AsyncIterator[Connection]:
        """Outside a transaction, SQLite commits each statement by itself."""
        async with self._writing:
            with _as_store_error():
                yield Connection(self._writer)

    async def _connect(self) -> aiosqlite.Connection:
        # No statement cache: a cursor freed on the event loop's thread resets its statement, which
        # aiosqlite's thread may by then be running again for the next save.
        connection = aiosqlite.connect(
            self.path, timeout=_BUSY_SECONDS, isolation_level=None, cached_statements=0
        )
        await self._opened.enter_async_context(connection)
        # One wrong byte must not fail the whole query.
        connection.text_factory = lambda raw: raw.decode(errors="replace")
        return connection


@contextmanager
def _as_store_error() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        raise StoreError(error) from error
