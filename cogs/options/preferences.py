"""/preferences."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.buttons import button_id
from cogs.replies import Refusal, Reply
from cogs.screens import GREEN, GREY, Component, button, framed, rows
from cogs.tables.hall import Hall
from cogs.words import described


class PlayerPreferences(commands.Cog):
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._choices = hall.hub.store.choices
        hall.hub.router.add("prefer", self._change, str, int)

    @app_commands.command(description=described("command-preferences"))
    async def preferences(self, interaction: discord.Interaction) -> None:
        async with self._hall.hub.answering(interaction) as reply:
            await self._show(reply)

    async def _change(self, reply: Reply, name: str, on: int) -> None:
        if name not in vars(self._choices.player(reply.user_id)):
            raise Refusal("button-unknown")
        await self._choices.change_player(reply.user_id, **{name: bool(on)})
        for session in self._hall.tables_of(reply.user_id):
            session.presenter.refresh()
        await self._show(reply)

    async def _show(self, reply: Reply) -> None:
        words = reply.words
        parts: list[Component | str] = []
        for name, on in vars(self._choices.player(reply.user_id)).items():
            message = f"preference-{name.replace('_', '-')}"
            label = words("switch", name=words(message), on=int(on))
            parts += rows([button(label, button_id("prefer", name, int(not on)), GREEN if on else GREY)])
            parts.append(f"-# {words(f'{message}-detail')}")
        await reply.show(framed(words("preferences-title"), *parts))
