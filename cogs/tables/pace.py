"""How long a table will take, and making a slow one fit a week."""

from cogs.tables.flow.clocks import SLOW_TIMER
from cogs.tables.flow.options import checked_options
from cogs.tables.game_ui import AnyGameUI
from data.models import Table
from games.engine import Options

# Seconds for a turn.
NAMED = {"quick": 30, "usual": 60, "relaxed": 300, "twice-a-day": 12 * 3600, "once-a-day": 24 * 3600}
WEEK = 7 * 24 * 3600
# At a slow table, the last answer comes after about this share of the timer.
_SLOW_SHARE = 0.3


def expected_seconds(table: Table, ui: AnyGameUI) -> float | None:
    return ui.pace.expected_seconds(table.options, _players(table, ui), seconds_a_wait(table.timer, ui))


def can_be_fitted(table: Table, ui: AnyGameUI) -> bool:
    return (expected_seconds(table, ui) or 0) > WEEK and fitted(table, ui) != table.options


def fitted(table: Table, ui: AnyGameUI) -> Options:
    shorter = ui.pace.shorter(table.options, _players(table, ui), seconds_a_wait(table.timer, ui), WEEK)
    return checked_options(ui.game, table.options, shorter)


def _players(table: Table, ui: AnyGameUI) -> int:
    return max(len(table.seats), ui.game.seats_for(table.options)[0])


def seconds_a_wait(timer: int, ui: AnyGameUI) -> float:
    return timer * _SLOW_SHARE if timer >= SLOW_TIMER else ui.pace.seconds_a_wait
