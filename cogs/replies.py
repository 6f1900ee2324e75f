"""Answering an interaction: exactly one first response, in time, whatever else happens."""

import asyncio
from typing import Any

import aiohttp
import discord

from cogs.screens import Screen
from cogs.shortcuts import Webhook
from cogs.words import Words

# What any request to Discord can raise.
REQUEST_FAILED = (discord.HTTPException, aiohttp.ClientError, OSError, TimeoutError)


class Refusal(Exception):
    """Why somebody cannot do what they asked, as a message id. It reaches them privately."""

    def __init__(self, message: str, /, **facts: str | int) -> None:
        super().__init__(message)
        self.message = message
        self.facts = facts


class Reply:
    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.webhook = Webhook(interaction)
        # Names the place in the log. Once it is a table's session, the reply also keeps that alive.
        self.about: object = f"channel {interaction.channel_id} of server {interaction.guild_id}"
        self.user_id = interaction.user.id
        self.locale = interaction.locale.value
        self.words = Words(self.locale)
        self._is_tap = interaction.type is discord.InteractionType.component
        self._responding = asyncio.Lock()
        self._responded = False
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
            if self._claim():
                self._thinking = not self._is_tap
                await self.interaction.response.defer(ephemeral=True)

    async def update(self, screen: Screen) -> None:
        """Replace the message that was tapped."""
        # Drawn first: until the response is claimed, a slow one can still be deferred.
        files = await screen.files()
        async with self._responding:
            if self._claim():
                await self.webhook.update(screen, files)
            else:
                await self.webhook.edit(screen)

    async def private(self, shown: Screen | str, file: discord.File | None = None) -> tuple[int | None, bool]:
        """A new message that only this user sees: its id, and whether it is the original response."""
        arguments: dict[str, Any]
        if isinstance(shown, Screen):
            arguments = await shown.as_arguments("files")
        else:
            arguments = {"content": shown, "files": [file] if file else []}
        async with self._responding:
            if self._claim():
                sent = await self.interaction.response.send_message(**arguments, ephemeral=True)
                return sent.message_id, True
            if self._thinking:
                self._thinking = False
                arguments["attachments"] = arguments.pop("files")
                return (await self.interaction.edit_original_response(**arguments)).id, True
            return (await self.interaction.followup.send(**arguments, ephemeral=True, wait=True)).id, False

    async def public(self, screen: Screen) -> int | None:
        """A new message for everyone. None if it is too late to make it the response."""
        arguments = await screen.as_arguments("files")
        async with self._responding:
            if not self._claim():
                return None
            return (await self.interaction.response.send_message(**arguments)).message_id

    async def show(self, screen: Screen) -> None:
        """A private screen: in place when paging through one, else as a new message."""
        message = self.interaction.message
        if message and message.flags.ephemeral:
            await self.update(screen)
        else:
            await self.private(screen)

    async def say(self, message: str, /, **facts: str | int) -> None:
        await self.private(self.words(message, **facts))

    def _claim(self) -> bool:
        first, self._responded = not self._responded, True
        return first


def cause_of(error: BaseException) -> str:
    """A failed request in a few words. Never its address, which may hold an interaction's token."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}: {error.text[:200]}"
    return type(error).__name__
