"""Finding a time zone by its name, its city or its country, in any of the bot's languages."""

import unicodedata
from datetime import UTC, datetime
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global
from babel.dates import get_timezone_location

from cogs.core.runtime import clock
from cogs.text.catalogue import LANGUAGES

# What people call these countries besides their official names.
_EVERYDAY_NAMES = {"US": ("US", "USA"), "GB": ("UK", "England", "Scotland", "Wales", "Großbritannien")}


def zones_like(typed: str) -> list[str]:
    """The zones with a name that has a word beginning with the typed text. Whole names come first."""
    wanted, names = _plain(typed), _names()
    found = [zone for zone in names if any(f" {wanted}" in f" {name}" for name in names[zone])]
    return sorted(found, key=lambda zone: wanted not in names[zone])


def zone_named(typed: str) -> str | None:
    """The zone that the whole of the typed text names, or None if it is unknown or ambiguous."""
    wanted = _plain(typed)
    found = [zone for zone, names in _names().items() if wanted in names]
    # Older names such as US/Eastern are not suggested, but work. Etc/GMT+8 has its sign the wrong way round.
    found = found or [
        zone
        for zone in available_timezones()
        if _plain(zone) == wanted and "/" in zone and "Etc/" not in zone
    ]
    offsets = {tuple(day.utcoffset() for day in _winter_and_summer(zone)) for zone in found}
    return found[0] if len(offsets) == 1 else None


@cache
def _names() -> dict[str, set[str]]:
    """The main zones, which Windows also offers, come first, because Discord shows only 25 suggestions."""
    locales = [Locale.parse(language, sep="-") for language in LANGUAGES]
    main_zones = set(get_global("windows_zone_mapping").values())
    table = files("tzdata").joinpath("zoneinfo/zone.tab").read_text(encoding="utf-8")
    rows = [line.split("\t") for line in table.splitlines() if not line.startswith("#")]
    names = {"UTC": {"utc"}}
    for country, _, zone, *_ in sorted(rows, key=lambda row: row[2] not in main_zones):
        cities = [get_timezone_location(zone, locale, return_city=True) for locale in locales]
        lands = [locale.territories.get(country) for locale in locales]
        short = [day.tzname() for day in _winter_and_summer(zone)]
        known = (zone, zone.rpartition("/")[2], *cities, *lands, *_EVERYDAY_NAMES.get(country, ()), *short)
        names[zone] = {_plain(name) for name in known if name and name[0].isalpha()}
    return names


def _winter_and_summer(zone: str) -> list[datetime]:
    year = datetime.fromtimestamp(clock.now(), UTC).year
    return [datetime(year, month, 15, tzinfo=ZoneInfo(zone)) for month in (1, 7)]


def _plain(name: str) -> str:
    without_accents = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    return without_accents.strip().replace("_", " ").replace("/", " ")
