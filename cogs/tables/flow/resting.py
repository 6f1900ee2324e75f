"""Private games that nobody is playing rest in the database, and are read again when their player is back."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping

from cogs.core.runtime import clock
from cogs.core.runtime.keeping_up import KeepingUp
from cogs.core.services import Services
from cogs.tables.flow.live_table import Changed, LiveTable, Watcher

# Longer than a tap's token lives, so no hand could still have been updated.
_IDLE_SECONDS = 30 * 60
# A game is back in memory this long before it is cleared away, so that an outage can give it time.
_LAST_SECONDS = 3600
_SWEEP_SECONDS = 300


class RestingGames(Watcher):
    """Only games outside any server rest, because nobody but their one player can ever need them."""

    def __init__(
        self, services: Services, in_memory: Mapping[int, LiveTable], read: Callable[[int], Awaitable[None]]
    ) -> None:
        self._services = services
        self._in_memory = in_memory
        self._read = read
        # These two also list the games that are in memory.
        self._owners: dict[int, int] = {}
        self._by_owner: dict[int, list[int]] = {}
        self._seen_at: dict[int, float] = {}
        self._reading = asyncio.Lock()
        # By table: when it is next to be put to rest or woken.
        self._due: dict[int, float] = {}
        self._sweeping = KeepingUp(services.tasks, "resting games", self._sweep)
        services.on_arrival.append(self.wake_games_of)

    async def find(self, last_connected: float) -> list[int]:
        """Called at the start. Returns the ids of the games that need not be read yet."""
        now = clock.now()
        # A game that would have run out during the downtime is read, and gets that time back.
        safe_from = now + (now - last_connected) + _LAST_SECONDS
        idle = await self._services.store.tables.idle_private(last_connected - _IDLE_SECONDS, safe_from)
        for table_id, owner, deadline in idle:
            self._add(table_id, owner)
            self._due[table_id] = deadline - _LAST_SECONDS
        self._sweeping.poke_at(now + _SWEEP_SECONDS)
        return [table_id for table_id, _, _ in idle]

    async def wake_games_of(self, user_id: int) -> None:
        for table_id in tuple(self._by_owner.get(user_id, ())):
            self._seen_at[table_id] = clock.now()
            await self._wake(table_id)

    def count(self) -> int:
        return sum(table_id not in self._in_memory for table_id in self._owners)

    def entered(self, live: LiveTable) -> None:
        table = live.table
        if not table.guild_id and table.host_id and table.phase == "playing":
            self._add(table.id, table.host_id)
            self._due[table.id] = clock.now() + _IDLE_SECONDS
            if len(self._due) == 1:
                self._sweeping.poke_at(self._due[table.id])

    def changed(self, live: LiveTable, changed: Changed) -> None:
        if changed.table_before.phase != live.table.phase:
            self._remove(live.table.id)
            self.entered(live)

    async def _wake(self, table_id: int) -> None:
        if table_id not in self._in_memory:
            async with self._reading:
                if table_id in self._owners and table_id not in self._in_memory:
                    await self._read(table_id)
                    if (live := self._in_memory.get(table_id)) is None:
                        self._remove(table_id)
                    elif (live.table.deadline or 0) < clock.now() + _LAST_SECONDS / 2:
                        # Only an outage or a jump of the clock wakes a game this late, so it gets more time.
                        live.hold(self)
                        live.release(self)

    async def _sweep(self) -> float | None:
        for table_id in [each for each, time in self._due.items() if clock.is_due(time, clock.now())]:
            if (again := await self._look_after(table_id)) is not None:
                self._due[table_id] = again
        return clock.now() + _SWEEP_SECONDS if self._due else None

    async def _look_after(self, table_id: int) -> float | None:
        """Puts the game to rest, or wakes it for its last hour. Returns when to look again."""
        if table_id not in self._owners:
            return None
        if (live := self._in_memory.get(table_id)) is None:
            if self._services.shard_of(0) not in self._services.connected_shards:
                return clock.now() + _IDLE_SECONDS
            await self._wake(table_id)
            return None
        now, last_hour = clock.now(), (live.table.deadline or 0) - _LAST_SECONDS
        idle_from = max(live.changed_at, self._seen_at.get(table_id, 0)) + _IDLE_SECONDS
        if now + 1 < idle_from:
            return idle_from
        if now + _IDLE_SECONDS > last_hour or live.is_held or live.is_changing:
            return now + _IDLE_SECONDS
        self._seen_at.pop(table_id, None)
        live.leave_memory()
        return last_hour

    def _add(self, table_id: int, owner: int) -> None:
        if table_id not in self._owners:
            self._owners[table_id] = owner
            self._by_owner.setdefault(owner, []).append(table_id)

    def _remove(self, table_id: int) -> None:
        self._seen_at.pop(table_id, None)
        self._due.pop(table_id, None)
        if (owner := self._owners.pop(table_id, None)) is not None:
            self._by_owner[owner].remove(table_id)
            if not self._by_owner[owner]:
                del self._by_owner[owner]
