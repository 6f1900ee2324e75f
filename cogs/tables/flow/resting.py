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
        # By owner and table, in memory or not: when the game is next to be put to rest or woken.
        self._due: dict[int, dict[int, float]] = {}
        self._reading = asyncio.Lock()
        self._sweeping = KeepingUp(services.tasks, "resting games", self._sweep)
        services.on_arrival.append(self.wake_games_of)

    async def find(self, last_connected: float) -> list[int]:
        """Called at the start. Returns the ids of the games that need not be read yet."""
        now = clock.now()
        # A game that would have run out during the downtime is read, and gets that time back.
        safe_from = now + (now - last_connected) + _LAST_SECONDS
        idle = await self._services.store.tables.idle_private(last_connected - _IDLE_SECONDS, safe_from)
        for table_id, owner, deadline in idle:
            self._plan(owner, table_id, deadline - _LAST_SECONDS)
        return [table_id for table_id, _, _ in idle]

    async def wake_games_of(self, user_id: int) -> None:
        for table_id in tuple(self._due.get(user_id, ())):
            await self._wake(user_id, table_id)

    def count(self) -> int:
        return sum(table_id not in self._in_memory for games in self._due.values() for table_id in games)

    def entered(self, live: LiveTable) -> None:
        table = live.table
        if table.kind.is_personal and not table.guild_id and table.host_id and table.phase == "playing":
            self._plan(table.host_id, table.id, clock.now() + _IDLE_SECONDS)

    def changed(self, live: LiveTable, changed: Changed) -> None:
        if changed.table_before.phase != live.table.phase:
            self._drop(changed.table_before.host_id or 0, live.table.id)
        self.entered(live)

    async def _wake(self, owner: int, table_id: int) -> None:
        if table_id not in self._in_memory:
            async with self._reading:
                if table_id not in self._in_memory:
                    await self._read(table_id)
                    live = self._in_memory.get(table_id)
                    if live and (live.table.deadline or 0) < clock.now() + _LAST_SECONDS / 2:
                        # Only an outage or a jump of the clock wakes a game this late, so it gets more time.
                        live.hold(self)
                        live.release(self)
        if live := self._in_memory.get(table_id):
            self.entered(live)
        else:
            self._drop(owner, table_id)

    async def _sweep(self) -> float | None:
        """Puts idle games to rest, and wakes each for its last hour."""
        for owner, table_id in [(owner, each) for owner, games in self._due.items() for each in games]:
            now, live = clock.now(), self._in_memory.get(table_id)
            if not clock.is_due(self._due.get(owner, {}).get(table_id), now):
                continue
            if live is None and self._services.shard_of(0) in self._services.connected_shards:
                await self._wake(owner, table_id)
            elif live and not (live.is_held or live.is_changing):
                last_hour = (live.table.deadline or 0) - _LAST_SECONDS
                if last_hour > now + _IDLE_SECONDS:
                    live.leave_memory()
                    self._plan(owner, table_id, last_hour)
        return clock.now() + _SWEEP_SECONDS if self._due else None

    def _plan(self, owner: int, table_id: int, time: float) -> None:
        if not self._due:
            self._sweeping.poke_at(clock.now() + _SWEEP_SECONDS)
        self._due.setdefault(owner, {})[table_id] = time

    def _drop(self, owner: int, table_id: int) -> None:
        if self._due.get(owner, {}).pop(table_id, None) and not self._due[owner]:
            del self._due[owner]
