"""/forget-me."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.core.buttons import button_id
from cogs.core.components import RED, Button, framed, rows
from cogs.core.errors import Refusal
from cogs.core.replies import Reply
from cogs.core.tasks import Alarm
from cogs.tables.directory import TableDirectory
from cogs.tables.flow import ways_out
from cogs.text.catalogue import described

_RETRY_SECONDS = 20


class ForgetMe(commands.Cog):
    def __init__(self, tables: TableDirectory) -> None:
        self._tables = tables
        self._retry = Alarm(tables.services.tasks)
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
        await self._erase_history()
        await reply.show(framed(reply.words("forget-done")))

    async def _erase_history(self) -> None:
        services = self._tables.services
        self._retry.set(
            _RETRY_SECONDS, lambda: services.tasks.spawn(self._erase_history(), "erasing old pages")
        )
        if await services.store.database.erase_history():
            self._retry.clear()

    async def _keep(self, reply: Reply) -> None:
        await reply.show(framed(reply.words("forget-cancelled")))
