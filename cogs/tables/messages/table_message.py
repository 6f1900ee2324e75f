"""The table's public message."""

import asyncio
import logging
import time
from collections.abc import Set
from contextlib import suppress

import discord

from cogs.core.components import Screen
from cogs.core.errors import (
    REQUEST_FAILED,
    THREAD_ARCHIVED,
    TOO_MANY_OLD_EDITS,
    UNKNOWN_CHANNEL,
    UNKNOWN_MESSAGE,
    cause_of,
    is_passing,
)
from cogs.core.replies import Reply
from cogs.core.synced_message import Token
from cogs.tables.messages.echo import Echo
from cogs.tables.messages.message_of_table import MessageOfTable
from cogs.tables.messages.screens import TableScreens
from data.connection import StoreError

log = logging.getLogger(__name__)

_TIDY_SECONDS = 7
_CROWD, _CALM_SECONDS = 3, 5


def missing_permission(interaction: discord.Interaction) -> str | None:
    """What the bot lacks to post where this came from, as a message id."""
    allowed, channel = interaction.app_permissions, interaction.channel
    if isinstance(channel, discord.Thread):
        return None if allowed.view_channel and allowed.send_messages_in_threads else "cannot-post-thread"
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel) and not allowed.connect:
        return "cannot-post-voice"
    return None if allowed.view_channel and allowed.send_messages else "cannot-post"


class TableMessage(MessageOfTable):
    patience = 10

    def __init__(self, screens: TableScreens) -> None:
        super().__init__(screens, screens.live.table.message_id)
        self.echo = Echo()
        self.buried = False
        self.wants_repost = False
        self._blocked = False
        # Whether there is nothing more to show: its channel is gone, or the table is private.
        self._is_over = self.live.table.private
        self._rendered_gist: object = None
        self._shown_gist: object = None
        self._shown_at = 0.0

    @property
    def channel(self) -> discord.PartialMessageable:
        table = self.live.table
        return self.services.client.get_partial_messageable(table.channel_id, guild_id=table.guild_id)

    def render(self) -> Screen:
        self._rendered_gist = self._gist()
        return self._screens.table()

    def did_show(self, screen: Screen) -> None:
        self.shown, self._shown_gist, self._shown_at = screen, self._rendered_gist, time.monotonic()

    def can_wait(self) -> bool:
        """The list of who is awaited yields to other tables' results, and to itself while it is long."""
        if not (self.live.table.is_open and self._stays_in_place and self._shows_gist):
            return False
        if self.services.tasks.is_busy or (self.services.pacer.crowded and not self.has_token):
            return True
        awaited = [
            ask for ask in self.live.asks if ask.awaited and self.live.table.seats[ask.seat].is_present
        ]
        return len(awaited) >= _CROWD and time.monotonic() < self._shown_at + _CALM_SECONDS

    def note_permissions(self, interaction: discord.Interaction) -> None:
        self._screens.pictures = interaction.app_permissions.attach_files
        self._blocked = missing_permission(interaction) is not None

    def note_deleted(self, message_ids: Set[int]) -> None:
        if self.message_id in message_ids:
            self._forget_message()
            self.refresh()

    def is_message(self, message_id: int) -> bool:
        """Whether a tapped message is the table, rather than a copy that was left behind."""
        if self._editing.locked() and (self.wants_repost or self.message_id is None):
            # A tap on the new message can arrive before Discord has told us its id.
            return message_id >= (self.message_id or 0)
        self.message_id = self.message_id or message_id
        return message_id == self.message_id

    async def post_as(self, reply: Reply) -> None:
        """Post the table anew as the answer to a command or tap."""
        async with self._editing:
            self.wants_repost = True
            screen = self.render()
            try:
                message = await reply.public(screen)
            except BaseException:
                self.refresh()
                raise
            if message:
                await self._move_to(message, screen, Token(reply.interaction.followup))
        if not message:
            self.refresh()
            await reply.say("table-posted", link=self.live.table.link)

    async def is_reachable(self) -> bool:
        """Edit the message once more, which tries both ways between the players and the bot."""
        if self._is_over or self._blocked or self.live.table.private:
            return True
        async with self._editing:
            self.echo.expect()
            self.shown, is_edit = None, self._stays_in_place
            await self._try_to_catch_up()
        return self.shown is None or not is_edit or await self.echo.comes()

    async def lose_channel(self) -> None:
        self._is_over = True
        async with self.live.change() as change:
            if change.table.holds_channel:
                change.call_off("vanished")
        self.refresh()

    async def catch_up(self) -> None:
        closed = not self.live.table.is_open
        try:
            if self.live.table.private:
                await self._sign_off()
            elif not self._is_over:
                await self._show()
            if closed:
                await self.live.retire()
        except StoreError as error:
            log.warning("%s: the database refused: %s", self.live, error)
            self.retry_later()

    async def _sign_off(self) -> None:
        was_over, self._is_over = self._is_over, True
        if self.message_id and not was_over and not await self.edit_by_token(self.render()):
            with suppress(*REQUEST_FAILED):
                async with self.services.pacer.turn():
                    await self.edit(self.channel.get_partial_message(self.message_id).edit, self.render())

    async def _show(self) -> None:
        if self._stays_in_place and (self.has_token or self._shows_gist):
            screen = self.render()
            if screen == self.shown or await self.edit_by_token(screen):
                return
        while not self._blocked and not self._is_over:
            try:
                async with self.services.pacer.turn():
                    screen = self.render()
                    await self._send(screen)
                return
            except discord.HTTPException as error:
                if is_passing(error):
                    raise
                await self._take_refusal(error)
            except discord.RateLimited:
                # Too many edits of an old message are a 429 too, with a long wait.
                if not self._stays_in_place:
                    raise
                self.wants_repost = True
        await self._lose_access()

    async def _send(self, screen: Screen) -> None:
        if self.message_id and not self.wants_repost:
            await self.edit(self.channel.get_partial_message(self.message_id).edit, screen)
        else:
            message = await self.services.pictures.send(self.channel.send, screen, self.channel_id)
            await self._move_to(message, screen, None)

    async def _take_refusal(self, error: discord.HTTPException) -> None:
        log.warning("%s: Discord refused the table: %s", self.live, cause_of(error))
        was_edit = self.message_id is not None and not self.wants_repost
        if error.code == UNKNOWN_CHANNEL:
            await self.lose_channel()
        elif error.code == UNKNOWN_MESSAGE and was_edit:
            self._forget_message()
        elif error.code in (TOO_MANY_OLD_EDITS, THREAD_ARCHIVED) and was_edit:
            # A new message can be edited freely, and wakes an archived thread.
            self.wants_repost = True
        else:
            self._blocked = True

    async def _move_to(self, message: discord.Message, screen: Screen, token: Token | None) -> None:
        old_id, self.token = self.message_id, token
        self.wants_repost = self.buried = False
        self.did_send(message, screen)
        # If this is lost, the worst that follows is one more copy of the table after a restart.
        with suppress(StoreError):
            async with self.live.change() as change:
                change.table.message_id = message.id
        if old_id and not self._blocked:
            self.services.tasks.spawn(self._delete(old_id), self.live)

    async def _delete(self, message_id: int) -> None:
        # Tidying up can wait; a tap on the old copy works all the same.
        while self.services.pacer.crowded:
            await asyncio.sleep(_TIDY_SECONDS)
        await self.services.tidy_away(self.channel_id, message_id)

    async def _lose_access(self) -> None:
        async with self.live.change() as change:
            if change.table.phase == "playing":
                change.pause("access")
            elif change.table.phase == "lobby":
                change.call_off("vanished")

    def _forget_message(self) -> None:
        self.message_id = self.token = self.shown = None

    @property
    def _stays_in_place(self) -> bool:
        return self.message_id is not None and (not self.wants_repost or self._blocked)

    @property
    def _shows_gist(self) -> bool:
        return self.shown is not None and self._shown_gist == self._gist()

    def _gist(self) -> object:
        table = self.live.table
        return (
            table.phase,
            table.ask_id,
            table.deadline,
            table.seats,
            table.finish_votes,
            table.ending,
            self._screens.words.language,
        )
