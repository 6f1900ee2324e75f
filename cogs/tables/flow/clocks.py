"""A table's deadlines: for a lobby, a turn, a nudge, a pause and a timed game."""

from collections.abc import Sequence

from data.models import Table
from games.engine import Ask, Wait

MIN_TIMER = 15
MAX_TIMER = 24 * 3600
PRIVATE_DAYS = 30

_PAUSE_SECONDS = 24 * 3600
_SHORTEST_WAIT = 6
_LOBBY_SECONDS = 15 * 60
# Beyond this a hand no longer updates itself, and nobody is watching the channel.
_SLOW_WAIT = 15 * 60
_NUDGE_AFTER = 5 * 60
_NEARLY_OVERDUE = 10


def is_due(time: float | None, now: float) -> bool:
    # A timer may fire a hair before the time of day gets there.
    return time is not None and time <= now + 0.05


def next_due(table: Table) -> float | None:
    is_running = table.phase == "playing" and not table.private
    times = [table.deadline, table.nudge_at, table.time_up_at] if is_running else [table.deadline]
    return min(filter(None, times), default=None) if table.is_open else None


def keep_lobby_open(table: Table, now: float) -> None:
    table.deadline = now + min(max(_LOBBY_SECONDS, 4 * table.timer), MAX_TIMER)


def start_turn(table: Table, asks: Sequence[Ask], now: float) -> None:
    table.ask_id = asks[0].id
    if table.private:
        keep_private(table, now)
        return
    waits = {
        Wait.TURN: table.timer,
        Wait.WINDOW: max(_SHORTEST_WAIT, table.timer / 10),
        Wait.MOMENT: _SHORTEST_WAIT,
    }
    wait = max(waits[ask.wait] for ask in asks if ask.awaited)
    table.deadline = now + wait
    table.nudge_at = now + _NUDGE_AFTER if wait >= _SLOW_WAIT else None


def keep_private(table: Table, now: float) -> None:
    table.deadline, table.nudge_at, table.time_up_at = now + PRIVATE_DAYS * 24 * 3600, None, None


def pause(table: Table, now: float) -> None:
    table.paused_at, table.deadline, table.nudge_at = now, now + _PAUSE_SECONDS, None


def resume(table: Table, now: float) -> None:
    if table.time_up_at and table.paused_at:
        table.time_up_at += now - table.paused_at
    table.paused_at = table.ask_id = None


def grant_grace(table: Table, now: float) -> None:
    """After an outage: nobody loses a turn, or a table, to time in which they could not tap."""
    if not table.is_open or table.deadline is None or table.deadline > now + _NEARLY_OVERDUE:
        return
    if table.phase == "playing":
        table.ask_id = None
    else:
        keep_lobby_open(table, now)
