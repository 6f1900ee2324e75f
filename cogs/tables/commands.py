"""/hand and /table."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.tables.buttons import show_hand
from cogs.tables.directory import TableDirectory, person_behind
from cogs.tables.flow import seating
from cogs.text import names
from cogs.text.catalogue import described


class TableCommands(commands.Cog):
    table = app_commands.Group(name="table", description=described("command-table"))

    def __init__(self, tables: TableDirectory) -> None:
        self._tables = tables
        self._answering = tables.services.answering

    @app_commands.command(description=described("command-hand"))
    async def hand(self, interaction: discord.Interaction) -> None:
        async with self._answering(interaction) as reply:
            await show_hand(self._tables.here(reply), reply)

    @table.command(description=described("command-table-show"))
    async def show(self, interaction: discord.Interaction) -> None:
        async with self._answering(interaction) as reply:
            await self._tables.here(reply).table_message.post_as(reply)

    @table.command(description=described("command-table-leave"))
    async def leave(self, interaction: discord.Interaction) -> None:
        async with self._answering(interaction) as reply:
            async with self._tables.here(reply).live.change() as change:
                seating.leave(change, person_behind(reply))
            await reply.say("left-game" if change.table.in_game else "left-table")

    @table.command(description=described("command-table-kick"))
    @app_commands.describe(player=described("option-kick-player"))
    async def kick(self, interaction: discord.Interaction, player: discord.User) -> None:
        async with self._answering(interaction) as reply:
            async with self._tables.here(reply).live.change() as change:
                seating.kick(change, person_behind(reply), player.id)
            await reply.say("kicked", name=names.escaped(names.plain(player.display_name)))

    @table.command(description=described("command-table-end"))
    async def end(self, interaction: discord.Interaction) -> None:
        async with self._answering(interaction) as reply:
            async with self._tables.here(reply).live.change() as change:
                seating.end(change, person_behind(reply))
            await reply.say("ended")
