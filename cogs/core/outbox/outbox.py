"""The one way for a request that carries the bot's token, and so counts against its budget."""

import hashlib
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, TypeVar

import discord

from cogs.core.errors import unless_passing
from cogs.core.outbox.attachments import PictureSender
from cogs.core.outbox.pacer import Pacer
from cogs.core.outbox.transport import Transport
from cogs.core.runtime.work import Work
from cogs.core.screens.components import Screen
from cogs.core.screens.layout import has_texts_of

T = TypeVar("T")

_LONGEST_NONCE = 25


class Outbox(Transport):
    is_member = can_send = True

    def __init__(self, client: discord.Client, work: Work) -> None:
        self.pictures = PictureSender(work)
        self._client = client
        self._pacer = Pacer()

    def count_login(self) -> None:
        self._pacer.count_login()

    async def request(self, make: Callable[[], Awaitable[T]]) -> T:
        """`make` is called when it is the request's turn, so it can send what is true by then."""
        async with self._pacer.turn():
            return await make()

    async def post(
        self, channel_id: int, key: str, render: Callable[[], Screen]
    ) -> tuple[discord.Message, Screen]:
        """A key is posted once: for some minutes, Discord answers it with the earlier message."""
        async with self._pacer.turn():
            screen, send = render(), partial(self._sender(channel_id, key), silent=True)
            message = await self.pictures.send(send, screen, channel_id)
        if not has_texts_of(message, screen):
            # It is that earlier message, which still shows what was true then.
            message = await self.request(partial(self.pictures.overwrite, message, screen))
        return message, screen

    async def ping(self, channel_id: int, key: str, contents: dict[str, Any]) -> discord.Message:
        """Like `post`, but no other message notifies anybody."""
        return await self.request(partial(self._sender(channel_id, key), **contents))

    async def delete(self, channel_id: int, message_id: int) -> None:
        """Raises only what is worth trying again."""
        with unless_passing():
            await self.request(self.message(channel_id, message_id).delete)

    async def direct_channel(self, user_id: int) -> int:
        return (await self.request(partial(self._client.create_dm, discord.Object(user_id)))).id

    def message(self, channel_id: int, message_id: int) -> discord.PartialMessage:
        return self._client.get_partial_messageable(channel_id).get_partial_message(message_id)

    def _sender(self, channel_id: int, key: str) -> Callable[..., Awaitable[discord.Message]]:
        nonce = hashlib.sha256(f"{key} {channel_id}".encode()).hexdigest()[:_LONGEST_NONCE]
        return partial(self._client.get_partial_messageable(channel_id).send, nonce=nonce)
