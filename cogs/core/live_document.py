"""The life of a document in memory: it is loaded, changes under a lock, does its duties, and retires.

Its clocks stand still while people cannot see it or tap.
"""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from copy import copy
from typing import Any, Generic, NamedTuple, Protocol, cast

from typing_extensions import TypeVar

from cogs.core.outbox.transport import Transport
from cogs.core.runtime import clock
from cogs.core.runtime.keeping_up import KeepingUp
from cogs.core.services import Services
from cogs.text.catalogue import Words
from data.connection import StoreError
from data.documents import Document, Receipt
from data.stores.documents import DocumentStore

D = TypeVar("D", bound=Document)
Draft = TypeVar("Draft", default=D)
Live = TypeVar("Live", bound="LiveDocument[Any, Any]")

# The obstacles that can keep people from many documents at once.
GATEWAY, SERVER = "gateway", "server"
# A loss shorter than this is not worth editing every countdown.
_NEGLIGIBLE_SECONDS = 2
_UNREACHABLE_SECONDS = 10


class LostTime(NamedTuple):
    # What the clocks are to get back. It is negative if the time of day has been set back.
    seconds: float
    # For how long play was prevented without a break, once that is over.
    outage: float


class Mirror(Protocol):
    """Makes some part of Discord match a document."""

    @property
    def owes(self) -> bool: ...

    def refresh(self) -> None: ...

    def check_access(self) -> None:
        """Works out anew whether the bot may post."""

    def retire(self) -> None: ...


class LiveDocument(Generic[D, Draft]):
    """A type of document adds its rules, and the mirrors that say what it owes to Discord."""

    def __init__(self, services: Services, store: DocumentStore[D], document: D) -> None:
        self.services = services
        self.document = document
        self.guild_id = document.guild_id
        # The next change stores it.
        self.ledger = document.ledger
        self.mirrors: list[Mirror] = []
        self.transport: Transport = services.outbox
        self.is_retired = False
        self._store = store
        self._lock = asyncio.Lock()
        self._duties = KeepingUp(services.tasks, self, self._keep_time)
        self._obstacles: set[object] = set()
        self._lost_since: float | None = None
        self._outage_began: float | None = None
        self._clock_offset = clock.offset()
        services.registry.add(self, document.id, document.guild_id)

    def __str__(self) -> str:
        return f"{type(self.document).__name__.lower()} {self.document.id} (server {self.guild_id})"

    @property
    def next_duty(self) -> float | None:
        return None

    def draft(self, now: float, lost: LostTime) -> Draft:
        """A copy to be changed, which has got the lost time back."""
        return cast(Draft, copy(self.document))

    def document_of(self, draft: Draft) -> D:
        """Asked once, when the change is complete."""
        return cast(D, draft)

    async def save(self, draft: Draft) -> None:
        await self._store.save(cast(D, draft))

    def changed(self, before: D, draft: Draft) -> None:
        """The draft has been stored, and is the document now."""
        self.refresh()

    async def catch_up(self) -> float | None:
        """Does what follows from the document and takes more than a change. Returns when to look again."""
        return None

    async def is_reachable(self) -> bool:
        """Asked before a duty takes effect: whether people can see the document and tap."""
        return True

    def do_duty(self, draft: Draft) -> None:
        """Does what is due."""

    async def close(self) -> None:
        """Its channel or its server is lost."""

    @property
    def owes(self) -> bool:
        return any(each.owes for each in self.mirrors)

    @property
    def is_held(self) -> bool:
        return bool(self._obstacles)

    def words_in(self, locale: str) -> Words:
        """The language of its public messages."""
        return Words(self.services.store.settings.server(self.guild_id).language or locale)

    @asynccontextmanager
    async def change(self) -> AsyncIterator[Draft]:
        """The only way to alter the document. If the block or the commit raises, nothing has changed."""
        async with self._lock:
            now, was_held, before = clock.now(), self.is_held, self.document
            draft = self.draft(now, self._lost(now))
            yield draft
            after = self.document_of(draft)
            after.ledger = self.ledger
            if is_changed := (after != before or not before.changed_at) and not self.is_retired:
                after.changed_at = now
                try:
                    await self.save(draft)
                except StoreError:
                    self._lose_since(before.changed_at)
                    raise
            # An outage that has ended while this change was under way is left for the next one.
            since = now if was_held or self.is_held else None
            self._lost_since, self._clock_offset = since, clock.offset()
            self._outage_began = self._outage_began if was_held else since
            if is_changed:
                self.document = after
                self.changed(before, draft)
                self._duties.poke_at(self.next_duty)

    @asynccontextmanager
    async def opening(self) -> AsyncIterator[Draft]:
        """The first change of a new document, which is dropped again if that fails."""
        try:
            async with self.change() as draft:
                yield draft
        except BaseException:
            self.leave_memory()
            raise

    async def settle(self) -> None:
        """Stores the ledger, gives lost time back, and does whatever follows from the document as it is."""
        async with self.change():
            pass

    def receipt(self, key: str) -> Receipt | None:
        return next((each for each in self.ledger if each.key == key), None)

    def note(self, key: str, *receipts: Receipt) -> None:
        """These take the place of the ledger's lines with that key."""
        if tuple(each for each in self.ledger if each.key == key) != receipts:
            self.ledger = (*(each for each in self.ledger if each.key != key), *receipts)

    def refresh(self) -> None:
        """Something that it shows or depends on may have changed."""
        for mirror in self.mirrors:
            mirror.refresh()
        self.wake()

    def recover(self) -> None:
        """After a restart or an outage, nothing that stops its clocks is taken from memory."""
        for mirror in self.mirrors:
            mirror.check_access()
        self.release(GATEWAY)
        self.refresh()

    def hold(self, obstacle: object, since: float | None = None) -> None:
        """Stops the clocks. Time is lost from the last change on, or from `since` if that is later."""
        self._obstacles.add(obstacle)
        self._lose_since(max(since or 0, self.document.changed_at))
        if self._outage_began is None:
            self._outage_began = clock.now() if since is None else max(since, self.document.changed_at)

    def release(self, obstacle: object) -> None:
        if obstacle in self._obstacles:
            self._obstacles.remove(obstacle)
            self.wake()

    def wake(self) -> None:
        if not (self.is_retired or self.services.tasks.stopping):
            self._duties.poke()

    def leave_memory(self) -> None:
        self.is_retired = True
        self._duties.poke_at(None)
        self.services.registry.remove(self, self.document.id, self.guild_id)
        for mirror in self.mirrors:
            mirror.retire()

    def _lose_since(self, time: float) -> None:
        self._lost_since = time if self._lost_since is None else min(self._lost_since, time)

    def _lost(self, now: float) -> LostTime:
        jump = clock.offset() - self._clock_offset
        seconds = jump if self._lost_since is None else now - self._lost_since
        began = now if self._outage_began is None else self._outage_began
        outage = 0 if self.is_held else max(jump, now - began)
        return LostTime(seconds if abs(seconds) > _NEGLIGIBLE_SECONDS else 0, outage)

    async def _keep_time(self) -> float | None:
        if self.is_held and (self.document.is_open or GATEWAY in self._obstacles):
            return None
        await self.settle()
        later = await self.catch_up()
        if not self.document.is_open:
            await self._retire_unless_it_owes()
        elif clock.is_due(self.next_duty, clock.now()):
            if not await self.is_reachable():
                self._lose_since(self.document.changed_at)
                await self.settle()
                return self.next_duty and max(self.next_duty, clock.now() + _UNREACHABLE_SECONDS)
            async with self.change() as draft:
                if not self.is_held:
                    self.do_duty(draft)
        is_idle = self.is_retired or (self.is_held and self.document.is_open)
        return None if is_idle else min(filter(None, (later, self.next_duty)), default=None)

    async def _retire_unless_it_owes(self) -> None:
        async with self._lock:
            if not (self.owes or self.is_retired):
                await self._store.retire(self.document.id)
                self.leave_memory()


AnyDocument = LiveDocument[Any, Any]


async def load(
    services: Services, store: DocumentStore[D], kind: type[Live], make: Callable[[D], Awaitable[Live]]
) -> None:
    """Reads those that are not retired and not in memory. One that cannot be shown is set aside."""
    last_connected = (await services.store.notes.heartbeat()).connected_at
    for document in await store.unretired():
        if services.registry.find(kind, document.id):
            continue
        try:
            live = await make(document)
        except StoreError:
            raise
        except Exception as error:
            if broken := services.registry.find(kind, document.id):
                broken.leave_memory()
            await store.set_aside(document.id, error)
            continue
        if services.shard_of(live.guild_id) in services.registry.connected_shards:
            live.recover()
        else:
            live.hold(GATEWAY, last_connected)
