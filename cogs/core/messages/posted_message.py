"""A message that the bot posts by itself: a table's, a tournament's, or a hand in direct messages.

It is edited in place, and posted anew when it is deleted, too old to edit, or buried by chat.
"""

import asyncio
import time
from abc import abstractmethod
from collections.abc import Set
from contextlib import suppress
from typing import Literal

import discord

from cogs.core.access import may_post
from cogs.core.answers.replies import Reply
from cogs.core.errors import THREAD_ARCHIVED, TOO_MANY_OLD_EDITS, UNKNOWN_CHANNEL, UNKNOWN_MESSAGE, is_passing
from cogs.core.messages.calls import Calls
from cogs.core.messages.echo import Echo
from cogs.core.messages.synced_message import SyncedMessage, Token
from cogs.core.runtime import clock
from cogs.core.runtime.live_document import AnyDocument
from cogs.core.runtime.tasks import log_failure
from cogs.core.screens.components import Screen
from cogs.core.services import Services
from data.connection import StoreError

# Why it cannot be shown: its channel is gone, the bot may not post there, or it keeps being deleted.
Obstacle = Literal["vanished", "access", "deleted"]

# The seconds to wait before posting again after each deletion in a row. After the last, the bot gives up.
_SECONDS_AFTER_DELETIONS = (0, 0, 10, 40)
# A deletion this long after the one before starts that count afresh.
_DELETIONS_APART = 300
_MOST_NONCES = 5
_WAITING_TO_POST = "waiting to post"


def missing_permission(interaction: discord.Interaction) -> str | None:
    """What the bot lacks to post where this came from, as a message id."""
    allowed, channel = interaction.app_permissions, interaction.channel
    if isinstance(channel, discord.Thread):
        return None if may_post(channel, allowed) else "cannot-post-thread"
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel) and not allowed.connect:
        return "cannot-post-voice"
    return None if may_post(channel, allowed) else "cannot-post"


class PostedMessage(SyncedMessage):
    _has_only_edits = False

    def __init__(
        self, services: Services, owner: AnyDocument, calls: Calls, channel_id: int, message_id: int | None
    ) -> None:
        super().__init__(services, owner, channel_id, message_id)
        self.buried = False
        self.wants_repost = False
        self.obstacle: Obstacle | None = None
        self._calls = calls
        self._echo = Echo()
        self._last_id = message_id
        self._nonces_spent = 0
        self._deletions = 0
        self._deleted_at = 0.0

    @abstractmethod
    async def remember(self, message_id: int) -> None:
        """Store the id of the new message."""

    @abstractmethod
    async def give_up(self, why: Obstacle) -> None:
        """Called whenever the message should be shown and cannot be."""

    def listen(self) -> None:
        """From now on, the gateway's events in its channel reach it."""
        listeners = self.services.posted.setdefault(self.channel_id, [])
        if self not in listeners:
            listeners.append(self)

    def stop_listening(self) -> None:
        if others := [each for each in self.services.posted.pop(self.channel_id, ()) if each is not self]:
            self.services.posted[self.channel_id] = others

    def move_to_channel(self, channel_id: int) -> None:
        self.stop_listening()
        self.channel_id, self.obstacle, self._deletions = channel_id, None, 0
        self.message_id = self.token = self.shown = None
        self._owner.release(_WAITING_TO_POST)

    async def delete(self) -> None:
        """For a message that has led to nothing."""
        self.stop_listening()
        if self.message_id:
            await self.services.outbox.delete(self.channel_id, self.message_id)

    def note_edit(self) -> None:
        self._echo.heard()

    def note_deleted(self, message_ids: Set[int]) -> None:
        if self.message_id in message_ids:
            self._count_deletion()
            self.refresh()

    def note_vanished(self) -> None:
        self.obstacle, self.token = "vanished", None
        self.refresh()

    def note_visit(self, interaction: discord.Interaction) -> None:
        """Somebody has used the bot in this channel, so try again to post if the bot now may."""
        self.obstacle = "access" if missing_permission(interaction) else None
        self._deletions = min(self._deletions, len(_SECONDS_AFTER_DELETIONS))

    def note_permissions_changed(self) -> None:
        """Edits by token would hide a loss of access for minutes, and its return should need no tap."""
        channel = self.services.client.get_channel(self.channel_id)
        if not isinstance(channel, discord.abc.GuildChannel | discord.Thread) or not channel.guild.me:
            return
        has_access = may_post(channel, channel.permissions_for(channel.guild.me))
        if self.obstacle == ("access" if has_access else None):
            self.obstacle = None if has_access else "access"
            self.services.tasks.spawn(self.access_changed(), self._owner)

    async def access_changed(self) -> None:
        if self.obstacle:
            await self.give_up(self.obstacle)

    def is_message(self, message_id: int) -> bool:
        """Whether a tapped message is this one, rather than a copy that was left behind."""
        if self._editing.locked() and (self.wants_repost or self.message_id is None):
            # A tap on the new message can arrive before Discord has told us its id.
            return message_id >= (self.message_id or 0)
        self.message_id = self.message_id or message_id
        return message_id == self.message_id

    async def post_as(self, reply: Reply) -> bool:
        """Post it anew as the answer to a command or tap. False if that was too late: it is then posted."""
        async with self._editing:
            self.wants_repost = True
            screen = self.render()
            try:
                message = await reply.public(screen)
            except BaseException:
                self.refresh()
                raise
            if message:
                await self._adopt(message, screen, Token(reply.interaction.followup))
        if not message:
            self.refresh()
        return message is not None

    async def is_reachable(self) -> bool:
        """Edits the message again, to test that requests reach Discord and that its events come back."""
        if self.obstacle:
            return True
        async with self._editing:
            self._echo.expect()
            # Discord may not report an edit that changes nothing.
            self.shown, self._tint, is_edit = None, self._tint ^ 1, self._stays_in_place
        await asyncio.shield(self._keeping_up.poke())
        return self.shown is None or not is_edit or await self._echo.comes()

    async def catch_up(self) -> float | None:
        if self._stays_in_place and self.obstacle != "vanished":
            screen = self.render()
            if screen == self.shown or await self.edit_by_token(screen):
                return None
        while not self.obstacle:
            if later := self._backing_off_until():
                return later
            try:
                await self._send()
                return None
            except discord.HTTPException as error:
                if is_passing(error):
                    raise
                self._take_refusal(error)
            except discord.RateLimited:
                # Too many edits of an old message are a 429 too, with a long wait.
                if not self._stays_in_place:
                    raise
                self.wants_repost = True
        await self.give_up(self.obstacle)
        return None

    @property
    def _stays_in_place(self) -> bool:
        return self.message_id is not None and (not self.wants_repost or self.obstacle is not None)

    def _backing_off_until(self) -> float | None:
        """Backs off from whatever keeps deleting the message. The clocks stand still meanwhile."""
        seconds = (0, *_SECONDS_AFTER_DELETIONS)[self._deletions] if self.message_id is None else 0
        if (left := self._deleted_at + seconds - time.monotonic()) > 0.05:
            self._owner.hold(_WAITING_TO_POST)
            return clock.now() + left
        self._owner.release(_WAITING_TO_POST)
        return None

    async def _send(self) -> None:
        outbox = self.services.outbox
        if self.message_id and not self.wants_repost:
            await self._edit_without_token(self.message_id)
        else:
            key = f"{self._owner} {self._last_id} {self._nonces_spent}"
            await self._adopt(*await outbox.post(self.channel_id, key, self.render), None)

    def _take_refusal(self, error: discord.HTTPException) -> None:
        log_failure(error, self._owner)
        was_edit = self.message_id is not None and not self.wants_repost
        if error.code == UNKNOWN_CHANNEL:
            self.obstacle = "vanished"
        elif error.code == UNKNOWN_MESSAGE and not was_edit and self._nonces_spent < _MOST_NONCES:
            # An earlier post got through unanswered, and has been deleted since.
            self._nonces_spent += 1
        elif error.code == UNKNOWN_MESSAGE:
            self._count_deletion()
        elif error.code in (TOO_MANY_OLD_EDITS, THREAD_ARCHIVED) and was_edit:
            # A new message can be edited freely, and wakes an archived thread.
            self.wants_repost = True
        else:
            self.obstacle = "access"

    def _count_deletion(self) -> None:
        now = time.monotonic()
        self._deletions = 1 + (self._deletions if now < self._deleted_at + _DELETIONS_APART else 0)
        self._deleted_at = now
        self.message_id = self.token = self.shown = None
        if self._deletions > len(_SECONDS_AFTER_DELETIONS):
            self.obstacle = "deleted"

    async def _adopt(self, message: discord.Message, screen: Screen, token: Token | None) -> None:
        old_id, self.token, self._last_id = self.message_id, token, message.id
        self.wants_repost, self.buried, self._nonces_spent = False, False, 0
        self.did_send(message, screen)
        self._owner.release(_WAITING_TO_POST)
        # If this is lost, the worst that follows is one more copy of the message after a restart.
        with suppress(StoreError):
            if old_id and old_id != message.id and not self.obstacle:
                await self._calls.discard(self.channel_id, old_id)
            await self.remember(message.id)
