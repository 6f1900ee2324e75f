"""A stored document in memory, such as a table or a tournament. It changes under a lock, and has a next duty.

Its clocks stand still while people cannot see it or tap.
"""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, Generic, NamedTuple, TypeVar

from cogs.core.runtime import clock
from cogs.core.runtime.keeping_up import KeepingUp
from cogs.core.runtime.tasks import Tasks
from data.connection import StoreError

Draft = TypeVar("Draft")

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


class LiveDocument(ABC, Generic[Draft]):
    def __init__(self, tasks: Tasks, guild_id: int) -> None:
        self.guild_id = guild_id
        self._lock = asyncio.Lock()
        self._duties = KeepingUp(tasks, self, self._keep_time)
        self._obstacles: set[object] = set()
        self._lost_since: float | None = None
        self._outage_began: float | None = None
        self._clock_offset = clock.offset()

    @property
    @abstractmethod
    def changed_at(self) -> float:
        """When it was last stored. Any time that was lost before then has been given back."""

    @property
    @abstractmethod
    def next_duty(self) -> float | None: ...

    @abstractmethod
    def draft(self, now: float, lost: LostTime) -> Draft:
        """A copy to be changed, which has got the lost time back."""

    @abstractmethod
    async def commit(self, draft: Draft, now: float) -> bool:
        """Stores the draft. False if it does not differ from the document."""

    @abstractmethod
    def adopt(self, draft: Draft) -> None:
        """The stored draft becomes the document."""

    async def is_reachable(self) -> bool:
        """Asked before a duty takes effect: whether people can see the document and tap."""
        return True

    def do_duty(self, draft: Draft) -> None:
        raise NotImplementedError

    @abstractmethod
    def recovered(self) -> None:
        """Bring up to date what may have been missed during a restart or an outage."""

    @abstractmethod
    async def lose_server(self) -> None:
        """The bot has been removed from the server."""

    @property
    def is_held(self) -> bool:
        return bool(self._obstacles)

    @property
    def is_changing(self) -> bool:
        return self._lock.locked()

    @asynccontextmanager
    async def change(self) -> AsyncIterator[Draft]:
        """The only way to alter the document. If the block or the commit raises, nothing has changed."""
        async with self._lock:
            now, was_held = clock.now(), self.is_held
            draft = self.draft(now, self._lost(now))
            yield draft
            try:
                is_changed = await self.commit(draft, now)
            except StoreError:
                self._lose_since(self.changed_at)
                raise
            # An outage that has ended while this change was under way is left for the next one.
            since = now if was_held or self.is_held else None
            self._lost_since, self._clock_offset = since, clock.offset()
            self._outage_began = self._outage_began if was_held else since
            if is_changed:
                self.adopt(draft)
                self._duties.poke_at(self.next_duty)

    async def settle(self) -> None:
        """Gives lost time back, and does whatever follows from the document as it is."""
        async with self.change():
            pass

    def hold(self, obstacle: object, since: float | None = None) -> None:
        """Stops the clocks. Time is lost from the last change on, or from `since` if that is later."""
        self._obstacles.add(obstacle)
        self._lose_since(max(since or 0, self.changed_at))
        if self._outage_began is None:
            self._outage_began = clock.now() if since is None else max(since, self.changed_at)

    def release(self, obstacle: object) -> None:
        if obstacle in self._obstacles:
            self._obstacles.remove(obstacle)
            self.wake()

    def wake(self) -> None:
        self._duties.poke()

    def _lose_since(self, time: float) -> None:
        self._lost_since = time if self._lost_since is None else min(self._lost_since, time)

    def _lost(self, now: float) -> LostTime:
        jump = clock.offset() - self._clock_offset
        seconds = jump if self._lost_since is None else now - self._lost_since
        began = now if self._outage_began is None else self._outage_began
        outage = 0 if self.is_held else max(jump, now - began)
        return LostTime(seconds if abs(seconds) > _NEGLIGIBLE_SECONDS else 0, outage)

    async def _keep_time(self) -> float | None:
        if self.is_held:
            return None
        await self.settle()
        if not clock.is_due(self.next_duty, clock.now()):
            return self.next_duty
        if not await self.is_reachable():
            self._lose_since(self.changed_at)
            await self.settle()
            return self.next_duty and max(self.next_duty, clock.now() + _UNREACHABLE_SECONDS)
        async with self.change() as draft:
            if not self.is_held:
                self.do_duty(draft)
        return None if self.is_held else self.next_duty


AnyDocument = LiveDocument[Any]
