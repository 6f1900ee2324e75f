"""Posting where the bot is no member: only as a follow-up to a recent command or tap."""

import asyncio
from typing import Any

import discord

from cogs.core.answers.replies import Reply
from cogs.core.messages.synced_message import Token

# Discord allows five for each, and its own answer may need two.
_EACH = 3
_ANSWER_SECONDS = 3


class FollowUps:
    def __init__(self) -> None:
        # Each is good for one message. Neither the reply nor its token is ever stored.
        self._left: list[tuple[asyncio.Event, Token]] = []

    @property
    def are_possible(self) -> bool:
        return bool(self._left) and self._left[-1][1].is_alive

    def note(self, reply: Reply) -> None:
        self._left = [(reply.is_answered, Token(reply.interaction.followup))] * _EACH

    def clear(self) -> None:
        self._left = []

    async def send(self, **contents: Any) -> tuple[discord.Message, Token]:
        if not self._left:
            raise TimeoutError
        is_answered, token = self._left.pop()
        await asyncio.wait_for(is_answered.wait(), _ANSWER_SECONDS)
        return await token.webhook.send(**contents, wait=True), token
