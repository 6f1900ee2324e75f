"""The one way in which a feature, such as tournaments or achievements, joins the bot."""

from discord.ext import commands

from cogs.tables.directory import TableDirectory
from cogs.tables.hooks import Hooks


class Feature(commands.Cog, Hooks):
    """Has slash commands, buttons marked with `route`, and any of the `Hooks`. Its data is a `StorePart`."""

    def __init__(self, tables: TableDirectory) -> None:
        self._tables = tables
        self._services = tables.services
        self._store = tables.services.store
        self._services.router.add_routes_of(self)
        tables.features.append(self)
