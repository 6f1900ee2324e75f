"""Counting who plays their own turns."""

from data.models import Attendance
from games.engine import Ask
from games.records import Chooser


def after_move(so_far: Attendance, ask: Ask, by: Chooser | None) -> Attendance:
    if ask.forced or ask.lapse or not (ask.awaited or ask.chosen):
        return so_far
    turns, missed, missed_this_round, missed_ask = so_far
    is_missed = by in ("timeout", "computer")
    if ask.chosen:
        # If somebody comes back in time, the pick that was made for them counts as their own.
        return (
            Attendance(turns, max(0, missed - 1), missed_this_round - 1) if missed_ask == ask.id else so_far
        )
    begins_turn = not ask.continues
    return Attendance(
        turns + begins_turn,
        missed + (begins_turn and is_missed),
        missed_this_round + is_missed,
        ask.id if is_missed else None,
    )


def is_at_risk(so_far: Attendance) -> bool:
    """One more missed turn would be too many."""
    return so_far.missed > 0 and Attendance(so_far.turns + 1, so_far.missed + 1).is_too_low
