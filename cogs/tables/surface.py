"""A message that is kept in step with a table: one edit in flight, and the newest state wins."""

from __future__ import annotations

import asyncio
import logging
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import discord

from cogs import clock
from cogs.replies import REQUEST_FAILED, Reply, cause_of
from cogs.screens import Screen
from cogs.shortcuts import Webhook
from cogs.tables.part import SessionPart

if TYPE_CHECKING:
    from cogs.tables.session import Session

log = logging.getLogger(__name__)

_TOKEN_SECONDS = 15 * 60 - 20
_FIRST_RETRY_SECONDS = 6
_LAST_RETRY_SECONDS = 600

UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
TOO_MANY_OLD_EDITS = 30046
MISSING_PERMISSIONS = 50013
THREAD_ARCHIVED = 50083


@dataclass(slots=True)
class Token:
    """An interaction's right to edit a message, outside the bot's request budget. Never stored."""

    webhook: Webhook
    # None is the interaction's original response.
    followup_id: int | None = None
    expires_at: float = field(default_factory=lambda: clock.now() + _TOKEN_SECONDS)

    @classmethod
    def of(cls, reply: Reply, followup_id: int | None = None) -> Token:
        return cls(reply.webhook, followup_id)

    @property
    def is_alive(self) -> bool:
        return clock.now() < self.expires_at


class Surface(SessionPart, ABC):
    def __init__(self, session: Session, message_id: int | None = None) -> None:
        super().__init__(session)
        self.message_id = message_id
        self.token: Token | None = None
        self.shown: Screen | None = None
        self._editing = asyncio.Lock()
        self._behind = False
        self._task: asyncio.Task[None] | None = None
        self._retry: asyncio.TimerHandle | None = None
        self._retry_seconds = _FIRST_RETRY_SECONDS

    @property
    def has_token(self) -> bool:
        return self.token is not None and self.token.is_alive

    @abstractmethod
    def render(self) -> Screen: ...

    @abstractmethod
    async def catch_up(self) -> None:
        """Show `render()`. Raises only what is worth trying again."""

    def can_wait(self) -> bool:
        """Whether what is behind matters so little that, under the present load, it should wait."""
        return False

    def refresh(self) -> None:
        self._behind = True
        if (self._task is None or self._task.done()) and not self._put_off():
            self._task = self.session.hub.spawn(self._keep_up(), self.session)

    async def answer(self, reply: Reply) -> None:
        """Answer a tap on this message with what it should show now."""
        if self._editing.locked():
            # A second edit could land before the one in flight, and be overwritten by it.
            await reply.acknowledge()
            self.token = Token.of(reply)
            self.refresh()
            return
        async with self._editing:
            screen, self.shown = self.render(), None
            try:
                await reply.update(screen)
            except BaseException:
                self.refresh()
                raise
            self.token = Token.of(reply)
            self.did_show(screen)

    def did_show(self, screen: Screen) -> None:
        self.shown = screen

    async def edit_by_token(self, screen: Screen) -> bool:
        """Whether there was a token and it worked."""
        token = self.token
        if token is None or not token.is_alive:
            self.token = None
            return False
        try:
            await token.webhook.edit(screen, token.followup_id)
        except discord.HTTPException as error:
            if is_passing(error):
                raise
            log.info("%s: an edit by token was refused: %s", self.session, cause_of(error))
            if self.token is token:
                self.token = None
            return False
        self.did_show(screen)
        return True

    def retry_later(self, seconds: float = _FIRST_RETRY_SECONDS) -> None:
        self.stop_retrying()
        if not self.session.hub.stopping:
            self._retry = asyncio.get_running_loop().call_later(seconds, self._try_again, self.session)

    def stop_retrying(self) -> None:
        if self._retry:
            self._retry.cancel()
            self._retry = None

    def _try_again(self, _: Session) -> None:
        """The timer is given the session only to keep it alive."""
        self._retry = None
        self.refresh()

    def _put_off(self) -> bool:
        waits = self.can_wait()
        if waits and self._retry is None:
            self.retry_later()
        return waits

    async def _keep_up(self) -> None:
        while self._behind:
            await self.session.hub.give_way()
            async with self._editing:
                if not self._behind or self._put_off():
                    return
                self.stop_retrying()
                self._behind = False
                try:
                    await self.catch_up()
                except REQUEST_FAILED as error:
                    log.warning("%s: a message is behind, trying again: %s", self.session, cause_of(error))
                    self.shown = None
                    self.retry_later(self._retry_seconds)
                    self._retry_seconds = min(2 * self._retry_seconds, _LAST_RETRY_SECONDS)
                else:
                    self._retry_seconds = _FIRST_RETRY_SECONDS


def is_passing(error: discord.HTTPException) -> bool:
    """Whether the same request may work later. A 401 or 403 is never repeated: Discord counts them."""
    return error.status >= 500 or (error.status == 429 and error.code != TOO_MANY_OLD_EDITS)
