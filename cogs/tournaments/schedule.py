"""A tournament's dates: its start, its check-in, and changes to them."""

from datetime import datetime
from math import inf
from zoneinfo import ZoneInfo

from data.tournament import Revision, Tournament

SIGNUP_SECONDS = 7 * 24 * 3600
CALL_SECONDS = 15 * 60
# However late a check-in begins or is interrupted, people get this long.
LEAST_CHECK_IN = 5 * 60
# A start that is nearer than this needs no reminder.
_LEAST_NOTICE = 30 * 60
# After an outage, a tournament still starts if it is no more than this late.
_GRACE_SECONDS = 30 * 60
_LATE = 60
_SHORT_DELAY = 3600


def start_at(tournament: Tournament, time: float, now: float) -> None:
    """A short delay keeps the check-ins."""
    if not is_short_delay(tournament, time):
        tournament.planned_at, tournament.has_called = time, False
        for entrant in tournament.entrants:
            entrant.has_checked_in = False
    tournament.starts_at = tournament.announced_at = time
    tournament.deadline, tournament.no_start, tournament.hurried_by = time + SIGNUP_SECONDS, None, None
    plan_call(tournament, now)


def is_short_delay(tournament: Tournament, time: float) -> bool:
    return (tournament.starts_at or inf) <= time <= (tournament.planned_at or 0) + _SHORT_DELAY


def set_date(tournament: Tournament, moment: datetime, now: float, by: int | None = None) -> None:
    if tournament.local_start is None:
        tournament.has_check_in = True
    tournament.local_start = on_the_clock(moment)
    if moment.timestamp() != tournament.starts_at:
        start_at(tournament, moment.timestamp(), now)
        note_revision(tournament, by, now)


def on_the_clock(moment: datetime) -> str:
    return moment.replace(tzinfo=None).isoformat(timespec="minutes")


def note_revision(tournament: Tournament, by: int | None, now: float, what: Revision = "time") -> None:
    """Those who have signed up have planned for something else."""
    if tournament.entrants:
        tournament.revised_at, tournament.revised_by, tournament.revision = now, by, what


def note_new_terms(tournament: Tournament, by: int, now: float) -> None:
    """Nobody has seen them yet. Without a time, the question whether they are ready tells them."""
    for entrant in tournament.entrants:
        entrant.seen_at = now if entrant.user_id == by else 0
    if tournament.starts_at:
        note_revision(tournament, by, now, "terms")


def revision_matters_until(tournament: Tournament) -> float:
    last = max(tournament.announced_at or 0, tournament.revised_at or 0)
    return last + _GRACE_SECONDS + CALL_SECONDS if tournament.revised_at else 0


def earliest_start(tournament: Tournament, now: float) -> float:
    """The first time that leaves room for a check-in."""
    return max(now, (tournament.called_at or 0) + CALL_SECONDS) + LEAST_CHECK_IN


def plan_call(tournament: Tournament, now: float) -> None:
    starts_at = tournament.starts_at
    if (
        starts_at
        and not tournament.has_called
        and (tournament.has_check_in or starts_at - now >= _LEAST_NOTICE)
    ):
        # Setting the date again and again must not ping people each time.
        tournament.calls_at = max(now, starts_at - CALL_SECONDS, (tournament.called_at or 0) + CALL_SECONDS)
    elif not starts_at or tournament.has_called or starts_at - now <= CALL_SECONDS:
        tournament.calls_at = None


def call(tournament: Tournament, now: float) -> None:
    """Notes that the players are being pinged. If that is late, the start moves so they can check in."""
    if tournament.phase == "signup" and tournament.has_check_in and tournament.starts_at:
        is_late = now > (tournament.calls_at or now) + _LATE
        tournament.starts_at = max(tournament.starts_at, now + (CALL_SECONDS if is_late else LEAST_CHECK_IN))
        # The start is no longer missed if it comes at this new time.
        tournament.announced_at = tournament.starts_at
    tournament.calls_at, tournament.has_called, tournament.called_at = None, True, now
    # This call gives the time too.
    tournament.revised_at = tournament.revised_at if tournament.revision == "terms" else None


def start_in_zone(tournament: Tournament, zone: ZoneInfo, now: float) -> float | None:
    """When a sign-up would start if its local time were kept. None if that is no change, or past."""
    if not (tournament.phase == "signup" and tournament.local_start and tournament.starts_at):
        return None
    time = datetime.fromisoformat(tournament.local_start).replace(tzinfo=zone).timestamp()
    return time if now < time != tournament.announced_at else None


def same_moment(local: str, old: ZoneInfo, new: ZoneInfo) -> str:
    return on_the_clock(datetime.fromisoformat(local).replace(tzinfo=old).astimezone(new))


def is_missed(tournament: Tournament, now: float) -> bool:
    """Whether the bot was away for so long that nobody is waiting for this start any more."""
    announced_at = tournament.announced_at if tournament.phase == "signup" and tournament.starts_at else None
    return announced_at is not None and now > announced_at + _GRACE_SECONDS
