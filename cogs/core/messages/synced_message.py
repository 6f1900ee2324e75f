"""A message that is kept in step with what it shows: one edit in flight, and the newest state wins."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from functools import partial

import discord

from cogs.core.answers.replies import Reply
from cogs.core.errors import REQUEST_FAILED, cause_of, is_our_fault, is_passing
from cogs.core.live_document import AnyDocument
from cogs.core.outbox.attachments import Edit, SentPicture, picture_on
from cogs.core.outbox.transport import Token
from cogs.core.runtime import clock
from cogs.core.runtime.keeping_up import KeepingUp
from cogs.core.runtime.tasks import log_failure
from cogs.core.screens.components import Screen

log = logging.getLogger(__name__)

_SLOW_SECONDS = 3
# A timer may ring a little early.
_NO_WAIT_SECONDS = 0.05
# How long a busy bot puts off an edit that nobody needs in order to play.
BUSY_WAIT_SECONDS = 6


class SyncedMessage(ABC):
    """By itself this is a private message, which follows for as long as the token of its last tap lives."""

    # Whether catching up is nothing but an edit, so that a tap's answer leaves nothing to do.
    _has_only_edits = True

    def __init__(self, owner: AnyDocument, channel_id: int, message_id: int | None) -> None:
        self.services = services = owner.services
        self.channel_id = channel_id
        self.message_id = message_id
        self.token: Token | None = None
        self.shown: Screen | None = None
        self._owner = owner
        self._pictures = services.outbox.pictures
        self._picture: SentPicture | None = None
        self._editing = asyncio.Lock()
        self._keeping_up = KeepingUp(services.tasks, owner, self._keep_up)
        # A tap's answer has shown the newest state since the last refresh.
        self._is_answered = False
        # The last bit of the accent colour, which makes an edit differ without anybody seeing it.
        self._tint = 0

    @property
    def has_token(self) -> bool:
        return self.token is not None and self.token.is_alive

    @property
    def is_on_its_way(self) -> bool:
        """A tap on a new message can arrive before Discord has told us its id."""
        return self.message_id is None and self._editing.locked()

    @property
    def holds_the_clock(self) -> bool:
        """Whether the owner's clocks stand still while Discord fails to show this message."""
        return True

    @abstractmethod
    def render(self) -> Screen: ...

    async def catch_up(self) -> float | None:
        """Shows `render()`, or returns when to try. Raises only what is worth trying again."""
        if self.token and (screen := self.render()) != self.shown:
            await self.edit_by_token(screen)
        return None

    def seconds_to_wait(self) -> float:
        """For how long the next edit should be put off, because what it would show matters little."""
        return 0

    def refresh(self) -> None:
        self._is_answered = False
        if (later := self._put_off_until()) is None:
            self._keeping_up.poke()
        else:
            self._keeping_up.poke_at(later)

    async def open(self, send: Callable[[Screen], Awaitable[discord.Message | None]], token: Token) -> None:
        """Sends it as a new private message, through that token."""
        async with self._editing:
            screen = self.render()
            if message := await send(screen):
                self.token = token
                self.did_send(message, screen)

    async def answer(self, reply: Reply, after: Callable[[], Awaitable[None]] | None = None) -> None:
        """Answer a tap on this message with what it should show now."""
        if self._editing.locked():
            # A second edit could land before the one in flight, and be overwritten by it.
            await reply.acknowledge()
            self.token = Token(reply.interaction.followup)
            self.refresh()
            return
        async with self._editing:
            try:
                if after:
                    await after()
                self._is_answered = self._has_only_edits
                await self.edit(reply.edit, self.render())
            except BaseException:
                self.refresh()
                raise
            self.token = Token(reply.interaction.followup)
            self._owner.release(self)

    async def edit(self, how: Edit, screen: Screen) -> None:
        # Should the request fail, nobody knows what the message shows.
        sent, self._picture, self.shown = self._picture, None, None
        began, tinted = clock.now(), Screen(screen.parts, screen.accent ^ self._tint)
        self._picture = await self._pictures.edit(how, tinted, self.channel_id, sent)
        if clock.now() > began + _SLOW_SECONDS and self.holds_the_clock:
            self._owner.hold(self, began)
            self._owner.release(self)
        self.did_show(screen)

    async def edit_by_token(self, screen: Screen) -> bool:
        """Edits the message with a tap's token. Returns False if there is none or it did not work."""
        token = self.token
        if token is None or not token.is_alive or self.message_id is None:
            self.token = None
            return False
        try:
            await self.edit(partial(token.webhook.edit_message, self.message_id), screen)
        except discord.HTTPException as error:
            if is_passing(error):
                raise
            if is_our_fault(error):
                log_failure(error, self._owner)
            log.info("%s: an edit by token was refused: %s", self._owner, cause_of(error))
            if self.token is token:
                self.token = None
            return False
        return True

    async def _edit_without_token(self, message_id: int) -> None:
        edit = self.services.outbox.message(self.channel_id, message_id).edit
        await self.services.outbox.request(lambda: self.edit(edit, self.render()))

    def did_send(self, message: discord.Message, screen: Screen) -> None:
        """From now on, this new message is the one that is kept up to date."""
        self.message_id, self._picture, self._tint = message.id, picture_on(message, screen), 0
        self.did_show(screen)

    def did_show(self, screen: Screen) -> None:
        self.shown = screen
        if screen.picture and self._pictures.is_refused(self.channel_id) and not self.render().picture:
            # Its words relied on the picture.
            self.refresh()

    def _put_off_until(self) -> float | None:
        seconds = self.seconds_to_wait() if self.shown else 0
        return clock.now() + seconds if seconds > _NO_WAIT_SECONDS else None

    async def _keep_up(self) -> float | None:
        await self.services.tasks.let_taps_go_first()
        async with self._editing:
            is_stale = False
            try:
                return None if self._is_answered else self._put_off_until() or await self.catch_up()
            except REQUEST_FAILED:
                is_stale = self.holds_the_clock
                raise
            finally:
                if is_stale:
                    self._owner.hold(self)
                else:
                    self._owner.release(self)
