"""/forget-me."""

import asyncio

import discord
from discord import app_commands
from discord.ext import commands

from cogs.core.answers.buttons import button_id
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.runtime import clock
from cogs.core.runtime.keeping_up import KeepingUp
from cogs.core.screens.components import RED, Button, framed, rows
from cogs.tables.directory import TableDirectory
from cogs.tables.flow import ways_out
from cogs.text.catalogue import described

_RETRY_SECONDS = 20


class ForgetMe(commands.Cog):
    def __init__(self, tables: TableDirectory) -> None:
        self._tables = tables
        self._erasing = KeepingUp(tables.services.tasks, "erasing old pages", self._erase_history)
        tables.services.router.add("forget", self._forget, int)
        tables.services.router.add("keep", self._keep)

    @app_commands.command(name="forget-me", description=described("command-forget-me"))
    async def forget_me(self, interaction: discord.Interaction) -> None:
        async with self._tables.services.answering(interaction) as reply:
            confirm = Button(reply.words("button-forget"), button_id("forget", reply.user_id), RED)
            cancel = Button(reply.words("button-cancel"), button_id("keep"))
            await reply.private(framed(reply.words("forget-confirm"), *rows([confirm, cancel])))

    async def _forget(self, reply: Reply, user_id: int) -> None:
        if user_id != reply.user_id:
            raise Refusal("button-unknown")
        # What is in memory goes first: it would write the name back into a store that was cleaned.
        for feature in self._tables.features:
            await feature.forget(user_id)
        for live in self._tables.in_memory.of_player(user_id):
            async with live.change() as change:
                ways_out.forget(change, user_id)
        await self._tables.services.store.forget(user_id)
        await asyncio.shield(self._erasing.poke())
        await reply.show(framed(reply.words("forget-done")))

    async def _erase_history(self) -> float | None:
        is_erased = await self._tables.services.store.database.erase_history()
        return None if is_erased else clock.now() + _RETRY_SECONDS

    async def _keep(self, reply: Reply) -> None:
        await reply.show(framed(reply.words("forget-cancelled")))
