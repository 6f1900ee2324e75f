"""When a game may start: at its announced time, straight after the last, or once everybody has confirmed."""

import math

from cogs.tables.flow import clocks
from cogs.tournaments import schedule
from data.tournament import Asking, Outage, Scheduled, Tournament

# People wait this long for a start that is late, and a confirmation holds for as long.
_GRACE_SECONDS = 30 * 60
# A game that is put off is at least this far away, so that those who sleep hear of it.
_LEAST_NOTICE = 6 * 3600
_DAY = 24 * 3600


def grace(tournament: Tournament) -> int:
    return max(_GRACE_SECONDS, tournament.terms.timer)


def note_seen(tournament: Tournament, user_id: int, now: float) -> None:
    if (number := tournament.number_of(user_id)) is not None:
        entrant = tournament.entrants[number]
        entrant.seen_at, entrant.is_presumed = now, False
        entrant.has_checked_in |= tournament.has_reminded


def ask(tournament: Tournament, now: float) -> None:
    """Asks all who are in to confirm. While they are being asked already, nobody is pinged again."""
    tournament.asking = tournament.asking or Asking(now, is_pinged=not tournament.is_checking_in)


def asking_ends(tournament: Tournament) -> float | None:
    return tournament.asking.since + grace(tournament) if tournament.asking else None


def unconfirmed(tournament: Tournament) -> list[int]:
    """Whoever has just been seen need not answer, unless they have been counting on a later time."""
    is_planned = tournament.starts_at and not (tournament.is_checking_in or tournament.is_put_off)
    since = (tournament.asking.since if tournament.asking else 0) - (0 if is_planned else grace(tournament))
    return [
        number
        for number, each in enumerate(tournament.entrants)
        if each.is_in and (each.seen_at < since or (tournament.is_checking_in and not each.has_checked_in))
    ]


def is_confirmed(tournament: Tournament) -> bool:
    enough = sum(each.is_in for each in tournament.entrants) >= (2 if tournament.phase == "signup" else 1)
    return tournament.asking is not None and enough and not unconfirmed(tournament)


def lateness(tournament: Tournament, now: float) -> float:
    return now - (tournament.start.announced_at or now)


def is_straight_after(tournament: Tournament, now: float) -> bool:
    """Whether the tournament is in a break that its players are still sitting through."""
    is_break = tournament.phase == "running" and not tournament.is_put_off
    return is_break and not clocks.is_long(lateness(tournament, now), tournament.terms.timer)


def announce_anew(tournament: Tournament, start: Scheduled, now: float) -> None:
    """People have stopped waiting for a start that is late, so they are told a new time."""
    start.at = start.announced_at = now + schedule.LEAST_CHECK_IN
    if tournament.phase == "signup":
        schedule.note_revision(tournament, None, now)
    else:
        schedule.remind(tournament, start, now)


def after_outage(tournament: Tournament, seconds: float, now: float) -> None:
    """Even those whose table is over cannot know when the next game follows."""
    if tournament.tables_at_play and clocks.is_long(seconds, tournament.terms.timer):
        is_over = tournament.outage.has_ended_the_evening or seconds > grace(tournament)
        tournament.outage = Outage(now, is_over)


def put_off(tournament: Tournament, now: float, notice: int = _LEAST_NOTICE) -> None:
    """Moves the next game by whole days, to a time of day at which its players were willing to play."""
    usual = tournament.games[-1][0].dealt_at or tournament.start.announced_at or now
    time = usual + _DAY * math.ceil((now + notice - usual) / _DAY)
    tournament.start = Scheduled(time, time, time, time - schedule.REMINDER_SECONDS, is_put_off=True)
    tournament.asking = Asking(now, is_pinged=False)
