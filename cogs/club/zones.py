"""Finding a time zone by its name, its city or its country, in any of the bot's languages."""

import unicodedata
from functools import cache
from zoneinfo import available_timezones

from babel import Locale
from babel.core import get_global
from babel.dates import get_timezone_location

from cogs.text.catalogue import LANGUAGES


def zones_like(typed: str) -> list[str]:
    """The zones whose name, city or country has a word that begins with the typed text."""
    wanted = _plain(typed)
    return [zone for zone, names in _names().items() if any(f" {wanted}" in f" {name}" for name in names)]


def zone_named(typed: str) -> str | None:
    """The zone that the typed text names, or None if it is unknown or ambiguous."""
    found, wanted = zones_like(typed), _plain(typed)
    exact = [zone for zone in found if wanted in (_plain(zone), _plain(zone.rpartition("/")[2]))]
    return (exact or found)[0] if exact or len(found) == 1 else None


@cache
def _names() -> dict[str, set[str]]:
    locales = [Locale.parse(language, sep="-") for language in LANGUAGES]
    countries, aliases = get_global("zone_territories"), get_global("zone_aliases")
    names = {}
    # Names such as Etc/GMT+8 have their sign the wrong way round, and know no daylight saving.
    for zone in sorted(available_timezones()):
        if zone == "UTC" or ("/" in zone and "Etc/" not in zone):
            country = countries.get(aliases.get(zone, zone))
            cities = [get_timezone_location(zone, locale, return_city=True) for locale in locales]
            lands = [locale.territories.get(country, "") for locale in locales]
            names[zone] = {_plain(name) for name in (zone, *cities, *lands) if name}
    return names


def _plain(name: str) -> str:
    without_accents = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return without_accents.strip().lower().replace("_", " ").replace("/", " ")
