"""/forget-me."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.buttons import button_id
from cogs.replies import Refusal, Reply
from cogs.screens import RED, button, framed, rows
from cogs.tables import seating
from cogs.tables.hall import Hall
from cogs.words import described


class ForgetMe(commands.Cog):
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        hall.hub.router.add("forget", self._forget, int)
        hall.hub.router.add("keep", self._keep)

    @app_commands.command(name="forget-me", description=described("command-forget-me"))
    async def forget_me(self, interaction: discord.Interaction) -> None:
        async with self._hall.hub.answering(interaction) as reply:
            confirm = button(reply.words("button-forget"), button_id("forget", reply.user_id), RED)
            cancel = button(reply.words("button-cancel"), button_id("keep"))
            await reply.private(framed(reply.words("forget-confirm"), *rows([confirm, cancel])))

    async def _forget(self, reply: Reply, user_id: int) -> None:
        if user_id != reply.user_id:
            raise Refusal("button-unknown")
        # Tables first: one that finished after the store was cleaned would write the name back.
        for session in self._hall.tables_of(user_id):
            async with session.change() as draft:
                seating.forget(draft, user_id)
        store = self._hall.hub.store
        await store.choices.forget_player(user_id)
        await store.careers.forget(user_id)
        await reply.show(framed(reply.words("forget-done")))

    async def _keep(self, reply: Reply) -> None:
        await reply.show(framed(reply.words("forget-cancelled")))
