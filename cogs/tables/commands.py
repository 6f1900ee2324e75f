"""/hand and /table."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs import names
from cogs.tables import seating
from cogs.tables.hall import Hall
from cogs.tables.seating import Person
from cogs.tables.taps import show_hand
from cogs.words import described


class TableCommands(commands.Cog):
    table = app_commands.Group(name="table", description=described("command-table"))

    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._answering = hall.hub.answering

    @app_commands.command(description=described("command-hand"))
    async def hand(self, interaction: discord.Interaction) -> None:
        async with self._answering(interaction) as reply:
            await show_hand(self._hall.here(reply), reply)

    @table.command(description=described("command-table-show"))
    async def show(self, interaction: discord.Interaction) -> None:
        async with self._answering(interaction) as reply:
            await self._hall.here(reply).presenter.board.post_as(reply)

    @table.command(description=described("command-table-leave"))
    async def leave(self, interaction: discord.Interaction) -> None:
        async with self._answering(interaction) as reply:
            async with self._hall.here(reply).change() as draft:
                seating.leave(draft, Person.behind(reply))
            await reply.say("left-game" if draft.table.in_game else "left-table")

    @table.command(description=described("command-table-kick"))
    @app_commands.describe(player=described("option-kick-player"))
    async def kick(self, interaction: discord.Interaction, player: discord.User) -> None:
        async with self._answering(interaction) as reply:
            async with self._hall.here(reply).change() as draft:
                seating.kick(draft, Person.behind(reply), player.id)
            await reply.say("kicked", name=names.escaped(names.plain(player.display_name)))

    @table.command(description=described("command-table-end"))
    async def end(self, interaction: discord.Interaction) -> None:
        async with self._answering(interaction) as reply:
            async with self._hall.here(reply).change() as draft:
                seating.end(draft, Person.behind(reply))
            await reply.say("ended")
