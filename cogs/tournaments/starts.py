"""When a game may start: at its announced time, straight after the last, or once everybody has confirmed."""

import math

from cogs.tables.flow import clocks
from cogs.tournaments import schedule
from data.tournament import Tournament

# People wait this long for a start that is late, and a confirmation holds for as long.
_GRACE_SECONDS = 30 * 60
# A game that is put off is at least this far away, so that those who sleep hear of it.
_LEAST_NOTICE = 6 * 3600
_DAY = 24 * 3600


def grace(tournament: Tournament) -> int:
    return max(_GRACE_SECONDS, tournament.timer)


def note_seen(tournament: Tournament, user_id: int, now: float) -> None:
    if (number := tournament.number_of(user_id)) is not None:
        entrant = tournament.entrants[number]
        entrant.seen_at, entrant.is_presumed = now, False
        entrant.has_checked_in |= tournament.has_called


def ask(tournament: Tournament, now: float) -> None:
    """Asks all who are in to confirm. While they are being asked already, nobody is pinged again."""
    if tournament.asked_at is None:
        tournament.asked_at, tournament.is_ask_called = now, not tournament.is_checking_in


def asking_ends(tournament: Tournament) -> float | None:
    return tournament.asked_at and tournament.asked_at + grace(tournament)


def unconfirmed(tournament: Tournament) -> list[int]:
    """Whoever has just been seen need not answer, unless they have been counting on a later time."""
    is_planned = tournament.starts_at and not (tournament.is_checking_in or tournament.is_put_off)
    since = (tournament.asked_at or 0) - (0 if is_planned else grace(tournament))
    return [
        number
        for number, each in enumerate(tournament.entrants)
        if each.is_in and (each.seen_at < since or (tournament.is_checking_in and not each.has_checked_in))
    ]


def is_confirmed(tournament: Tournament) -> bool:
    enough = sum(each.is_in for each in tournament.entrants) >= (2 if tournament.phase == "signup" else 1)
    return tournament.asked_at is not None and enough and not unconfirmed(tournament)


def lateness(tournament: Tournament, now: float) -> float:
    return now - (tournament.announced_at or now)


def is_straight_after(tournament: Tournament, now: float) -> bool:
    """Whether the tournament is in a break that its players are still sitting through."""
    is_break = tournament.phase == "running" and not tournament.is_put_off
    return is_break and not clocks.is_long(lateness(tournament, now), tournament.timer)


def announce_anew(tournament: Tournament, now: float) -> None:
    """People have stopped waiting for a start that is late, so they are told a new time."""
    tournament.starts_at = tournament.announced_at = now + schedule.LEAST_CHECK_IN
    if tournament.phase == "signup":
        schedule.note_revision(tournament, None, now)
    else:
        tournament.has_called, tournament.called_at, tournament.calls_at = True, now, None


def after_outage(tournament: Tournament, seconds: float, now: float) -> None:
    """Even those whose table is over cannot know when the next game follows."""
    if tournament.tables_at_play and clocks.is_long(seconds, tournament.timer):
        tournament.resumed_at = now
        tournament.was_interrupted |= seconds > grace(tournament)


def put_off(tournament: Tournament, now: float) -> None:
    """Moves the next game by whole days, to a time of day at which its players were willing to play."""
    usual = tournament.rounds[-1][0].dealt_at or tournament.announced_at or now
    time = usual + _DAY * math.ceil((now + _LEAST_NOTICE - usual) / _DAY)
    tournament.starts_at = tournament.announced_at = time
    tournament.calls_at, tournament.has_called = time - schedule.CALL_SECONDS, False
    tournament.asked_at = now
    tournament.is_put_off, tournament.is_ask_called = True, False


def clear(tournament: Tournament) -> None:
    """What was said of one game's start does not hold for the next."""
    tournament.starts_at = tournament.deadline = tournament.calls_at = None
    tournament.resumed_at, tournament.asked_at, tournament.hurried_by = 0, None, None
    tournament.is_put_off = tournament.was_interrupted = tournament.has_called = False
    for entrant in tournament.entrants:
        entrant.seen_at = 0
