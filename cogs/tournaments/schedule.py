"""When a tournament's games start: at their announced time, straight after the last, or once all confirm."""

import math
from datetime import datetime
from math import inf
from zoneinfo import ZoneInfo

from cogs.core.runtime.clock import is_due
from cogs.tables.flow import clocks
from data.tournament import Asking, Outage, Revised, Revision, Scheduled, Tournament

SIGNUP_SECONDS = 7 * 24 * 3600
REMINDER_SECONDS = 15 * 60
# However late a check-in begins or is interrupted, people get this long.
LEAST_CHECK_IN = 5 * 60
# A start that is nearer than this needs no reminder.
_LEAST_NOTICE = 30 * 60
# People wait this long for a start that is late, and a confirmation holds for as long.
_GRACE_SECONDS = 30 * 60
# A game that is put off is at least this far away, so that those who sleep hear of it.
_NOTICE_WHEN_PUT_OFF = 6 * 3600
DAY = 24 * 3600
_LATE = 60
_SECONDS_TO_CORRECT = 60
_REVISIONS_APART = 3600
_SHORT_DELAY = 3600


def start_at(tournament: Tournament, time: float, now: float) -> Scheduled:
    """A short delay keeps the check-ins."""
    if (start := tournament.announced) and is_short_delay(tournament, time):
        start.at = start.announced_at = time
    else:
        tournament.start = start = Scheduled(time, time, time)
        for entrant in tournament.entrants:
            entrant.has_checked_in = False
    plan_reminder(tournament, now)
    return start


def is_short_delay(tournament: Tournament, time: float) -> bool:
    start = tournament.announced
    return start is not None and start.at <= time <= start.planned_at + _SHORT_DELAY


def set_date(tournament: Tournament, moment: datetime, now: float, by: int | None = None) -> None:
    if tournament.local_start is None:
        tournament.terms.has_check_in = True
    tournament.local_start = on_the_clock(moment)
    if moment.timestamp() != tournament.starts_at:
        start_at(tournament, moment.timestamp(), now)
        note_revision(tournament, by, now)


def on_the_clock(moment: datetime) -> str:
    return moment.replace(tzinfo=None).isoformat(timespec="minutes")


def note_revision(tournament: Tournament, by: int | None, now: float, what: Revised = "time") -> None:
    """Those who have signed up have planned for something else."""
    # A slip that is put right costs no second ping, and nobody can ping the others all day.
    due_at, last = now + _SECONDS_TO_CORRECT, tournament.revision
    if last and by:
        due_at = max(due_at, last.due_at + _REVISIONS_APART * (last.due_at <= now))
    after_the_last = last.due_at + _SECONDS_TO_CORRECT if last else 0
    latest = max(now, (tournament.starts_at or inf) - LEAST_CHECK_IN, after_the_last)
    if tournament.entrants:
        tournament.revision = Revision(now, by, what, min(due_at, latest))


def note_new_terms(tournament: Tournament, by: int, now: float) -> None:
    """Nobody has seen them yet. Without a time, the question whether they are ready tells them."""
    for entrant in tournament.entrants:
        entrant.seen_at = now if entrant.user_id == by else 0
    if tournament.starts_at:
        note_revision(tournament, by, now, "terms")


def news_of(tournament: Tournament, now: float) -> Revision | None:
    """The last revision, while it still matters to anybody."""
    return None if is_due(news_ends(tournament), now) else tournament.revision


def news_ends(tournament: Tournament) -> float:
    last = max(tournament.start.announced_at or 0, tournament.revision.at if tournament.revision else 0)
    return last + _GRACE_SECONDS + REMINDER_SECONDS


def earliest_start(tournament: Tournament, now: float) -> float:
    """The first time that leaves room for a check-in."""
    return max(now, (tournament.reminded_at or 0) + REMINDER_SECONDS) + LEAST_CHECK_IN


def plan_reminder(tournament: Tournament, now: float) -> None:
    if not (start := tournament.announced) or tournament.has_reminded:
        return
    if tournament.terms.has_check_in or start.at - now >= _LEAST_NOTICE:
        # Setting the date again and again must not ping people each time.
        rested_at = (tournament.reminded_at or 0) + REMINDER_SECONDS
        start.reminder = max(now, start.at - REMINDER_SECONDS, rested_at)
    elif start.at - now <= REMINDER_SECONDS:
        start.reminder = None


def remind(tournament: Tournament, start: Scheduled, now: float) -> None:
    """Notes that the players are being pinged. If that is late, the start moves so they can check in."""
    if tournament.phase == "signup" and tournament.terms.has_check_in:
        is_late = now > (tournament.reminds_at or now) + _LATE
        # The start is no longer missed if it comes at this new time.
        start.at = start.announced_at = max(start.at, now + (REMINDER_SECONDS if is_late else LEAST_CHECK_IN))
    start.reminder, tournament.reminded_at = "sent", now
    # The reminder gives the time too.
    if tournament.revision and tournament.revision.what != "terms":
        tournament.revision = None


def start_in_zone(tournament: Tournament, zone: ZoneInfo, now: float) -> float | None:
    """When a sign-up would start if its local time were kept. None if that is no change, or past."""
    if not (tournament.phase == "signup" and tournament.local_start and tournament.starts_at):
        return None
    time = datetime.fromisoformat(tournament.local_start).replace(tzinfo=zone).timestamp()
    return time if now < time != tournament.start.announced_at else None


def same_moment(local: str, old: ZoneInfo, new: ZoneInfo) -> str:
    return on_the_clock(datetime.fromisoformat(local).replace(tzinfo=old).astimezone(new))


def is_missed(tournament: Tournament, now: float) -> bool:
    """Whether the bot was away for so long that nobody is waiting for this start any more."""
    start = tournament.announced if tournament.phase == "signup" else None
    return start is not None and now > start.announced_at + _GRACE_SECONDS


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
    start.at = start.announced_at = now + LEAST_CHECK_IN
    if tournament.phase == "signup":
        note_revision(tournament, None, now)
    else:
        remind(tournament, start, now)


def after_outage(tournament: Tournament, seconds: float, now: float) -> None:
    """Even those whose table is over cannot know when the next game follows."""
    if tournament.tables_at_play and clocks.is_long(seconds, tournament.terms.timer):
        is_over = tournament.outage.has_ended_the_evening or seconds > grace(tournament)
        tournament.outage = Outage(now, is_over)


def put_off(tournament: Tournament, now: float, notice: int = _NOTICE_WHEN_PUT_OFF) -> None:
    """Moves the next game by whole days, to a time of day at which its players were willing to play."""
    usual = tournament.games[-1][0].dealt_at or tournament.start.announced_at or now
    time = usual + DAY * math.ceil((now + notice - usual) / DAY)
    tournament.start = Scheduled(time, time, time, time - REMINDER_SECONDS, is_put_off=True)
    tournament.asking = Asking(now, is_pinged=False)
