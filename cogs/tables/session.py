"""A table in memory: its lock, its timer and its computers."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Any

from cogs import clock
from cogs.tables.draft import Draft
from cogs.tables.presenter import Presenter
from cogs.words import Words
from data.database import StoreError
from data.models import Seat, Table
from games.engine import Ask, Move

if TYPE_CHECKING:
    from cogs.tables.hall import Hall

log = logging.getLogger(__name__)

_RETRY_SECONDS = 10


class Session:
    def __init__(self, hall: Hall, table: Table, interrupted: bool = False) -> None:
        self.hall = hall
        self.hub = hall.hub
        self.kit = hall.hub.kits[table.game]
        self.game = self.kit.game
        self.table = table
        self.state: Any = None if table.state is None else self.game.load(table.state)
        self.asks = self.game.asks(self.state) if table.in_game else []
        self.presenter = Presenter(self)
        self.retired = False
        self._lock = asyncio.Lock()
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at: float | None = None
        self._computers: asyncio.Task[None] | None = None
        self._declined: set[tuple[int, int]] = set()
        self._interrupted = interrupted

    def __str__(self) -> str:
        table = self.table
        return f"table {table.id} ({table.game}, channel {table.channel_id}, server {table.guild_id})"

    @property
    def words(self) -> Words:
        """The language of the public table."""
        return Words(self.hub.store.choices.server(self.table.guild_id).language or self.table.locale)

    @property
    def awaits_only_computers(self) -> bool:
        awaited = [self.table.seats[ask.seat] for ask in self.asks if ask.awaited]
        return self.table.phase == "playing" and not any(seat.is_present for seat in awaited)

    @asynccontextmanager
    async def change(self) -> AsyncIterator[Draft]:
        """The only way to alter a table. If the block or the commit raises, nothing has changed."""
        async with self._lock:
            draft = Draft(self.game, self.table, self.state, self.asks, clock.now())
            yield draft
            draft.settle(self._is_automatic)
            if draft.table != self.table and not self.retired:
                await self.hub.store.tables.save(draft.change)
                self._adopt(draft)

    @asynccontextmanager
    async def undisturbed(self) -> AsyncIterator[None]:
        async with self._lock:
            yield

    async def recover(self) -> None:
        """Carry on after a restart or an outage."""
        self._interrupted = True
        await self._wake()
        self.presenter.refresh()

    def stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._timer_at = None

    def keep_going(self) -> None:
        """Arm the timer and set the computers thinking."""
        table = self.table
        times = (
            [table.deadline, table.nudge_at, table.time_up_at]
            if table.phase == "playing"
            else [table.deadline]
        )
        self._wake_at(min(filter(None, times), default=None) if table.is_open else None)
        if self._computer_asks() and (self._computers is None or self._computers.done()):
            self._computers = self.hub.spawn(self._play_computers(), self)

    def _adopt(self, draft: Draft) -> None:
        before, self.table, self.state = self.table, draft.table, draft.state
        asked, self.asks = self.asks, draft.asks if draft.table.in_game else []
        if before.ask_id != self.table.ask_id:
            for seat in self.table.seats:
                self.hub.flood_guard.pardon(seat.user_id)
        if before.phase != self.table.phase:
            log.info("%s: %s %s", self, self.table.phase, self.table.reason)
        if not self.table.is_open:
            self.hall.free_channel(self)
        self.keep_going()
        self.presenter.follow(before, asked, draft.events)

    def _is_automatic(self, seat: Seat) -> bool:
        return not seat.is_present or self.hub.store.choices.player(seat.user_id).automatic

    def _wake_at(self, time: float | None) -> None:
        if time == self._timer_at:
            return
        self.stop_timer()
        if time is not None and not self.hub.stopping:
            self._timer_at = time
            self._timer = asyncio.get_running_loop().call_later(
                max(0, time - clock.now()), lambda: self.hub.spawn(self._wake(), self)
            )

    async def _wake(self) -> None:
        self.stop_timer()
        if not self.hall.is_connected(self.table.guild_id):
            return
        nudged: list[int] = []
        try:
            async with self.change() as draft:
                if self._interrupted:
                    draft.grant_grace()
                else:
                    nudged = draft.expire()
        except StoreError as error:
            self._try_again_later(error)
            return
        self._interrupted = False
        self.keep_going()
        for seat in nudged:
            await self.presenter.nudge(self.table.seats[seat])

    def _try_again_later(self, error: StoreError) -> None:
        log.warning("%s: the database refused, trying again in %d s: %s", self, _RETRY_SECONDS, error)
        # Players' taps were refused as well, so their time starts afresh.
        self._interrupted = True
        self._wake_at(clock.now() + _RETRY_SECONDS)

    def _computer_asks(self) -> list[Ask]:
        if self.table.phase != "playing" or self.hub.stopping:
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
            # Those who may cut in go first, or the turn would be over before they got their say.
            answers = [
                (ask, await self._think(state, ask)) for ask in sorted(asks, key=lambda ask: ask.awaited)
            ]
            self._declined = {known for known in self._declined if known[0] == asks[0].id}
            self._declined |= {(ask.id, ask.seat) for ask, move in answers if move is None}
            try:
                async with self.change() as draft:
                    for ask, move in answers:
                        if move and _still_open(draft, ask):
                            draft.play(ask.seat, move)
            except StoreError as error:
                self._try_again_later(error)
                return

    async def _think(self, state: Any, ask: Ask) -> Move | None:
        level = self.table.seats[ask.seat].level or self.table.level
        view = self.game.view(state, ask.seat)
        return await self.hall.thinker.choose(self.game, view, ask, level, hurry=self.hub.is_busy)


def _still_open(draft: Draft, ask: Ask) -> bool:
    current = draft.ask_of(ask.seat)
    if draft.table.phase != "playing" or draft.table.seats[ask.seat].is_present:
        return False
    return current is not None and current.id == ask.id and not current.chosen
