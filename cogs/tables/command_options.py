"""Options that several slash commands share."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import discord
from discord import app_commands

from cogs.tables.flow.clocks import MAX_TIMER, MIN_TIMER
from cogs.text.catalogue import Words, choices, described
from games.engine import LEVELS

F = TypeVar("F", bound=Callable[..., Any])
Timer = app_commands.Range[int, MIN_TIMER, MAX_TIMER]
USUAL_TIMERS = (15, 30, 60, 120, 300, 900, 3600, 4 * 3600, 8 * 3600, 12 * 3600, MAX_TIMER)


def offer_games(games: Iterable[str], command: app_commands.Command[Any, ..., None]) -> None:
    """Fills the command's `game` option with the games that are registered."""
    app_commands.choices(
        game=[app_commands.Choice(name=described(f"{name}-name"), value=name) for name in games]
    )(command)


def table_options(callback: F) -> F:
    """Describes the options that every game's command has."""
    texts = {
        name: described(f"option-{name}") for name in ("computers", "level", "timer", "rated", "private")
    }
    app_commands.describe(**texts)(callback)
    app_commands.choices(level=choices("level", LEVELS))(callback)
    return app_commands.autocomplete(timer=suggest_timers)(callback)


async def suggest_timers(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[int]]:
    digits = str(typed).strip()
    if digits.isascii() and digits.isdigit() and len(digits) < 6:
        timers = [
            int(digits) * unit for unit in (1, 60, 3600) if MIN_TIMER <= int(digits) * unit <= MAX_TIMER
        ]
    else:
        timers = list(USUAL_TIMERS)
    words = Words(interaction.locale.value)
    return [app_commands.Choice(name=words.duration(timer), value=timer) for timer in timers]
