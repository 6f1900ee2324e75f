"""A player's hand: as an ephemeral message, or as a direct message."""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import discord

from cogs.core.components import Screen
from cogs.core.errors import REQUEST_FAILED, is_passing
from cogs.core.posted_message import Obstacle, PostedMessage
from cogs.core.replies import Reply
from cogs.core.synced_message import BUSY_WAIT_SECONDS, SyncedMessage, Token
from cogs.tables.messages.screens import TableScreens
from cogs.text.catalogue import Words
from data.connection import StoreError
from games.engine import ask_for

log = logging.getLogger(__name__)


_TRIES_TO_SEND = 3


class HandMessage(SyncedMessage):
    """An ephemeral hand. It updates itself for as long as the token of its last tap lives."""

    is_direct = False

    def __init__(
        self, screens: TableScreens, user_id: int, locale: str, channel_id: int, message_id: int | None = None
    ) -> None:
        super().__init__(screens.live.services, screens.live, channel_id, message_id)
        self.live = screens.live
        self._screens = screens
        self.user_id = user_id
        self.locale = locale
        self._has_moved = False
        self._waited_at: int | None = None
        # Each with the id of the ask that it belongs to.
        self._note: tuple[int | None, str | None] = (None, None)
        self._path: tuple[int | None, tuple[str, ...]] = (None, ())

    @property
    def note(self) -> str | None:
        """A note on the hand, which stays until the next tap or question."""
        ask_id, note = self._note
        return note if ask_id == self.live.table.ask_id else None

    @note.setter
    def note(self, note: str | None) -> None:
        self._note = (self.live.table.ask_id, note)

    def warn(self, message: str) -> None:
        self.note = f"⚠️ {Words(self.locale)(message)}"

    def go_to(self, path: tuple[str, ...]) -> None:
        self._path = (self.live.table.ask_id, path)

    def leave_behind(self) -> None:
        self._has_moved = True
        if self.message_id:
            self.refresh()

    def render(self) -> Screen:
        if self._has_moved:
            return self._screens.moved_hand(Words(self.locale))
        ask_id, path = self._path
        if path and ask_id != self.live.table.ask_id:
            # What they are reading stays open until they are asked something.
            ask = ask_for(self.live.table.seat_of(self.user_id), self.live.asks)
            self.go_to(path := () if ask and ask.awaited else path[:1])
        return self._screens.hand(self.user_id, Words(self.locale), path, self.note, self.is_direct)

    async def answer(self, reply: Reply) -> None:
        # The answer shows the newest state, so the refresh that this tap set off has nothing left to do.
        self._behind = False
        await super().answer(reply)

    async def open(self, reply: Reply) -> None:
        async with self._editing:
            screen = self.render()
            message = await reply.private(screen)
            if message:
                self.token = Token(reply.interaction.followup)
                self.did_send(message, screen)

    async def open_after(self, token: Token) -> None:
        """Send the hand unasked, as a follow-up to an earlier tap."""
        async with self._editing:
            screen = self.render()
            message = await self.services.pictures.send(
                partial(token.webhook.send, ephemeral=True, wait=True), screen, self.channel_id
            )
            self.token = token
            self.did_send(message, screen)

    async def catch_up(self) -> None:
        if self.token and (screen := self.render()) != self.shown:
            await self.edit_by_token(screen)

    def went_stale(self, since: float | None = None) -> None:
        # A chance to cut in stops no clock, or the others could tell that the hand holds one.
        ask = ask_for(self.live.table.seat_of(self.user_id), self.live.asks)
        if not self._has_moved and ask and (ask.awaited or ask.chosen):
            super().went_stale(since)

    def seconds_to_wait(self) -> float:
        """While the bot is busy, a hand with nothing to tap waits, once for each ask."""
        live, table = self.live, self.live.table
        if not live.services.tasks.is_busy or table.phase != "playing" or table.ask_id == self._waited_at:
            return 0
        if ask_for(table.seat_of(self.user_id), live.asks):
            return 0
        self._waited_at = table.ask_id
        return BUSY_WAIT_SECONDS


class DirectHandMessage(HandMessage, PostedMessage):
    """A hand in the player's direct messages, which needs no token."""

    is_direct = True

    def __init__(
        self, screens: TableScreens, user_id: int, seat: int, on_closed: Callable[[int, str], None]
    ) -> None:
        stored = screens.live.table.seats[seat]
        super().__init__(screens, user_id, stored.locale, stored.dm_channel_id or 0, stored.dm_message_id)
        self._on_closed = on_closed
        self._seat = seat
        self.closed = False

    async def catch_up(self) -> None:
        if self.closed:
            return
        try:
            if not self.channel_id:
                async with self.services.pacer.turn():
                    self.channel_id = (await self.services.client.create_dm(discord.Object(self.user_id))).id
            await PostedMessage.catch_up(self)
        except REQUEST_FAILED as error:
            is_final = isinstance(error, discord.HTTPException) and not is_passing(error)
            has_tried_enough = self.message_id is None and self._failures + 1 >= _TRIES_TO_SEND
            if self.live.table.is_open and not (is_final or has_tried_enough):
                raise
            await self.give_up("access")

    def went_stale(self, since: float | None = None) -> None:
        # One person's direct messages must not hold the table for good. They can tap My hand.
        if self._failures < _TRIES_TO_SEND:
            super().went_stale(since)
        else:
            self.is_fresh_again()

    async def remember(self, message_id: int) -> None:
        await self._remember(dm_channel_id=self.channel_id, dm_message_id=message_id)

    async def give_up(self, why: Obstacle) -> None:
        log.info("%s: no direct messages for seat %d: %s", self.live, self._seat, why)
        self.closed = True
        await self._remember(dm_closed=True)
        self._on_closed(self.user_id, self.locale)

    async def _remember(self, **changes: Any) -> None:
        with suppress(StoreError):
            async with self.live.change() as change:
                if change.table.seats[self._seat].user_id == self.user_id:
                    change.table.change_seat(self._seat, **changes)
