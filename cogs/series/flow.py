"""The rules of a series: when its evenings are, who is signed up for them, and when it ends."""

from collections.abc import Container
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from cogs.core.runtime import clock
from cogs.tournaments import schedule
from data.documents import new_id
from data.series import MOST_EMPTY_EVENINGS, Regular, Series
from data.stores.tournaments import Scored
from data.tournament import Entrant, Tournament

# A regular lapses after so many evenings in a row whose call they did not answer.
MOST_SILENCES = 3
# The next sign-up opens this long before its time even if the last evening is still being played.
LEAST_NOTICE = 24 * 3600
WEEK = timedelta(weeks=1)


def first_of(evening: Tournament) -> Series:
    return Series(evening.id, evening.guild_id, evening.local_start, evening.id, (evening.id,))


def next_slot(slot: str, zone: ZoneInfo, after: float = 0) -> datetime:
    """The first moment after that time with the slot's weekday and local time, a week on or more."""
    first = datetime.fromisoformat(slot).replace(tzinfo=zone)
    return next(moment for weeks in count(1) if (moment := first + weeks * WEEK).timestamp() > after)


def plan_evening(series: Series, zone: ZoneInfo, now: float) -> None:
    series.slot = schedule.on_the_clock(next_slot(series.slot or "", zone, now))
    series.open_ids += (max(new_id(clock.now()), series.latest_id + 1),)


def next_evening(
    series: Series, latest: Tournament, zone: ZoneInfo, now: float, shut_out: Container[int]
) -> Tournament:
    """The evening that was planned last."""
    evening = Tournament(
        id=series.open_ids[-1],
        guild_id=latest.guild_id,
        channel_id=latest.channel_id,
        organiser_id=latest.organiser_id,
        locale=latest.locale,
        terms=replace(latest.terms, games=series.games or latest.terms.games, options={}),
        name=latest.name,
        series_id=series.id,
        is_official=latest.is_official,
        local_start=series.slot,
        entrants=[
            Entrant(user_id, name, locale, is_presumed=True)
            for user_id, name, locale, _ in series.regulars
            if user_id not in shut_out and not _is_kicked(latest, user_id)
        ],
    )
    start = datetime.fromisoformat(series.slot or "").replace(tzinfo=zone)
    schedule.start_at(evening, start.timestamp(), now)
    return evening


def count_evening(series: Series, scored: Scored) -> None:
    """Takes note of an evening that is over."""
    evening = scored.tournament
    series.open_ids = tuple(each for each in series.open_ids if each != evening.id)
    series.held += evening.phase == "finished"
    series.moved_by = None if evening.phase == "finished" else series.moved_by
    # Or whoever leads could starve the series by moving its evenings.
    is_empty = evening.no_start == "too-few" and evening.local_start == series.slot
    series.empty_evenings = 0 if evening.games else series.empty_evenings + is_empty
    series.is_ending |= evening.ends_series or series.empty_evenings >= MOST_EMPTY_EVENINGS or not series.slot
    series.regulars = tuple(filter(None, (_after(each, scored) for each in series.regulars)))


def _after(regular: Regular, scored: Scored) -> Regular | None:
    """None if they are no regular any more."""
    evening = scored.tournament
    if (number := evening.number_of(regular.user_id)) is None:
        return regular
    entrant = evening.entrants[number]
    has_played = any(line.entrant == number and line.place for line in scored.standings)
    was_called = bool(evening.games) or evening.no_start == "too-few"
    silences = regular.silences + was_called if entrant.is_presumed and not has_played else 0
    if silences >= MOST_SILENCES or entrant.is_kicked:
        return None
    return regular._replace(name=entrant.name, silences=silences)


def _is_kicked(evening: Tournament, user_id: int) -> bool:
    return any(each.is_kicked and each.user_id == user_id for each in evening.entrants)
