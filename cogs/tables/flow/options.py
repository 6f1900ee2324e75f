"""A table's options: checking them, and changing them in the lobby."""

from dataclasses import replace

from cogs.core.errors import Refusal
from cogs.tables.flow.change import Change
from games.engine import AnyGame, BadOptions, Level, Options


def checked_options(game: AnyGame, *layers: Options, seats: int | None = None) -> Options:
    """Merges and checks the options. Later layers override earlier ones, and None removes an option."""
    merged = {name: value for layer in layers for name, value in layer.items()}
    try:
        options: Options = game.options(
            {name: value for name, value in merged.items() if value is not None}, seats
        )
    except BadOptions as error:
        raise Refusal(error.problem) from None
    return options


def set_level(change: Change, level: Level) -> None:
    table = change.table
    table.level, table.lobby.rematch_terms = level, None
    table.seats = tuple(replace(seat, level=level) if seat.level else seat for seat in table.seats)
