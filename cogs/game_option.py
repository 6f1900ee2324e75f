"""The `game` option, for commands that serve whichever games are registered."""

from typing import Any

from discord import app_commands

from cogs.hub import Hub
from cogs.words import described


def offer_games(hub: Hub, command: app_commands.Command[Any, ..., None]) -> None:
    games = [app_commands.Choice(name=described(f"{name}-name"), value=name) for name in hub.kits]
    app_commands.choices(game=games)(command)
