"""/forget-me."""

import asyncio

import discord
from discord import app_commands

from cogs.core.answers.buttons import route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.runtime.keeping_up import KeepingUp
from cogs.core.screens.components import RED, Button
from cogs.core.screens.controls import button_id
from cogs.tables.directory import TableDirectory
from cogs.tables.feature import Feature
from cogs.text.catalogue import described


class ForgetMe(Feature):
    def __init__(self, tables: TableDirectory) -> None:
        super().__init__(tables)
        self._erasing = KeepingUp(self._services.tasks, "erasing old pages", self._erase_history)

    @app_commands.command(name="forget-me", description=described("command-forget-me"))
    async def forget_me(self, interaction: discord.Interaction) -> None:
        async with self._services.answering(interaction) as reply:
            confirm = Button(reply.words("button-forget"), button_id("forget", reply.user_id), RED)
            cancel = Button(reply.words("button-cancel"), button_id("keep"))
            await reply.private(reply.words("forget-confirm"), [confirm, cancel])

    @route("forget", int)
    async def _forget(self, reply: Reply, user_id: int) -> None:
        if user_id != reply.user_id:
            raise Refusal("button-unknown")
        # What is in memory goes first: it would write the name back into a store that was cleaned.
        for feature in self._tables.features:
            await feature.forget(user_id)
        for live in self._tables.of_player(user_id):
            await live.forget(user_id)
        await self._store.forget(user_id)
        for feature in self._tables.features:
            await feature.forgotten(user_id)
        await asyncio.shield(self._erasing.poke())
        await reply.show(reply.words("forget-done"))

    async def _erase_history(self) -> None:
        if not await self._store.database.erase_history():
            raise TimeoutError

    @route("keep")
    async def _keep(self, reply: Reply) -> None:
        await reply.show(reply.words("forget-cancelled"))
