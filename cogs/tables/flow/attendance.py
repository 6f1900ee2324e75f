"""Counting who plays their own turns."""

from data.models import Attendance
from games.engine import Ask
from games.records import Chooser


def after_move(so_far: Attendance, ask: Ask, by: Chooser | None, is_unaware: bool) -> Attendance:
    if ask.forced or ask.lapse or not (ask.awaited or ask.chosen):
        return so_far
    if ask.chosen:
        return made_own(so_far, ask)._replace(missed_ask=None) if so_far.missed_ask == ask.id else so_far
    turns, missed, unaware, *_ = so_far
    is_missed, begins_turn = by in ("timeout", "computer"), not ask.continues
    return Attendance(
        turns + begins_turn,
        missed + (begins_turn and is_missed),
        unaware + (begins_turn and is_missed and is_unaware),
        ask.id if is_missed else None,
    )


def made_own(so_far: Attendance, ask: Ask) -> Attendance:
    """If somebody comes back in time, the pick that was made for them counts as their own."""
    if so_far.missed_ask != ask.id or so_far.is_made_up:
        return so_far
    missed = max(0, so_far.missed - 1)
    return Attendance(so_far.turns, missed, min(so_far.unaware, missed), ask.id, is_made_up=True)


def is_at_risk(so_far: Attendance) -> bool:
    """One more missed turn would be too many."""
    turns, missed, unaware, *_ = so_far
    return missed > unaware and Attendance(turns + 1, missed + 1, unaware).is_too_low
