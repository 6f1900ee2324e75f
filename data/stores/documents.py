"""Saving, finding and retiring the documents of one type."""

import logging
from collections.abc import Iterable
from typing import Any, Generic, TypeVar

from data.connection import Database
from data.documents import Document
from data.host import trouble
from data.stores.part import StorePart

log = logging.getLogger(__name__)

D = TypeVar("D", bound=Document)


class DocumentStore(StorePart, Generic[D]):
    """A retired document is closed and owes nothing, so a start does not read it."""

    def __init__(self, database: Database, table: str, kind: type[D]) -> None:
        super().__init__(database)
        self.by_server = (table, *self.by_server)
        self._table = table
        self._kind = kind
        # As bytes, so that one document that is not even UTF-8 cannot fail the whole query.
        self._select = f"SELECT id, CAST(document AS BLOB) FROM {table} WHERE"

    async def save(self, document: D) -> None:
        sql = f"REPLACE INTO {self._table} VALUES (?, ?, 0, ?)"
        await self._database.write(sql, document.id, document.guild_id, document.to_document())

    async def retire(self, document_id: int) -> None:
        await self._database.write(f"UPDATE {self._table} SET is_retired = 1 WHERE id = ?", document_id)

    async def unretired(self) -> list[D]:
        return await self._where("NOT is_retired")

    async def find(self, document_id: int | None, guild_id: int | None = None) -> D | None:
        found = await self._where("id = ? AND guild_id = coalesce(?, guild_id)", document_id, guild_id)
        return next(iter(found), None)

    async def set_aside(self, document_id: int, error: Exception) -> None:
        about = f"{self._kind.__name__.lower()} {document_id}"
        told = trouble("set-aside", f"{about}: {type(error).__name__}")
        log.error("%s: set aside, it cannot be read: %r", about, error, extra=told)

    async def _where(self, condition: str, *values: float | None) -> list[D]:
        return await self._readable(await self._database.read(f"{self._select} {condition}", *values))

    async def _readable(self, rows: Iterable[Any]) -> list[D]:
        found = []
        for document_id, document in rows:
            try:
                found.append(self._kind.from_document(document))
            except (ValueError, TypeError, LookupError, AttributeError) as error:
                await self.set_aside(document_id, error)
        return found
