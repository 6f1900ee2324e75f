"""/preferences."""

import discord
from discord import app_commands

from cogs.core.answers.buttons import button_id, route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.screens.components import GREEN, GREY, Button, Component, framed, rows
from cogs.tables.feature import Feature
from cogs.text.catalogue import described

_SET_IN_A_HAND = ("automatic",)


class PlayerPreferences(Feature):
    @app_commands.command(description=described("command-preferences"))
    async def preferences(self, interaction: discord.Interaction) -> None:
        async with self._services.answering(interaction) as reply:
            await self._show(reply)

    @route("prefer", str, int)
    async def _change(self, reply: Reply, name: str, on: int) -> None:
        if name not in vars(self._store.settings.player(reply.user_id)):
            raise Refusal("button-unknown")
        await self._store.settings.change_player(reply.user_id, **{name: bool(on)})
        for live in self._tables.in_memory.of_player(reply.user_id):
            await live.settle()
            if not live.retired:
                self._tables.display_of(live).refresh()
        await self._show(reply)
        if name == "dm_hands" and not on and (display := self._tables.in_channel(reply.channel_id)):
            await display.move_hand_here(reply)

    async def _show(self, reply: Reply) -> None:
        words = reply.words
        parts: list[Component] = []
        for name, on in vars(self._store.settings.player(reply.user_id)).items():
            if name in _SET_IN_A_HAND:
                continue
            key = name.replace("_", "-")
            label = words("switch", name=words(f"preference-{key}"), on=int(on))
            parts += rows([Button(label, button_id("prefer", name, int(not on)), GREEN if on else GREY)])
            parts.append(f"-# {words(f'preference-{key}-detail')}")
        await reply.show(framed(words("preferences-title"), *parts))
