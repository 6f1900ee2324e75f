"""A table's deadlines: for a lobby, a turn, a nudge, a pause and a timed game."""

from collections.abc import Sequence

from cogs.core.runtime.clock import is_due
from data.models import Table
from games.engine import Ask, Wait

MIN_TIMER = 15
MAX_TIMER = 24 * 3600
# After this long, a hand no longer updates itself and nobody is watching the channel.
SLOW_TIMER = 15 * 60
NUDGED_TIMER = 2 * 60

# A table that others wait for is paused for so many turn timers.
_TIMERS_FOR_A_SHORT_PAUSE = 2
_SHORTEST_WAIT = 6
# An idle lobby stays open for an evening, but has to make room for another much sooner.
_LOBBY_SECONDS = 4 * 3600
_LOBBY_HOLDS_SECONDS = 15 * 60
_SHORTEST_WINDOW = 15
_NUDGE_AFTER = 5 * 60
# In a slow game, nobody is nudged until this share of the timer has passed.
_NUDGE_SHARE = 1 / 8
_TIME_TO_NOTICE = 10
# Nobody is expected to keep looking at a table that stands still for longer.
PATIENCE = 5 * 60
# Somebody who is looking at a table has acted within this time.
LOOKING_SECONDS = 2 * 60
# A table waits this long for those whom it has called, or one turn timer if that is longer.
_TIME_TO_COME = 10 * 60


def is_long(seconds: float, timer: int) -> bool:
    """Whether people who have waited for so long cannot know when the game goes on."""
    return seconds >= max(PATIENCE, timer)


def time_to_come(table: Table) -> int:
    return max(_TIME_TO_COME, table.timer)


def next_due(table: Table) -> float | None:
    clock, is_running = table.clock, table.phase == "playing" and table.kind.has_clock
    times = [clock.nudge_at, clock.time_up_at] if is_running else [table.lobby.invites_at]
    return min(filter(None, [clock.deadline, *times]), default=None) if table.is_open else None


def full_wait(table: Table, asks: Sequence[Ask]) -> float:
    """Seconds from the start of what the table is waiting for to its deadline."""
    timer = table.timer
    if not table.kind.has_clock:
        return table.kind.idle_seconds
    if table.phase == "lobby":
        return min(max(_LOBBY_SECONDS, 4 * timer), MAX_TIMER)
    if table.phase != "playing":
        return _TIMERS_FOR_A_SHORT_PAUSE * timer if table.reason == "briefly" else table.kind.idle_seconds
    waits = {Wait.TURN: timer, Wait.WINDOW: max(_SHORTEST_WINDOW, timer / 10), Wait.MOMENT: _SHORTEST_WAIT}
    return max(waits[ask.wait] for ask in asks if ask.awaited)


def is_idle_lobby(table: Table, now: float) -> bool:
    seen_at = max((seat.seen_at for seat in table.seats), default=now)
    return table.phase == "lobby" and now - seen_at >= max(_LOBBY_HOLDS_SECONDS, 4 * table.timer)


def keep_lobby_open(table: Table, now: float) -> None:
    table.clock.deadline = now + full_wait(table, ())


def start_turn(table: Table, asks: Sequence[Ask], now: float) -> None:
    wait = full_wait(table, asks)
    table.clock.ask_id, table.clock.deadline, table.clock.nudges_due = asks[0].id, now + wait, 0
    if table.clock.waits_until and any(ask.awaited and table.seats[ask.seat].is_unaware for ask in asks):
        table.clock.deadline = max(table.clock.deadline, table.clock.waits_until)
    is_nudged = wait >= NUDGED_TIMER and table.kind.has_clock
    table.clock.nudge_at = now + max(min(_NUDGE_AFTER, wait / 2), wait * _NUDGE_SHARE) if is_nudged else None


def wait_for_the_unaware(table: Table, now: float) -> None:
    """The turn starts afresh, and the clock of a timed game stands still meanwhile."""
    stop_waiting(table, now)
    wait = time_to_come(table)
    table.clock.waits_until, table.clock.ask_id = now + wait, None
    table.clock.time_up_at = table.clock.time_up_at and table.clock.time_up_at + wait


def stop_waiting(table: Table, now: float) -> None:
    """A deadline that people have been shown stays as it is."""
    if table.clock.waits_until and table.clock.time_up_at:
        table.clock.time_up_at -= max(0, table.clock.waits_until - now)
    table.clock.waits_until = None


def nudge(table: Table, asks: Sequence[Ask], now: float) -> None:
    """Notes that a nudge is due, and plans one more for when a sixth of the time is left."""
    table.clock.nudges_due += 1
    last_call = (table.clock.deadline or 0) - full_wait(table, asks) / 6
    table.clock.nudge_at = None if is_due(last_call, now) else last_call


def keep_private(table: Table, now: float) -> None:
    table.clock.deadline = now + full_wait(table, ())
    table.clock.nudge_at = table.clock.time_up_at = None


def pause(table: Table, now: float) -> None:
    stop_waiting(table, now)
    table.clock.deadline, table.clock.nudge_at = now + full_wait(table, ()), None


def resume(table: Table, now: float) -> None:
    if table.clock.time_up_at and table.paused_at:
        table.clock.time_up_at += now - table.paused_at
    table.clock.ask_id = None


def give_back(table: Table, asks: Sequence[Ask], seconds: float, now: float) -> None:
    """Moves every deadline later by the lost time, or earlier if the time of day has been set back."""
    if not table.is_open or table.clock.deadline is None:
        return
    if not table.kind.has_clock or (table.phase == "paused" and table.reason != "briefly" and seconds > 0):
        # Such a game has a day or weeks left, so it is rewritten only if it is about to be cleared away.
        table.clock.deadline = max(table.clock.deadline, now + min(seconds, table.kind.idle_seconds))
        return
    # A tournament's first turn is longer than the timer.
    wait = max(full_wait(table, asks), table.clock.deadline - table.changed_at)
    table.clock.deadline = min(now + wait, max(table.clock.deadline + seconds, now + _TIME_TO_NOTICE))
    # A pause gives all its time back when it ends.
    if table.phase != "paused":
        clock = table.clock
        times = (clock.nudge_at, clock.time_up_at, clock.waits_until)
        clock.nudge_at, clock.time_up_at, clock.waits_until = (time and time + seconds for time in times)
