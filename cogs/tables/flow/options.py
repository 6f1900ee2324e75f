"""Checking a table's options."""

from typing import cast

from cogs.core.errors import Refusal
from games.engine import AnyGame, BadOptions, Options


def checked_options(game: AnyGame, *layers: Options, seats: int | None = None) -> Options:
    """Merges and checks the options. Later layers override earlier ones, and None removes an option."""
    merged = {name: value for layer in layers for name, value in layer.items()}
    given = {name: value for name, value in merged.items() if value is not None}
    try:
        return cast(Options, game.options(given, seats))
    except BadOptions as error:
        raise Refusal(error.problem) from None
