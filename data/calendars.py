"""A server's calendar: its time zone, and the week and the month that a moment belongs to."""

from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo, reset_tzpath

# Only the tzdata package is read, because a system's zone data can be years old.
reset_tzpath(to=[])

# Each period is a ladder of its own, named by formatting the local time.
PERIODS = {"all": "all", "month": "%Y-%m", "week": "%G-W%V"}
_FIRST_ZONE = "UTC"


class Calendar(NamedTuple):
    # (time, zone) of each change, oldest first. All are kept, so that a rebuild counts games as they were.
    changes: tuple[tuple[float, str], ...] = ()

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.changes[-1][1] if self.changes else _FIRST_ZONE)

    def local(self, time: float) -> datetime:
        return datetime.fromtimestamp(time, self.zone)

    def period_at(self, kind: str, time: float) -> str:
        """A change of zone moves the next midnight, and never reopens a period that is over."""
        zone, reached = _FIRST_ZONE, ""
        for since, following in self.changes:
            if since <= time:
                zone, reached = following, max(reached, _name(kind, since, zone))
        return max(reached, _name(kind, time, zone))


def _name(kind: str, time: float, zone: str) -> str:
    return datetime.fromtimestamp(time, ZoneInfo(zone)).strftime(PERIODS[kind])
