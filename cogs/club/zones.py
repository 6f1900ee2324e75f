"""Finding a time zone by what people call it: its name, a place in it, or its offset."""

import re
import unicodedata
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from cogs.club.places import PLACES
from cogs.core.runtime import clock
from cogs.text.catalogue import LANGUAGES

_OFFSET = re.compile(r"(?:utc|gmt)?\s*([+-])\s*(\d{1,2})(?::?(\d\d))?")
# It stands beside most names of zones, and people leave it out.
_WORD_FOR_TIME = re.compile(r" (time|zeit)$")


def zones_like(typed: str) -> list[str]:
    """The zones with a name that has a word beginning with the typed text. Whole names come first."""
    wanted, names = _plain(typed.replace("−", "-")), _names()
    if offset := _OFFSET.fullmatch(wanted):
        ahead = int(f"{offset[1]}1") * timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        now = datetime.fromtimestamp(clock.now(), UTC)
        # Some mean their offset now, and some the one without summer time.
        return [
            zone
            for zone in names
            if ahead in (now.astimezone(ZoneInfo(zone)).utcoffset(), min(_offsets(zone)))
        ]
    # In "Paris, France", the place says enough.
    wanted = wanted.partition(",")[0]
    found = [zone for zone in names if any(f" {wanted}" in f" {name}" for name in names[zone])]
    return sorted(found, key=lambda zone: wanted not in names[zone])


def zone_named(typed: str) -> str | None:
    """The zone that the whole of the typed text names, or None if it is unknown or ambiguous."""
    wanted, parts = _plain(typed), {_plain(part) for part in typed.split(",")}
    found = [zone for zone, names in _names().items() if wanted in names or parts <= names]
    # Older names such as US/Eastern are not suggested, but work. Etc/GMT+8 has its sign the wrong way round.
    found = found or [
        zone
        for zone in available_timezones()
        if _plain(zone) == wanted and "/" in zone and "Etc/" not in zone
    ]
    return found[0] if len(set(map(_offsets, found))) == 1 else None


@cache
def _names() -> dict[str, set[str]]:
    """Discord shows only 25 suggestions, so the zones that most people mean come first."""
    locales = [Locale.parse(language, sep="-") for language in LANGUAGES]
    main_zones = [*PLACES, *get_global("windows_zone_mapping").values()]
    table = files("tzdata").joinpath("zoneinfo/zone.tab").read_text(encoding="utf-8")
    rows = [line.split("\t") for line in table.splitlines() if not line.startswith("#")]
    names = {"UTC": {"utc"}}
    for country, _, zone, *_ in sorted(rows, key=lambda row: [*main_zones, row[2]].index(row[2])):
        known = [zone, zone.rpartition("/")[2], *PLACES.get(zone, "").split(", ")]
        known += [day.tzname() or "" for day in _winter_and_summer(zone)]
        for locale in locales:
            known += [
                locale.time_zones.get(get_global("zone_aliases").get(zone, zone), {}).get("city", ""),
                locale.territories.get(country, ""),
            ]
            known += _names_of_the_clock(zone, locale)
        names[zone] = {_plain(name) for name in known if name[:1].isalpha()}
    return names


def _names_of_the_clock(zone: str, locale: Locale) -> Iterator[str]:
    """Such as Pacific Time, PT and MEZ."""
    for by_season in locale.meta_zones.get(get_global("meta_zones").get(zone), {}).values():
        yield from by_season.values()


def _offsets(zone: str) -> tuple[timedelta, ...]:
    return tuple(day.utcoffset() or timedelta() for day in _winter_and_summer(zone))


def _winter_and_summer(zone: str) -> list[datetime]:
    year = datetime.fromtimestamp(clock.now(), UTC).year
    return [datetime(year, month, 15, tzinfo=ZoneInfo(zone)) for month in (1, 7)]


def _plain(name: str) -> str:
    without_accents = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    return _WORD_FOR_TIME.sub("", without_accents.strip().replace("_", " ").replace("/", " "))
