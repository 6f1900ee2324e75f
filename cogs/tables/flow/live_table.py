"""A table in memory: its rules, its duties and its computers."""

import asyncio
import logging
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from cogs.core.live_document import LiveDocument, LostTime
from cogs.core.runtime import clock
from cogs.core.runtime.keeping_up import KeepingUp
from cogs.core.services import Services
from cogs.tables.flow import chance, clocks
from cogs.tables.flow.change import Change
from data.models import Seat, Table
from games.engine import AnyGame, Ask, Event, Level, Move

log = logging.getLogger(__name__)
_LEAST_EFFORT = 0.2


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

    def changed(self, live: "LiveTable", changed: Changed) -> None:
        """A change has been stored."""

    def retired(self, live: "LiveTable") -> None:
        """The table is no longer in memory."""

    async def call_people(self, live: "LiveTable") -> None:
        """A lobby's time to call people has come."""


class LiveTable(LiveDocument[Table, Change]):
    def __init__(self, services: Services, watchers: Sequence[Watcher], game: AnyGame, table: Table) -> None:
        super().__init__(services, services.store.tables, table)
        self.game = game
        self._watchers = watchers
        self.state: Any = None if table.play.state is None else game.load(table.play.state)
        self.asks = game.asks(self.state) if table.in_game else []
        self._computers = KeepingUp(services.tasks, self, self._play_computers)
        self._declined: set[tuple[int, int]] = set()

    def __str__(self) -> str:
        table = self.table
        return f"table {table.id} ({table.game}, channel {table.channel_id}, server {table.guild_id})"

    @property
    def table(self) -> Table:
        return self.document

    @property
    def next_duty(self) -> float | None:
        return clocks.next_due(self.table)

    @property
    def is_cooperative(self) -> bool:
        return self.game.is_cooperative(self.table.options)

    @property
    def awaited_people(self) -> list[int]:
        """The seats of those who are there, and whom the game waits for."""
        return [ask.seat for ask in self.asks if ask.awaited and self.table.seats[ask.seat].is_present]

    @property
    def awaits_only_computers(self) -> bool:
        return self.table.phase == "playing" and not self.awaited_people

    def draft(self, now: float, lost: LostTime) -> Change:
        change = Change(self.game, self.table, self.state, self.asks, now)
        if lost.seconds:
            clocks.give_back(change.table, self.asks, lost.seconds, now)
        if not self.is_held:
            # A deadline that is long past shows an outage that a restart has made the bot forget.
            change.after_outage(max(lost.outage, now - (self.table.clock.deadline or now)))
        return change

    def document_of(self, draft: Change) -> Table:
        draft.play_on(self._is_automatic)
        return draft.table

    async def save(self, draft: Change) -> None:
        await self.services.store.tables.update(draft.update)

    async def catch_up(self) -> None:
        for watcher in self._watchers if clock.is_due(self.table.lobby.invites_at, clock.now()) else ():
            await watcher.call_people(self)

    async def is_reachable(self) -> bool:
        return all([await watcher.can_be_played(self) for watcher in self._watchers])

    def do_duty(self, draft: Change) -> None:
        draft.expire()

    async def close(self) -> None:
        async with self.change() as change:
            if change.table.is_open and not change.table.kind.is_personal:
                change.call_off("vanished")

    async def unblock(self) -> None:
        """The bot can show the table again."""
        async with self.change() as change:
            if change.table.is_blocked:
                change.resume()

    def wake(self) -> None:
        super().wake()
        self._set_computers_thinking()

    def leave_memory(self) -> None:
        super().leave_memory()
        for watcher in self._watchers:
            watcher.retired(self)

    def _set_computers_thinking(self) -> None:
        if self._computer_asks() and not self._computers.failures:
            self._computers.poke()

    async def computers_done(self) -> None:
        """A tap's answer waits for this, because a second picture a moment later would blink."""
        if self.awaits_only_computers and not self._computers.failures:
            await asyncio.shield(self._computers.poke())

    def follow(self, changed: Changed) -> None:
        """Shows what has changed."""

    def changed(self, before: Table, draft: Change) -> None:
        changed = Changed(before, self.asks, draft.events)
        self.state = draft.state
        self.asks = draft.asks if draft.table.in_game else []
        if changed.table_before.clock.ask_id != self.table.clock.ask_id:
            for seat in self.table.seats:
                self.services.flood_guard.pardon(seat.user_id)
        if changed.table_before.phase != self.table.phase:
            log.info("%s: %s %s", self, self.table.phase, self.table.reason)
        self._set_computers_thinking()
        self.follow(changed)
        for watcher in self._watchers:
            watcher.changed(self, changed)

    def _is_automatic(self, seat: Seat) -> bool:
        return not seat.is_present or self.services.store.settings.player(seat.user_id).automatic

    def _computer_asks(self) -> list[Ask]:
        if self.table.phase != "playing" or self.services.tasks.stopping:
            return []
        unanswered = (ask for ask in self.asks if not (ask.chosen or (ask.id, ask.seat) in self._declined))
        return [ask for ask in unanswered if not self.table.seats[ask.seat].is_present]

    async def _play_computers(self) -> None:
        while asks := self._computer_asks():
            state = self.state
            # Computers that may cut in go first, because otherwise the turn would be over before they could.
            asks.sort(key=lambda ask: ask.awaited)
            answers = [(ask, await self.choose(state, ask)) for ask in asks]
            self._declined = {known for known in self._declined if known[0] == asks[0].id}
            self._declined |= {(ask.id, ask.seat) for ask, move in answers if move is None}
            async with self.change() as change:
                for ask, move in answers:
                    if move and _still_open(change, ask):
                        change.play(ask.seat, move, "computer")

    async def choose(self, state: Any, ask: Ask, level: Level | None = None) -> Move | None:
        """Computers think less deeply as the bot gets busier, because pictures wait in the same pool."""
        table, view = self.table, self.game.view(state, ask.seat)
        level = level or table.seats[ask.seat].level or table.level
        choose = partial(self.game.choose, view, ask, level, chance.for_answer(table, ask))
        effort = 1 if table.kind.searches_in_full else self.services.tasks.pressure.room
        return choose(0) if effort < _LEAST_EFFORT else await self.services.work.run(partial(choose, effort))


def _still_open(change: Change, ask: Ask) -> bool:
    current = change.ask_of(ask.seat)
    if change.table.phase != "playing" or change.table.seats[ask.seat].is_present:
        return False
    return current is not None and current.id == ask.id and not current.chosen
