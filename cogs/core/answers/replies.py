"""Answering an interaction: exactly one first response, in time, whatever else happens."""

import asyncio
import io
import time
from collections.abc import Awaitable
from contextlib import suppress
from functools import partial
from typing import Any

import discord

from cogs.core.errors import BLOCKED_BY_AUTOMOD, REQUEST_FAILED, Refusal, may_be_the_file
from cogs.core.outbox.attachments import PictureSender
from cogs.core.screens.components import Button, Part, Screen, buttons_in, framed
from cogs.text.catalogue import Words


class Reply:
    def __init__(self, interaction: discord.Interaction, pictures: PictureSender) -> None:
        self.interaction = interaction
        # Names the place in the log.
        self.about: object = f"channel {interaction.channel_id} of server {interaction.guild_id}"
        # The table that it is about, once that is known.
        self.table_id = 0
        self.user_id = interaction.user.id
        self.locale = interaction.locale.value
        # The id of the button that does this again, and whether the user has confirmed its price.
        self.tapped, self.is_sure = "", False
        self.words = Words(self.locale)
        self.answered_after: float | None = None
        # Set once a further message would be a new one, and not the answer.
        self.is_answered = asyncio.Event()
        self._began = time.monotonic()
        self._pictures = pictures
        self._is_tap = interaction.message is not None
        self._responding = asyncio.Lock()

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal("server-only")
        return self.interaction.guild_id

    @property
    def public_locale(self) -> str:
        """The language for what this user opens for everybody. Only a Community server has one of its own."""
        guild, locale = self.interaction.guild, self.interaction.guild_locale
        is_chosen = locale is not discord.Locale.american_english or (guild and "COMMUNITY" in guild.features)
        return locale.value if locale and is_chosen else self.locale

    @property
    def channel_id(self) -> int:
        return self.interaction.channel_id or 0

    @property
    def can_attach(self) -> bool:
        return self.interaction.guild_id is None or self.interaction.app_permissions.attach_files

    @property
    def is_in_bot_dm(self) -> bool:
        """Whether only the user and the bot are here. A group DM has no server either."""
        return self.interaction.guild_id is None and not self.interaction.context.private_channel

    @property
    def is_on_a_screen_for_all(self) -> bool:
        """Whether this is a tap on a public message other than a call."""
        message = self.interaction.message
        return message is not None and not (message.flags.ephemeral or message.content or self.is_in_bot_dm)

    async def acknowledge(self) -> None:
        """Stop the three-second clock, unless it is stopped already."""
        async with self._responding:
            if self._is_first:
                await self._respond(self.interaction.response.defer(ephemeral=True), is_final=self._is_tap)

    async def think(self) -> None:
        """Discord says that the bot is thinking, in a new private message that the answer replaces."""
        async with self._responding:
            if self._is_first:
                await self._respond(self.interaction.response.defer(ephemeral=True, thinking=True), False)

    async def edit(self, **contents: Any) -> discord.Message | None:
        """Replace the message that was tapped."""
        async with self._responding:
            if self._is_first:
                return await self._respond(self.interaction.response.edit_message(**contents))
            message = await self.interaction.edit_original_response(**contents)
            self.is_answered.set()
            return message

    async def update(self, *parts: Part) -> None:
        await self._pictures.edit(self.edit, framed(*parts), self.channel_id)

    async def private(self, *parts: Part) -> discord.Message | None:
        """A new message that only this user sees."""
        return await self._pictures.send(self._send_privately, framed(*parts), self.channel_id)

    async def public(self, screen: Screen) -> discord.Message | None:
        """A new message for everyone. None if it is too late to make it the response."""
        try:
            return _seen_by_all(await self._pictures.send(self._send_publicly, screen, self.channel_id))
        except discord.HTTPException as error:
            if error.code == BLOCKED_BY_AUTOMOD:
                raise Refusal("blocked-by-automod") from None
            raise

    async def announce(self, screen: Screen) -> discord.Message | None:
        """A new message for everyone, as the response or after it."""
        if message := await self.public(screen):
            return message
        if not self.is_answered.is_set():
            # Or it would take the place of the private "thinking…".
            await self.say("posted")
        send = partial(self.interaction.followup.send, wait=True, silent=True)
        return _seen_by_all(await self._pictures.send(send, screen, self.channel_id))

    async def shows_other_than(self, screen: Screen) -> bool:
        """Whether the response is another's. It may be ours, if discord.py has repeated the request."""
        ours = [each.id for each in buttons_in(screen.parts)]
        try:
            shown = discord.ui.LayoutView.from_message(await self.interaction.original_response())
        except REQUEST_FAILED:
            return False
        return ours != [
            each.custom_id for each in shown.walk_children() if isinstance(each, discord.ui.Button)
        ]

    async def show(self, *parts: Part) -> None:
        """A private screen: in place when paging through one, else as a new message."""
        message = self.interaction.message
        await (self.update if message and message.flags.ephemeral else self.private)(*parts)

    async def ask(self, modal: discord.ui.Modal) -> None:
        """A modal can only be the first response."""
        async with self._responding:
            if not self._is_first:
                raise Refusal("busy")
            await self._respond(self.interaction.response.send_modal(modal))

    async def say(self, message: str, /, **facts: str | int) -> None:
        await self._send_privately([], content=self.words(message, **facts))

    async def send_file(self, text: str, name: str, content: bytes) -> None:
        if not self.can_attach:
            raise Refusal("cannot-attach")
        try:
            await self._send_privately([discord.File(io.BytesIO(content), name)], content=text)
        except discord.HTTPException as error:
            if may_be_the_file(error):
                raise Refusal("file-refused") from None
            raise

    async def refuse(self, refusal: Refusal) -> None:
        why = self.words(refusal.message, **refusal.facts)
        if self._is_first and self._is_tap and "values" in (self.interaction.data or {}):
            # A menu keeps the refused choice on show until its message is edited.
            with suppress(discord.NotFound):
                await self.edit()
        offers = [Button(self.words(label), button_id) for label, button_id in refusal.offers]
        await (self.private(why, offers) if offers else self._send_privately([], content=why))

    @property
    def _is_first(self) -> bool:
        """Whether the interaction still needs its first response. One that Discord refused does not count."""
        return not self.interaction.response.is_done()

    async def _send_privately(self, files: list[discord.File], **contents: Any) -> discord.Message | None:
        async with self._responding:
            if self._is_first:
                return await self._respond(
                    self.interaction.response.send_message(**contents, files=files, ephemeral=True)
                )
            if not self.is_answered.is_set():
                message = await self.interaction.edit_original_response(**contents, attachments=files)
                self.is_answered.set()
                return message
            return await self.interaction.followup.send(**contents, files=files, ephemeral=True, wait=True)

    async def _send_publicly(self, **contents: Any) -> discord.Message | None:
        async with self._responding:
            return (
                await self._respond(self.interaction.response.send_message(**contents, silent=True))
                if self._is_first
                else None
            )

    async def _respond(
        self, request: Awaitable[discord.InteractionCallbackResponse[Any] | None], is_final: bool = True
    ) -> discord.Message | None:
        response = await request
        if is_final:
            self.is_answered.set()
        self.answered_after = time.monotonic() - self._began
        return response.resource if response and isinstance(response.resource, discord.Message) else None


def _seen_by_all(message: discord.Message | None) -> discord.Message | None:
    """A server can have Discord hide the messages of apps that it has not added."""
    if message and message.flags.ephemeral:
        raise Refusal("guest-hidden")
    return message
