"""A tournament's dates: its start and check-in, a league's weeks, and the next evening of a series."""

from datetime import datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from data.tournament import Tournament

SIGNUP_SECONDS = 7 * 24 * 3600
CALL_SECONDS = 15 * 60
# However late a check-in begins or is interrupted, people get this long.
LEAST_CHECK_IN = 5 * 60
# A series ends after this many evenings in a row to which too few people came.
MOST_EMPTY_EVENINGS = 4
# A start that is nearer than this needs no reminder.
_LEAST_NOTICE = 30 * 60
# After an outage, a tournament still starts if it is no more than this late.
_GRACE_SECONDS = 30 * 60
_LATE = 60


def start_at(tournament: Tournament, time: float, now: float) -> None:
    tournament.starts_at = tournament.announced_at = time
    tournament.deadline, tournament.no_start = time + SIGNUP_SECONDS, None
    tournament.has_called, tournament.told_at = False, now
    for entrant in tournament.entrants:
        entrant.has_checked_in = False
    plan_call(tournament, now)


def set_date(tournament: Tournament, moment: datetime, now: float) -> None:
    if tournament.local_start is None:
        tournament.has_check_in = True
    tournament.local_start = moment.replace(tzinfo=None).isoformat(timespec="minutes")
    if moment.timestamp() != tournament.starts_at:
        start_at(tournament, moment.timestamp(), now)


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


def move_to_zone(tournament: Tournament, zone: ZoneInfo, now: float) -> None:
    """Keeps a sign-up's local start time when the zone changes, unless that time would then be past."""
    if tournament.phase == "signup" and tournament.local_start and tournament.starts_at:
        time = datetime.fromisoformat(tournament.local_start).replace(tzinfo=zone).timestamp()
        if now < time != tournament.announced_at:
            start_at(tournament, time, now)


def is_missed(tournament: Tournament, now: float) -> bool:
    """Whether the bot was away for so long that nobody is waiting for this start any more."""
    announced_at = tournament.announced_at if tournament.phase == "signup" and tournament.starts_at else None
    return announced_at is not None and now > announced_at + _GRACE_SECONDS


def same_time_after(local_start: str, zone: ZoneInfo, time: float) -> datetime:
    """The first moment after `time` with the weekday and local time of `local_start`, a week on or more."""
    first = datetime.fromisoformat(local_start).replace(tzinfo=zone)
    return next(moment for weeks in count(1) if (moment := first + timedelta(weeks=weeks)).timestamp() > time)


def next_evening(tournament: Tournament, next_id: int, zone: ZoneInfo, now: float) -> Tournament:
    """Next week's tournament. Its sign-up starts empty, so that only those who join again are pinged."""
    following = Tournament(
        id=next_id,
        guild_id=tournament.guild_id,
        channel_id=tournament.channel_id,
        organiser_id=tournament.organiser_id,
        locale=tournament.locale,
        game=tournament.game,
        games=tournament.games,
        seats=tournament.seats,
        timer=tournament.timer,
        length=tournament.length,
        name=tournament.name,
        rated=tournament.rated,
        chosen=tournament.chosen,
        has_check_in=tournament.has_check_in,
        is_league=tournament.is_league,
        repeats=True,
        series_id=tournament.series_id,
        is_official=tournament.is_official,
        empty_evenings=0 if tournament.rounds else tournament.empty_evenings,
    )
    moment = same_time_after(tournament.local_start or "", zone, now)
    following.local_start = moment.replace(tzinfo=None).isoformat(timespec="minutes")
    start_at(following, moment.timestamp(), now)
    return following
