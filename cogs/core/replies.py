"""Answering an interaction: exactly one first response, in time, whatever else happens."""

import asyncio
from typing import Any

import discord

from cogs.core.attachments import to_send, uploads
from cogs.core.components import Screen
from cogs.core.errors import Refusal
from cogs.core.layout import layout_of
from cogs.text.catalogue import Words


class Reply:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        # Names the place in the log.
        self.about: object = f"channel {interaction.channel_id} of server {interaction.guild_id}"
        self.user_id = interaction.user.id
        self.locale = interaction.locale.value
        self.words = Words(self.locale)
        self._is_tap = interaction.type is discord.InteractionType.component
        self._responding = asyncio.Lock()
        self._thinking = False

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal("server-only")
        return self.interaction.guild_id

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    async def acknowledge(self) -> None:
        """Stop the three-second clock, unless it is stopped already."""
        async with self._responding:
            if self._is_first:
                await self.interaction.response.defer(ephemeral=True)
                self._thinking = not self._is_tap

    async def edit(self, **contents: Any) -> discord.Message | None:
        """Replace the message that was tapped."""
        async with self._responding:
            if self._is_first:
                return _message_of(await self.interaction.response.edit_message(**contents))
            return await self.interaction.edit_original_response(**contents)

    async def update(self, screen: Screen) -> None:
        await self.edit(view=layout_of(screen), attachments=await uploads(screen))

    async def private(self, shown: Screen | str, file: discord.File | None = None) -> discord.Message | None:
        """A new message that only this user sees."""
        contents = (
            await to_send(shown)
            if isinstance(shown, Screen)
            else {"content": shown, "files": [file] if file else []}
        )
        async with self._responding:
            if self._is_first:
                return _message_of(await self.interaction.response.send_message(**contents, ephemeral=True))
            if self._thinking:
                contents["attachments"] = contents.pop("files")
                message = await self.interaction.edit_original_response(**contents)
                self._thinking = False
                return message
            return await self.interaction.followup.send(**contents, ephemeral=True, wait=True)

    async def public(self, screen: Screen) -> discord.Message | None:
        """A new message for everyone. None if it is too late to make it the response."""
        contents = await to_send(screen)
        async with self._responding:
            if not self._is_first:
                return None
            return _message_of(await self.interaction.response.send_message(**contents))

    async def show(self, screen: Screen) -> None:
        """A private screen: in place when paging through one, else as a new message."""
        message = self.interaction.message
        if message and message.flags.ephemeral:
            await self.update(screen)
        else:
            await self.private(screen)

    async def say(self, message: str, /, **facts: str | int) -> None:
        await self.private(self.words(message, **facts))

    @property
    def _is_first(self) -> bool:
        """A response that Discord refused does not count."""
        return not self.interaction.response.is_done()


def _message_of(response: discord.InteractionCallbackResponse[Any] | None) -> discord.Message | None:
    return response.resource if response and isinstance(response.resource, discord.Message) else None
