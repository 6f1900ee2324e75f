"""A player's hand: what it shows, and the private or direct message that shows it."""

import logging
from collections.abc import Callable
from contextlib import suppress

import discord

from cogs.core.errors import REQUEST_FAILED, is_passing
from cogs.core.messages.posted_message import Obstacle, PostedMessage
from cogs.core.messages.synced_message import BUSY_WAIT_SECONDS, SyncedMessage
from cogs.core.screens.components import Screen
from cogs.tables.messages.screens import TableScreens
from cogs.text.catalogue import Words
from data.connection import StoreError
from data.marks import hand_key
from games.engine import Ask, ask_for

log = logging.getLogger(__name__)

_TRIES_TO_SEND = 3


class Hand:
    message: SyncedMessage

    def __init__(self, screens: TableScreens, user_id: int, locale: str, is_direct: bool = False) -> None:
        self.live = screens.live
        self.user_id = user_id
        self.locale = locale
        self.has_moved = False
        self._screens = screens
        self._is_direct = is_direct
        # Each with the id of the ask that it belongs to.
        self._note: tuple[int | None, str | None] = (None, None)
        self._path: tuple[int | None, tuple[str, ...]] = (None, ())

    @property
    def ask(self) -> Ask | None:
        return ask_for(self.live.table.seat_of(self.user_id), self.live.asks)

    @property
    def has_answered(self) -> bool:
        """Whether they wait for the others' secret answers."""
        return (ask := self.ask) is not None and ask.chosen is not None

    @property
    def is_needed(self) -> bool:
        """A chance to cut in does not count, or a stopped clock would tell that the hand holds one."""
        ask = self.ask
        return not self.has_moved and ask is not None and (ask.awaited or ask.chosen is not None)

    @property
    def note(self) -> str | None:
        """A note on the hand, which stays until the next tap or question."""
        ask_id, note = self._note
        return note if ask_id == self.live.table.clock.ask_id else None

    @note.setter
    def note(self, note: str | None) -> None:
        self._note = (self.live.table.clock.ask_id, note)

    def warn(self, message: str) -> None:
        self.note = f"⚠️ {Words(self.locale)(message)}"

    def go_to(self, path: tuple[str, ...]) -> None:
        self._path = (self.live.table.clock.ask_id, path)

    def leave_behind(self) -> None:
        self.has_moved = True
        if self.message.message_id:
            self.message.refresh()

    def render(self) -> Screen:
        if self.has_moved:
            return self._screens.moved_hand(Words(self.locale))
        ask_id, path = self._path
        if path and ask_id != self.live.table.clock.ask_id:
            # What they are reading stays open until they are asked something.
            self.go_to(path := () if self.ask and self.ask.awaited else path[:1])
        is_refused = self.live.services.outbox.pictures.is_refused(self.message.channel_id)
        return self._screens.hand(
            self.user_id, Words(self.locale), path, self.note, self._is_direct, is_refused
        )


class PrivateHandMessage(SyncedMessage):
    def __init__(self, hand: Hand, channel_id: int, message_id: int | None) -> None:
        super().__init__(hand.live, channel_id, message_id)
        self._hand = hand
        self._waited_at: int | None = None

    @property
    def holds_the_clock(self) -> bool:
        return self._hand.is_needed

    def render(self) -> Screen:
        return self._hand.render()

    def seconds_to_wait(self) -> float:
        """While the bot is busy, a hand with nothing to tap waits, once for each ask."""
        table, is_busy = self._hand.live.table, self.services.tasks.pressure.is_busy
        if not is_busy or table.phase != "playing" or table.clock.ask_id == self._waited_at or self._hand.ask:
            return 0
        self._waited_at = table.clock.ask_id
        return BUSY_WAIT_SECONDS


class DirectHandMessage(PostedMessage):
    """A hand in the player's direct messages, which needs no token."""

    def __init__(self, hand: Hand, seat: int, on_closed: Callable[[int, str], None]) -> None:
        super().__init__(hand.live, 0, hand_key(hand.user_id, hand.live.table.id))
        self._hand = hand
        self._on_closed = on_closed
        self._seat = seat
        self.closed = False

    @property
    def holds_the_clock(self) -> bool:
        """One person's direct messages must not hold the table for good. They can tap My hand."""
        return self._hand.is_needed and not self._has_tried_enough

    @property
    def _has_tried_enough(self) -> bool:
        return self._keeping_up.failures + 1 >= _TRIES_TO_SEND

    def render(self) -> Screen:
        return self._hand.render()

    async def catch_up(self) -> float | None:
        if self.closed:
            return None
        try:
            self.channel_id = self.channel_id or await self.services.outbox.direct_channel(self._hand.user_id)
            return await super().catch_up()
        except REQUEST_FAILED as error:
            is_final = isinstance(error, discord.HTTPException) and not is_passing(error)
            gives_up = is_final or (not self.message_id and self._has_tried_enough)
            if self._hand.live.table.is_open and not gives_up:
                raise
        await self.give_up("access")
        return None

    @property
    def owes(self) -> bool:
        return not self.closed and super().owes

    async def _wait_for_access(self) -> None:
        """Closed direct messages stay closed for this game."""

    async def give_up(self, why: Obstacle) -> None:
        log.info("%s: no direct messages for seat %d: %s", self._owner, self._seat, why)
        self.closed = True
        with suppress(StoreError):
            async with self._hand.live.change() as change:
                if change.table.seats[self._seat].user_id == self._hand.user_id:
                    change.table.change_seat(self._seat, dm_closed=True)
        self._hand.live.wake()
        self._on_closed(self._hand.user_id, self._hand.locale)
