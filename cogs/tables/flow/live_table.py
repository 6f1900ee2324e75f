"""A table in memory: its lock, its timer and its computers."""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cogs.core import clock
from cogs.core.services import Services
from cogs.core.timekeeper import Timekeeper, is_due
from cogs.tables.flow import chance, clocks
from cogs.tables.flow.change import Change
from cogs.tables.flow.computers import Computers
from data.connection import StoreError
from data.models import Seat, Table
from games.engine import AnyGame, Ask, Event, Move

log = logging.getLogger(__name__)

_RETRY_SECONDS = 10


class Changed(NamedTuple):
    """What a stored change replaced, and what happened in it."""

    table_before: Table
    asks_before: Sequence[Ask]
    events: Sequence[Event]


class Watcher:
    """Is told what happens at every table."""

    async def can_be_played(self, live: "LiveTable") -> bool:
        """Asked before a deadline takes effect: whether its players can see it and tap."""
        return True

    def entered(self, live: "LiveTable") -> None:
        """The table is in memory from now on."""

    def changed(self, live: "LiveTable", changed: Changed) -> None:
        """A change has been stored."""

    def recovered(self, live: "LiveTable") -> None:
        """The table goes on after a restart or an outage."""

    def retired(self, live: "LiveTable") -> None:
        """The table is no longer in memory."""


@dataclass
class Surroundings:
    """What all tables share."""

    services: Services
    computers: Computers = field(default_factory=Computers)
    watchers: list[Watcher] = field(default_factory=list)


class LiveTable(Timekeeper):
    def __init__(self, surroundings: Surroundings, game: AnyGame, table: Table) -> None:
        super().__init__(surroundings.services.tasks, table.guild_id)
        self.services = surroundings.services
        self.game = game
        self.table = table
        self.state: Any = None if table.state is None else game.load(table.state)
        self.asks = game.asks(self.state) if table.in_game else []
        self.retired = False
        self._surroundings = surroundings
        self._lock = asyncio.Lock()
        self._computers: asyncio.Task[None] | None = None
        self._declined: set[tuple[int, int]] = set()

    def __str__(self) -> str:
        table = self.table
        return f"table {table.id} ({table.game}, channel {table.channel_id}, server {table.guild_id})"

    @property
    def changed_at(self) -> float:
        return self.table.changed_at

    @property
    def is_changing(self) -> bool:
        return self._lock.locked()

    @property
    def is_cooperative(self) -> bool:
        return self.game.is_cooperative(self.table.options)

    @property
    def awaits_only_computers(self) -> bool:
        awaited = [self.table.seats[ask.seat] for ask in self.asks if ask.awaited]
        return self.table.phase == "playing" and not any(seat.is_present for seat in awaited)

    @asynccontextmanager
    async def change(self) -> AsyncIterator[Change]:
        """The only way to alter a table. If the block or the commit raises, nothing has changed."""
        async with self._lock:
            change = Change(self.game, self.table, self.state, self.asks, clock.now())
            if lost := self._lost.seconds(change.now):
                clocks.give_back(change.table, self.asks, lost, change.now)
            if not self.is_held:
                # A deadline that is long past shows an outage that a restart has made the bot forget.
                overdue = change.now - (self.table.deadline or change.now)
                change.after_outage(max(self._lost.outage(change.now), overdue))
            yield change
            change.settle(self._is_automatic)
            is_changed = change.table != self.table and not self.retired
            if is_changed:
                await self._save(change)
            self._lost.settle(change.now)
            if is_changed:
                self._adopt(change)

    def wake(self) -> None:
        self.services.tasks.spawn(self._wake(), self)

    def recovered(self) -> None:
        for watcher in self._surroundings.watchers:
            watcher.recovered(self)

    async def lose_server(self) -> None:
        async with self.change() as change:
            if change.table.is_open and not change.table.kind.is_personal:
                change.call_off("vanished")

    async def unblock(self) -> None:
        """The bot can show the table again."""
        async with self.change() as change:
            if change.table.is_blocked:
                change.resume()

    async def retire(self) -> None:
        """Let go of a closed table, once its last message is shown or never can be."""
        async with self._lock:
            if not self.retired:
                await self.services.store.tables.retire(self.table.id)
                self.leave_memory()

    def leave_memory(self) -> None:
        self.retired = True
        self.wake_at(None)
        for watcher in self._surroundings.watchers:
            watcher.retired(self)

    def keep_going(self) -> None:
        """Arm the timer and set the computers thinking."""
        self.wake_at(clocks.next_due(self.table))
        if self._computer_asks() and (self._computers is None or self._computers.done()):
            self._computers = self.services.tasks.spawn(self._play_computers(), self)

    def _adopt(self, change: Change) -> None:
        changed = Changed(self.table, self.asks, change.events)
        self.table, self.state = change.table, change.state
        self.asks = change.asks if change.table.in_game else []
        if changed.table_before.ask_id != self.table.ask_id:
            for seat in self.table.seats:
                self.services.flood_guard.pardon(seat.user_id)
        if changed.table_before.phase != self.table.phase:
            log.info("%s: %s %s", self, self.table.phase, self.table.reason)
        self.keep_going()
        for watcher in self._surroundings.watchers:
            watcher.changed(self, changed)

    def _is_automatic(self, seat: Seat) -> bool:
        return not seat.is_present or self.services.store.settings.player(seat.user_id).automatic

    async def _save(self, change: Change) -> None:
        change.table.changed_at = change.now
        try:
            await self.services.store.tables.save(change.update)
        except StoreError:
            self._lost.add(self.table.changed_at)
            raise

    async def _wake(self) -> None:
        if self.is_held or self.retired:
            return
        try:
            async with self.change():
                # Lost time is given back before anything counts as due.
                pass
            if is_due(clocks.next_due(self.table), clock.now()):
                await self._expire()
        except Exception as error:
            self._try_again_later(error)
        else:
            self.keep_going()

    async def _expire(self) -> None:
        for watcher in self._surroundings.watchers:
            if not await watcher.can_be_played(self):
                self._lost.add(self.table.changed_at)
        async with self.change() as change:
            if not self.is_held:
                change.expire()

    def _try_again_later(self, error: Exception) -> None:
        if isinstance(error, StoreError):
            log.warning("%s: the database refused, trying again in %d s: %s", self, _RETRY_SECONDS, error)
        else:
            log.error("%s: failed, trying again in %d s", self, _RETRY_SECONDS, exc_info=error)
        self.wake_at(clock.now() + _RETRY_SECONDS)

    def _computer_asks(self) -> list[Ask]:
        if self.table.phase != "playing" or self.services.tasks.stopping:
            return []
        return [
            ask
            for ask in self.asks
            if not self.table.seats[ask.seat].is_present
            and not ask.chosen
            and (ask.id, ask.seat) not in self._declined
        ]

    async def _play_computers(self) -> None:
        while asks := self._computer_asks():
            state = self.state
            # Computers that may cut in go first, because otherwise the turn would be over before they could.
            answers = [
                (ask, await self._think(state, ask)) for ask in sorted(asks, key=lambda ask: ask.awaited)
            ]
            self._declined = {known for known in self._declined if known[0] == asks[0].id}
            self._declined |= {(ask.id, ask.seat) for ask, move in answers if move is None}
            try:
                async with self.change() as change:
                    for ask, move in answers:
                        if move and _still_open(change, ask):
                            change.play(ask.seat, move, "computer")
            except StoreError as error:
                self._try_again_later(error)
                return

    async def _think(self, state: Any, ask: Ask) -> Move | None:
        level = self.table.seats[ask.seat].level or self.table.level
        view = self.game.view(state, ask.seat)
        return await self._surroundings.computers.choose(
            self.game,
            view,
            ask,
            level,
            chance.for_answer(self.table, ask),
            hurry=self.services.tasks.is_busy,
            in_full=self.table.kind.searches_in_full,
        )


def _still_open(change: Change, ask: Ask) -> bool:
    current = change.ask_of(ask.seat)
    if change.table.phase != "playing" or change.table.seats[ask.seat].is_present:
        return False
    return current is not None and current.id == ask.id and not current.chosen
