"""The form on which an event's time is picked. Its choices so far are in its ids, as one number."""

from collections.abc import Callable, Sequence
from datetime import date, datetime, timedelta

from cogs.core.errors import Refusal
from cogs.core.runtime import clock
from cogs.core.screens.components import MAX_OPTIONS, Button, Menu, MenuOption, Screen, framed
from cogs.text.catalogue import Words
from cogs.text.lines import countdown, full_date, lines
from data.calendars import Calendar

_FURTHEST = timedelta(days=366)
_USUAL_HOUR = 20
_MINUTES_APART = 5
# The menu of days has two more entries, which turn its pages.
_DAYS_LISTED = MAX_OPTIONS - 2
_STAMP = "%Y%m%d%H%M"


def stamp_of(moment: datetime) -> int:
    return int(moment.strftime(_STAMP))


def picked(calendar: Calendar, stamp: int) -> datetime:
    """The moment that a form's id names, within the days that it offers. With 0, it is the next evening."""
    now = calendar.local(clock.now())
    if not stamp:
        tonight = now.replace(hour=_USUAL_HOUR, minute=0, second=0, microsecond=0)
        return tonight + timedelta(now.hour >= _USUAL_HOUR - 1)
    try:
        moment = datetime.strptime(str(stamp), _STAMP).replace(tzinfo=calendar.zone)
    except ValueError:
        raise Refusal("button-unknown") from None
    return _on(moment, max(now.date(), min(moment.date(), now.date() + _FURTHEST)))


def check(moment: datetime, earliest: float) -> None:
    if moment.timestamp() <= clock.now():
        raise Refusal("time-past")
    if moment.timestamp() < earliest:
        raise Refusal("time-needs-check-in", earliest=f"<t:{int(earliest) + 59}:t>")


def form(
    words: Words,
    calendar: Calendar,
    moment: datetime,
    id_of: Callable[[int], str],
    objection: Refusal | None,
    buttons: list[Button],
) -> Screen:
    today, time = calendar.local(clock.now()).date(), moment.timestamp()

    def menu(number: int, choices: Sequence[tuple[str, datetime]]) -> Menu:
        options = {
            stamp_of(each): MenuOption(label, id_of(stamp_of(each)), selected=each == moment)
            for label, each in choices
        }
        return Menu(words("time-title"), list(options.values()), number)

    hours = [moment.replace(hour=hour) for hour in range(24)]
    minutes = [moment.replace(minute=each) for each in sorted({moment.minute, *range(0, 60, _MINUTES_APART)})]
    zone = words("time-zone", zone=str(calendar.zone), is_set=int(bool(calendar.changes)))
    return framed(
        lines(f"### {words('time-title')}", zone),
        menu(0, [(words.month(day), _on(moment, day)) for day in _months(today, moment.date())]),
        menu(1, [(label, _on(moment, day)) for label, day in _days(words, today, moment.date())]),
        menu(2, [(words.clock(each.time()), each) for each in hours]),
        menu(3, [(words("time-minute", minute=f"{each.minute:02}"), each) for each in minutes]),
        words("time-picked", own=full_date(time), due=countdown(time)),
        f"⚠️ {words(objection.message, **objection.facts)}" if objection else None,
        buttons,
    )


def _on(moment: datetime, day: date) -> datetime:
    return datetime.combine(day, moment.timetz())


def _months(today: date, chosen: date) -> list[date]:
    """The day that each month opens with."""
    days = (today + timedelta(days) for days in range(_FURTHEST.days + 1))
    firsts = [day for day in days if day == today or day.day == 1]
    return [chosen if (day.year, day.month) == (chosen.year, chosen.month) else day for day in firsts]


def _days(words: Words, today: date, chosen: date) -> list[tuple[str, date]]:
    first = max(today, chosen - timedelta(3))
    days = [day for ahead in range(_DAYS_LISTED) if (day := first + timedelta(ahead)) <= today + _FURTHEST]
    earlier = [(words("time-earlier"), max(today, first - timedelta(_DAYS_LISTED - 3)))] * (first > today)
    later = [(words("time-later"), days[-1] + timedelta(1))] * (days[-1] < today + _FURTHEST)
    return [*earlier, *((words.day(day), day) for day in days), *later]
