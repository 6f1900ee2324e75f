"""A table in memory: its lock, its timer and its computers."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from cogs.core.runtime.keeping_up import KeepingUp
from cogs.core.runtime.live_document import LiveDocument, LostTime
from cogs.core.services import Services
from cogs.tables.flow import chance, clocks
from cogs.tables.flow.change import Change
from cogs.tables.flow.computers import Computers
from data.models import Seat, Table
from games.engine import AnyGame, Ask, Event, Move

log = logging.getLogger(__name__)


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
    computers: Computers
    watchers: list[Watcher] = field(default_factory=list)


class LiveTable(LiveDocument[Change]):
    def __init__(self, surroundings: Surroundings, game: AnyGame, table: Table) -> None:
        super().__init__(surroundings.services.tasks, table.guild_id)
        self.services = surroundings.services
        self.game = game
        self.table = table
        self.state: Any = None if table.state is None else game.load(table.state)
        self.asks = game.asks(self.state) if table.in_game else []
        self.retired = False
        self._surroundings = surroundings
        self._computers = KeepingUp(self.services.tasks, self, self._play_computers)
        self._declined: set[tuple[int, int]] = set()

    def __str__(self) -> str:
        table = self.table
        return f"table {table.id} ({table.game}, channel {table.channel_id}, server {table.guild_id})"

    @property
    def changed_at(self) -> float:
        return self.table.changed_at

    @property
    def next_duty(self) -> float | None:
        return None if self.retired else clocks.next_due(self.table)

    @property
    def is_cooperative(self) -> bool:
        return self.game.is_cooperative(self.table.options)

    @property
    def awaits_only_computers(self) -> bool:
        awaited = [self.table.seats[ask.seat] for ask in self.asks if ask.awaited]
        return self.table.phase == "playing" and not any(seat.is_present for seat in awaited)

    def draft(self, now: float, lost: LostTime) -> Change:
        change = Change(self.game, self.table, self.state, self.asks, now)
        if lost.seconds:
            clocks.give_back(change.table, self.asks, lost.seconds, now)
        if not self.is_held:
            # A deadline that is long past shows an outage that a restart has made the bot forget.
            change.after_outage(max(lost.outage, now - (self.table.deadline or now)))
        return change

    async def commit(self, draft: Change, now: float) -> bool:
        draft.settle(self._is_automatic)
        if draft.table == self.table or self.retired:
            return False
        draft.table.changed_at = now
        await self.services.store.tables.save(draft.update)
        return True

    async def is_reachable(self) -> bool:
        return all([await watcher.can_be_played(self) for watcher in self._surroundings.watchers])

    def do_duty(self, draft: Change) -> None:
        draft.expire()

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
        self._duties.poke_at(None)
        for watcher in self._surroundings.watchers:
            watcher.retired(self)

    def wake(self) -> None:
        super().wake()
        self._set_computers_thinking()

    def _set_computers_thinking(self) -> None:
        if self._computer_asks() and not self._computers.failures:
            self._computers.poke()

    def adopt(self, draft: Change) -> None:
        changed = Changed(self.table, self.asks, draft.events)
        self.table, self.state = draft.table, draft.state
        self.asks = draft.asks if draft.table.in_game else []
        if changed.table_before.ask_id != self.table.ask_id:
            for seat in self.table.seats:
                self.services.flood_guard.pardon(seat.user_id)
        if changed.table_before.phase != self.table.phase:
            log.info("%s: %s %s", self, self.table.phase, self.table.reason)
        self._set_computers_thinking()
        for watcher in self._surroundings.watchers:
            watcher.changed(self, changed)

    def _is_automatic(self, seat: Seat) -> bool:
        return not seat.is_present or self.services.store.settings.player(seat.user_id).automatic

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
            async with self.change() as change:
                for ask, move in answers:
                    if move and _still_open(change, ask):
                        change.play(ask.seat, move, "computer")

    async def _think(self, state: Any, ask: Ask) -> Move | None:
        level = self.table.seats[ask.seat].level or self.table.level
        view = self.game.view(state, ask.seat)
        return await self._surroundings.computers.choose(
            self.game,
            view,
            ask,
            level,
            chance.for_answer(self.table, ask),
            hurry=self.services.tasks.pressure.is_busy,
            in_full=self.table.kind.searches_in_full,
        )


def _still_open(change: Change, ask: Ask) -> bool:
    current = change.ask_of(ask.seat)
    if change.table.phase != "playing" or change.table.seats[ask.seat].is_present:
        return False
    return current is not None and current.id == ask.id and not current.chosen
