"""How long a table will take, and making a slow one fit a week."""

from dataclasses import replace

from cogs.tables.flow.clocks import SLOW_TIMER
from cogs.tables.flow.options import checked_options
from cogs.tables.game_ui import AnyGameUI
from cogs.text.catalogue import Words
from data.models import Table
from games.engine import Options

# Seconds for a turn.
NAMED = {"quick": 30, "usual": 60, "relaxed": 300, "over-days": 12 * 3600, "no-hurry": 24 * 3600}
_LONGER_THAN_A_NIGHT = 12 * 3600
WEEK = 7 * 24 * 3600
# A shortened game aims at less than a week, because games vary.
_AIM = 6 * 24 * 3600


def expected_seconds(table: Table, ui: AnyGameUI) -> float | None:
    return ui.pace.expected_seconds(table.options, _players(table, ui), seconds_a_wait(table.timer, ui))


def can_be_fitted(table: Table, ui: AnyGameUI) -> bool:
    if (expected_seconds(table, ui) or 0) <= WEEK:
        return False
    return (expected_seconds(replace(table, options=fitted(table, ui)), ui) or 0) <= _AIM


def fitted(table: Table, ui: AnyGameUI) -> Options:
    shorter = ui.pace.shorter(table.options, _players(table, ui), seconds_a_wait(table.timer, ui), _AIM)
    return checked_options(ui.game, table.options, shorter)


def _players(table: Table, ui: AnyGameUI) -> int:
    return max(len(table.seats), ui.game.seats_for(table.options)[0])


def seconds_a_wait(timer: int, ui: AnyGameUI) -> float:
    return min(timer, ui.pace.seconds_a_slow_wait) if timer >= SLOW_TIMER else ui.pace.seconds_a_wait


def in_words(words: Words, seconds: float, timer: int) -> str:
    if seconds > WEEK:
        return words("lobby-too-long", time=words.roughly(seconds))
    slow = "lobby-length-by-visits" if timer >= _LONGER_THAN_A_NIGHT else "lobby-length-at-most"
    return words(slow if timer >= SLOW_TIMER else "lobby-length", time=words.roughly(seconds))
