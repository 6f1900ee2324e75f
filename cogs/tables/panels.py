"""A player's hand: as an ephemeral panel, or as a direct message."""

from __future__ import annotations

import logging
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import discord

from cogs.replies import Reply, cause_of
from cogs.screens import Screen
from cogs.tables import screens
from cogs.tables.surface import TOO_MANY_OLD_EDITS, UNKNOWN_MESSAGE, Surface, Token, is_passing
from cogs.words import Words
from data.database import StoreError
from games.engine import ask_for

if TYPE_CHECKING:
    from cogs.tables.session import Session

log = logging.getLogger(__name__)


class Panel(Surface):
    """An ephemeral hand. It updates itself for as long as the token of its last tap lives."""

    is_direct = False

    def __init__(self, session: Session, user_id: int, locale: str, message_id: int | None = None) -> None:
        super().__init__(session, message_id)
        self.user_id = user_id
        self.locale = locale
        # A message id, shown until the next tap.
        self.note: str | None = None
        self._waited_at: int | None = None
        self._path: tuple[int | None, tuple[str, ...]] = (None, ())

    def go_to(self, path: tuple[str, ...]) -> None:
        self._path = (self.session.table.ask_id, path)

    def render(self) -> Screen:
        session = self.session
        ask_id, path = self._path
        wanted = session.hub.store.choices.player(self.user_id).pictures
        return screens.hand(
            session,
            self.user_id,
            Words(self.locale),
            path=path if ask_id == session.table.ask_id else (),
            note=self.note,
            pictures=wanted and (self.is_direct or session.presenter.board.pictures),
            is_direct=self.is_direct,
        )

    async def answer(self, reply: Reply) -> None:
        # The answer shows the newest state, so the refresh that this tap set off has nothing left to do.
        self._behind = False
        await super().answer(reply)

    async def open(self, reply: Reply) -> None:
        async with self._editing:
            screen = self.render()
            self.message_id, is_original = await reply.private(screen)
            self.token = Token.of(reply, None if is_original else self.message_id)
            self.did_show(screen)

    async def open_after(self, token: Token) -> None:
        """Send the hand unasked, as a follow-up to an earlier tap."""
        async with self._editing:
            screen = self.render()
            self.message_id = await token.webhook.follow_up(screen)
            self.token = Token(token.webhook, self.message_id, token.expires_at)
            self.did_show(screen)

    async def catch_up(self) -> None:
        if self.token and (screen := self.render()) != self.shown:
            await self.edit_by_token(screen)

    def can_wait(self) -> bool:
        """Hands with nothing to tap wait for those that have, once for each ask."""
        session, table = self.session, self.session.table
        if not session.hub.is_busy or table.phase != "playing" or table.ask_id == self._waited_at:
            return False
        if ask_for(table.seat_of(self.user_id), session.asks):
            return False
        self._waited_at = table.ask_id
        return True


class DirectPanel(Panel):
    """A hand in the player's direct messages, which needs no token."""

    is_direct = True

    def __init__(self, session: Session, user_id: int, seat: int) -> None:
        stored = session.table.seats[seat]
        super().__init__(session, user_id, stored.locale, stored.dm_message_id)
        self._seat = seat
        self._channel_id = stored.dm_channel_id
        self.closed = False

    async def catch_up(self) -> None:
        if self.closed or (screen := self.render()) == self.shown or await self.edit_by_token(screen):
            return
        try:
            await self._send()
        except discord.HTTPException as error:
            if is_passing(error) and self.session.table.is_open:
                raise
            if self.message_id and error.code in (UNKNOWN_MESSAGE, TOO_MANY_OLD_EDITS):
                self.message_id = None
                self.refresh()
                return
            log.info("%s: no direct messages for seat %d: %s", self.session, self._seat, cause_of(error))
            self.closed = True
            await self._remember(dm_closed=True)
            self.session.presenter.fall_back(self.user_id, self.locale)

    async def _send(self) -> None:
        hub = self.session.hub
        if self._channel_id is None:
            async with hub.pacer.turn():
                self._channel_id = (await hub.client.create_dm(discord.Object(self.user_id))).id
        channel = hub.client.get_partial_messageable(self._channel_id)
        async with hub.pacer.turn():
            screen = self.render()
            if self.message_id:
                message = channel.get_partial_message(self.message_id)
                await message.edit(**await screen.as_arguments("attachments"))
            else:
                self.message_id = (await channel.send(**await screen.as_arguments("files"))).id
                await self._remember(dm_channel_id=self._channel_id, dm_message_id=self.message_id)
        self.did_show(screen)

    async def _remember(self, **changes: Any) -> None:
        with suppress(StoreError):
            async with self.session.change() as draft:
                if draft.table.seats[self._seat].user_id == self.user_id:
                    draft.table.change_seat(self._seat, **changes)
