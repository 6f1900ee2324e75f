"""The two ways to reach a channel: as the bot, which is the outbox, and through the tokens of taps."""

import asyncio
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Protocol

import discord

from cogs.core.answers.replies import Reply
from cogs.core.errors import unless_passing
from cogs.core.outbox.attachments import PictureSender
from cogs.core.screens.components import Screen

_TOKEN_SECONDS = 15 * 60 - 20
# Discord allows five for each tap, and its own answer may need two.
_FOLLOW_UPS_A_TAP = 3
_ANSWER_SECONDS = 3


@dataclass(slots=True)
class Token:
    """An interaction's right to send and edit messages, outside the bot's request budget. Never stored."""

    webhook: discord.Webhook
    expires_at: float = field(default_factory=lambda: time.monotonic() + _TOKEN_SECONDS)

    @property
    def is_alive(self) -> bool:
        return time.monotonic() < self.expires_at


class Transport(Protocol):
    # Whether the bot can post and edit there at any time, and hears what happens there.
    is_member: bool

    @property
    def can_send(self) -> bool: ...

    async def post(
        self, channel_id: int, key: str, render: Callable[[], Screen]
    ) -> tuple[discord.Message, Screen]: ...

    async def ping(self, channel_id: int, key: str, contents: dict[str, Any]) -> discord.Message: ...

    async def delete(self, channel_id: int, message_id: int) -> None: ...

    def note_token(self, message_id: int, token: Token) -> None:
        """That token reaches that message."""
        return

    def token_of(self, message_id: int) -> Token | None:
        return None


class FollowUps(Transport):
    """Where the bot is no member, it posts only as a follow-up to a recent command or tap."""

    is_member = False

    def __init__(self, pictures: PictureSender) -> None:
        self._pictures = pictures
        # Each is good for one message.
        self._left: list[tuple[asyncio.Event, Token]] = []
        self._by_message: dict[int, Token] = {}

    @property
    def can_send(self) -> bool:
        return bool(self._left) and self._left[-1][1].is_alive

    def note(self, reply: Reply | None) -> None:
        """None withdraws the last tap, whose messages Discord hides."""
        taps = [(reply.is_answered, Token(reply.interaction.followup))] if reply else []
        self._left = taps * _FOLLOW_UPS_A_TAP

    async def post(
        self, channel_id: int, key: str, render: Callable[[], Screen]
    ) -> tuple[discord.Message, Screen]:
        screen = render()
        return await self._pictures.send(partial(self._send, silent=True), screen, channel_id), screen

    async def ping(self, channel_id: int, key: str, contents: dict[str, Any]) -> discord.Message:
        return await self._send(**contents)

    async def delete(self, channel_id: int, message_id: int) -> None:
        with unless_passing():
            if token := self.token_of(message_id):
                await token.webhook.delete_message(message_id)

    def note_token(self, message_id: int, token: Token) -> None:
        self._by_message = {each: old for each, old in self._by_message.items() if old.is_alive}
        self._by_message[message_id] = token

    def token_of(self, message_id: int) -> Token | None:
        token = self._by_message.get(message_id)
        return token if token and token.is_alive else None

    async def _send(self, **contents: Any) -> discord.Message:
        if not self._left:
            raise TimeoutError
        is_answered, token = self._left.pop()
        await asyncio.wait_for(is_answered.wait(), _ANSWER_SECONDS)
        message: discord.Message = await token.webhook.send(**contents, wait=True)
        self.note_token(message.id, token)
        return message
