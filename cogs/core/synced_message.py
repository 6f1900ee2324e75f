"""A message that is kept in step with what it shows: one edit in flight, and the newest state wins."""

import asyncio
import logging
import time
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from functools import partial

import discord

from cogs.core import clock
from cogs.core.attachments import Edit, SentPicture, picture_on
from cogs.core.components import Screen
from cogs.core.errors import REQUEST_FAILED, cause_of, is_passing
from cogs.core.replies import Reply
from cogs.core.services import Services
from cogs.core.tasks import Alarm
from cogs.core.timekeeper import Timekeeper
from data.connection import StoreError

log = logging.getLogger(__name__)

_TOKEN_SECONDS = 15 * 60 - 20
_FIRST_RETRY_SECONDS = 6
_LAST_RETRY_SECONDS = 60
_SLOW_SECONDS = 3
# An alarm may ring a little early.
_NO_WAIT_SECONDS = 0.05
# How long a busy bot puts off an edit that nobody needs in order to play.
BUSY_WAIT_SECONDS = 6


@dataclass(slots=True)
class Token:
    """An interaction's right to send and edit messages, outside the bot's request budget. Never stored."""

    webhook: discord.Webhook
    expires_at: float = field(default_factory=lambda: time.monotonic() + _TOKEN_SECONDS)

    @property
    def is_alive(self) -> bool:
        return time.monotonic() < self.expires_at


class SyncedMessage(ABC):
    def __init__(
        self, services: Services, owner: Timekeeper, channel_id: int, message_id: int | None
    ) -> None:
        self.services = services
        self.channel_id = channel_id
        self.message_id = message_id
        self.token: Token | None = None
        self.shown: Screen | None = None
        self._owner = owner
        self._picture: SentPicture | None = None
        self._editing = asyncio.Lock()
        self._behind = False
        self._task: asyncio.Task[None] | None = None
        self._retry = Alarm(services.tasks)
        # How often in a row it has failed to catch up.
        self._failures = 0

    @property
    def has_token(self) -> bool:
        return self.token is not None and self.token.is_alive

    @abstractmethod
    def render(self) -> Screen: ...

    @abstractmethod
    async def catch_up(self) -> None:
        """Show `render()`. Raises only what is worth trying again."""

    def seconds_to_wait(self) -> float:
        """For how long the next edit should be put off, because what it would show matters little."""
        return 0

    def went_stale(self, since: float | None = None) -> None:
        """Discord has failed to show what it should, or was slow to, so the owner's clocks stand still."""
        self._owner.hold(self, since)

    def is_fresh_again(self) -> None:
        """Called once the message is up to date again, or has been given up."""
        self._owner.release(self)

    def refresh(self) -> None:
        self._behind = True
        if (self._task is None or self._task.done()) and not self._put_off():
            self._task = self.services.tasks.spawn(self._keep_up(), self._owner)

    async def answer(self, reply: Reply) -> None:
        """Answer a tap on this message with what it should show now."""
        if self._editing.locked():
            # A second edit could land before the one in flight, and be overwritten by it.
            await reply.acknowledge()
            self.token = Token(reply.interaction.followup)
            self.refresh()
            return
        async with self._editing:
            try:
                await self.edit(reply.edit, self.render())
            except BaseException:
                self.refresh()
                raise
            self.token = Token(reply.interaction.followup)
            self.is_fresh_again()

    async def edit(self, how: Edit, screen: Screen) -> None:
        # Should the request fail, nobody knows what the message shows.
        sent, self._picture, self.shown = self._picture, None, None
        began = clock.now()
        self._picture = await self.services.pictures.edit(how, screen, self.channel_id, sent)
        if clock.now() > began + _SLOW_SECONDS:
            self.went_stale(began)
            self.is_fresh_again()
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
            log.info("%s: an edit by token was refused: %s", self._owner, cause_of(error))
            if self.token is token:
                self.token = None
            return False
        return True

    def did_send(self, message: discord.Message, screen: Screen) -> None:
        """From now on, this new message is the one that is kept up to date."""
        self.message_id, self._picture = message.id, picture_on(message, screen)
        self.did_show(screen)

    def did_show(self, screen: Screen) -> None:
        self.shown = screen

    def retry_later(self, seconds: float = _FIRST_RETRY_SECONDS) -> None:
        self._retry.set(seconds, self.refresh)

    def _put_off(self) -> bool:
        seconds = self.seconds_to_wait()
        if waits := seconds > _NO_WAIT_SECONDS:
            self.retry_later(seconds)
        return waits

    async def _keep_up(self) -> None:
        while self._behind:
            await self.services.tasks.give_way()
            async with self._editing:
                if not self._behind or self._put_off():
                    return
                await self._try_to_catch_up()

    async def _try_to_catch_up(self) -> None:
        self._retry.clear()
        self._behind = False
        try:
            await self.catch_up()
        except REQUEST_FAILED as error:
            log.warning("%s: a message is behind, trying again: %s", self._owner, cause_of(error))
            self.retry_later(min(_FIRST_RETRY_SECONDS * 2**self._failures, _LAST_RETRY_SECONDS))
            self._failures += 1
            self.went_stale()
        except StoreError as error:
            log.warning("%s: the database refused: %s", self._owner, error)
            self.retry_later()
            self.is_fresh_again()
        else:
            self._failures = 0
            self.is_fresh_again()
