"""A message that follows its document, such as a table's, a podium, or a hand in direct messages.

It is edited in place, and posted anew when it is deleted, too old to edit, or buried by chat.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Set
from contextlib import suppress
from typing import Any, Literal

import discord

from cogs.core.access import access_of, may_post
from cogs.core.answers.replies import Reply
from cogs.core.errors import (
    THREAD_ARCHIVED,
    TOO_MANY_OLD_EDITS,
    UNKNOWN_CHANNEL,
    UNKNOWN_MESSAGE,
    Refusal,
    is_answered_elsewhere,
    is_passing,
    unless_passing,
)
from cogs.core.live_document import AnyDocument
from cogs.core.messages.delivery import MOST_NONCES
from cogs.core.messages.echo import Echo
from cogs.core.messages.synced_message import SyncedMessage
from cogs.core.outbox.transport import FollowUps, Token
from cogs.core.runtime import clock
from cogs.core.runtime.tasks import log_failure
from cogs.core.screens.components import Screen
from data.connection import StoreError
from data.documents import MESSAGE, Receipt

# Why it cannot be shown: its channel is gone, the bot may not post there, or it keeps being deleted.
Obstacle = Literal["vanished", "access", "deleted"]

# A deletion this long after the one before starts that count afresh.
_DELETIONS_APART = 300
_WAITING_TO_POST = "waiting to post"
# After this long without access, the channel counts as gone.
_LONGEST_WITHOUT_ACCESS = 7 * 24 * 3600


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
    # The seconds to wait before posting again after each deletion in a row. After the last, the bot gives up.
    _SECONDS_AFTER_DELETIONS: tuple[int, ...] = (0, 0, 10, 40)

    def __init__(self, owner: AnyDocument, channel_id: int, key: str = MESSAGE) -> None:
        stored = owner.receipt(key) or Receipt(key, channel_id, state="followed")
        # A table may have moved since.
        is_here = channel_id == 0 or stored.channel_id in (0, channel_id)
        super().__init__(owner, channel_id or stored.channel_id, stored.message_id if is_here else None)
        self.buried = False
        self.wants_repost = False
        self.obstacle: Obstacle | None = "access" if stored.state == "blocked" else None
        self._receipt = stored._replace(channel_id=self.channel_id, message_id=self.message_id)
        self._echo = Echo()
        self._deletions = 0
        self._deleted_at = 0.0
        # It shows the end of its document, or never can.
        self._is_final = False
        owner.mirrors.append(self)
        owner.services.registry.move_message(self, self.channel_id, self.channel_id)

    @property
    def is_wanted(self) -> bool:
        """False for one that has led to nothing, and is deleted."""
        return True

    @property
    def is_at_rest(self) -> bool:
        """Whether it changes so seldom that its checksum is worth storing."""
        return False

    async def give_up(self, why: Obstacle) -> None:
        """Called whenever the message should be shown and cannot be."""
        if why == "vanished":
            await self._owner.close()

    async def access_changed(self) -> None:
        """The bot has lost its access, or has it again."""
        self.refresh()

    @property
    def owes(self) -> bool:
        return not self._is_final

    def refresh(self) -> None:
        self._is_final = False
        super().refresh()

    def retire(self) -> None:
        self.services.registry.move_message(self, self.channel_id, None)

    def move_to_channel(self, channel_id: int) -> None:
        self.services.registry.move_message(self, self.channel_id, channel_id)
        self.channel_id, self.obstacle, self._deletions = channel_id, None, 0
        self.message_id = self.token = self.shown = None
        self._note(channel_id=channel_id, message_id=None, state="followed")
        self._owner.release(_WAITING_TO_POST)

    def note_edit(self) -> None:
        self._echo.heard()

    def note_deleted(self, message_ids: Set[int]) -> None:
        if self.message_id in message_ids:
            self._count_deletion()
            self.refresh()

    def note_vanished(self) -> None:
        self.obstacle, self.token = "vanished", None
        self.refresh()

    def note_visit(self, reply: Reply) -> None:
        """Somebody has used the bot in this channel, which shows whether and how it can post there."""
        if reply.channel_id != self.channel_id:
            return
        if not isinstance(self._owner.transport, FollowUps):
            self._note_access(not missing_permission(reply.interaction), is_news=False)
            self._deletions = min(self._deletions, len(self._SECONDS_AFTER_DELETIONS))
        elif access_of(reply, self.channel_id).can_post:
            self._owner.transport.note(reply)

    def check_access(self) -> None:
        """Edits by token would hide a loss of access for minutes, and its return should need no tap."""
        channel = self.services.client.get_channel(self.channel_id)
        if isinstance(channel, discord.abc.GuildChannel | discord.Thread) and channel.guild.me:
            self._note_access(may_post(channel, channel.permissions_for(channel.guild.me)))

    def _note_access(self, has_access: bool, is_news: bool = True) -> None:
        before = self.obstacle
        if not is_news or self.obstacle in (None, "access"):
            self.obstacle = None if has_access else "access"
        # A visit frees a document that is held. A paused game waits for a player to say that they are back.
        if self.obstacle != before and (is_news or (has_access and self._owner.is_held)):
            self.services.tasks.spawn(self._note_the_change(), self._owner)

    async def _note_the_change(self) -> None:
        for mirror in () if self.obstacle else self._owner.mirrors:
            mirror.check_access()
        await self.access_changed()

    def note_refusal(self) -> None:
        """Discord has refused another post in this channel."""
        self._note_access(False)

    def is_message(self, message_id: int) -> bool:
        """Whether a tapped message is this one, rather than a copy that was left behind."""
        if self.is_on_its_way or (self.wants_repost and self._editing.locked()):
            return message_id >= (self.message_id or 0)
        self.message_id = self.message_id or message_id
        return message_id == self.message_id

    async def answer(self, reply: Reply, after: Callable[[], Awaitable[None]] | None = None) -> None:
        await super().answer(reply, after)
        if self.message_id and self.token:
            self._owner.transport.note_token(self.message_id, self.token)

    async def post_as(self, reply: Reply) -> bool:
        """Post it anew as the answer to a command or tap. False if that was too late: it is then posted."""
        self.note_visit(reply)
        try:
            async with self._editing:
                self.wants_repost = True
                screen = self.render()
                if message := await reply.public(screen):
                    await self._adopt(message, screen, Token(reply.interaction.followup))
        except Refusal:
            # Discord hides it from the others, and would hide its follow-ups too.
            self.wants_repost = False
            if isinstance(self._owner.transport, FollowUps):
                self._owner.transport.note(None)
            if self.message_id is None:
                await self._owner.close()
            raise
        except discord.HTTPException as error:
            if is_answered_elsewhere(error) and await reply.shows_other_than(screen):
                # A second copy of the bot was quicker, and its lobby is there.
                self.wants_repost = False
                if self.message_id is None:
                    await self._owner.close()
            raise
        finally:
            self.refresh()
        return message is not None

    async def is_reachable(self) -> bool:
        """Edits the message again, to test that requests reach Discord and that its events come back."""
        if self.obstacle or not self._owner.transport.is_member:
            return True
        async with self._editing:
            self._echo.expect()
            self._note(checksum=0)
            # Discord may not report an edit that changes nothing.
            self.shown, self._tint, is_edit = None, self._tint ^ 1, self._stays_in_place
        await asyncio.shield(self._keeping_up.poke())
        return self.shown is None or not is_edit or await self._echo.comes()

    async def catch_up(self) -> float | None:
        document, later = self._owner.document, None
        if not self.is_wanted:
            self._discard()
        elif (later := await self._show()) is None and self.obstacle:
            later = await self._wait_for_access()
        elif self._receipt.state == "blocked":
            self._note(state="followed")
        self._note(checksum=(self.shown or self._receipt).checksum if self.is_at_rest else 0)
        # If this is lost, the worst that follows is one more copy of the message after a restart.
        with suppress(StoreError):
            if self._owner.ledger != self._owner.document.ledger:
                await self._owner.settle()
        if not document.is_open and later is None and document is self._owner.document:
            self._is_final = True
            self._owner.wake()
        return later

    async def _show(self) -> float | None:
        transport = self._owner.transport
        if self._stays_in_place and self.obstacle != "vanished":
            screen = self.render()
            is_stored = not self.shown and self.is_at_rest and screen.checksum == self._receipt.checksum
            if is_stored or screen == self.shown or await self.edit_by_token(screen):
                return None
        if not transport.is_member:
            # It can be edited only by a tap on it. But everybody should see its start and its result.
            with unless_passing():
                if transport.can_send and not (self._stays_in_place and self._owner.document.is_open):
                    await self._post()
            return None
        while not self.obstacle:
            if later := self._backing_off_until():
                return later
            try:
                is_edit = self.message_id and not self.wants_repost
                await (self._edit_without_token(self.message_id or 0) if is_edit else self._post())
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

    async def _wait_for_access(self) -> float | None:
        may_return = self._SECONDS_AFTER_DELETIONS and self._owner.document.is_open
        if self.obstacle == "vanished" or (self.obstacle == "deleted" and not may_return):
            return None
        if self._receipt.state != "blocked":
            self._note(state="blocked", since=clock.now())
        if not clock.is_due(until := self._receipt.since + _LONGEST_WITHOUT_ACCESS, clock.now()):
            return None if not self._owner.document.is_open and self.shown == self.render() else until
        self.obstacle = "vanished"
        await self.give_up(self.obstacle)
        return None

    @property
    def _stays_in_place(self) -> bool:
        return self.message_id is not None and (not self.wants_repost or self.obstacle is not None)

    def _backing_off_until(self) -> float | None:
        """Backs off from whatever keeps deleting the message. The clocks stand still meanwhile."""
        seconds = (0, *self._SECONDS_AFTER_DELETIONS)[self._deletions] if self.message_id is None else 0
        if (left := self._deleted_at + seconds - time.monotonic()) > 0.05:
            self._owner.hold(_WAITING_TO_POST)
            return clock.now() + left
        self._owner.release(_WAITING_TO_POST)
        return None

    async def _post(self) -> None:
        key = f"{self._owner} {self._receipt.key} {self._receipt.message_id} {self._receipt.nonces_spent}"
        message, screen = await self._owner.transport.post(self.channel_id, key, self.render)
        await self._adopt(message, screen, self._owner.transport.token_of(message.id))

    def _take_refusal(self, error: discord.HTTPException) -> None:
        log_failure(error, self._owner)
        was_edit = self.message_id is not None and not self.wants_repost
        if error.code == UNKNOWN_CHANNEL:
            self.obstacle = "vanished"
        elif error.code == UNKNOWN_MESSAGE and not was_edit and self._receipt.nonces_spent < MOST_NONCES:
            # An earlier post got through unanswered, and has been deleted since.
            self._note(nonces_spent=self._receipt.nonces_spent + 1)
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
        if self._deletions > len(self._SECONDS_AFTER_DELETIONS):
            self.obstacle = "deleted"

    async def _adopt(self, message: discord.Message, screen: Screen, token: Token | None) -> None:
        if self.message_id != message.id and not self.obstacle:
            self._discard()
        self.token, self.wants_repost, self.buried = token, False, False
        self.did_send(message, screen)
        self._note(channel_id=self.channel_id, message_id=message.id, nonces_spent=0)
        self._owner.release(_WAITING_TO_POST)
        if token:
            self._owner.transport.note_token(message.id, token)
        with suppress(StoreError):
            await self._owner.settle()

    def _discard(self) -> None:
        """A line that nothing owes, which the document's delivery therefore deletes."""
        if self.message_id:
            self._owner.ledger += (Receipt("", self.channel_id, self.message_id),)
            self.message_id = self.token = self.shown = None
            self._note(message_id=None)

    def _note(self, **changes: Any) -> None:
        if (receipt := self._receipt._replace(**changes)) != self._receipt:
            self._receipt = receipt
            self._owner.note(receipt.key, receipt)
