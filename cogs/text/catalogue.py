"""The message catalogue: one Fluent file a language."""

from collections.abc import Iterable
from datetime import date, datetime, time
from functools import cache, cached_property, lru_cache
from pathlib import Path

import discord
from babel.dates import format_date, format_skeleton, format_time
from babel.lists import format_list
from babel.numbers import get_decimal_symbol
from babel.units import format_unit
from discord import app_commands
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

FALLBACK = "en"
_FOLDER = Path(__file__).with_name("locales")
_folders = [_FOLDER]
# Each unit's seconds, and the shortest time that is told in it: people say 24 hours and 60 seconds.
_UNITS = {"day": (86_400, 172_800), "hour": (3600, 3600), "minute": (60, 120), "second": (1, 0)}
LANGUAGES = sorted(path.stem for path in _FOLDER.glob("*.ftl"))


class Words:
    """One language's messages: `words("lobby-full", seats=10)`."""

    def __init__(self, locale: str = FALLBACK) -> None:
        self.language = _language_of(locale) or FALLBACK
        self._locale = self.language.replace("-", "_")

    def __call__(self, message: str, /, **facts: str | int | float) -> str:
        return _formatted(self.language, message, **facts)

    def listed(self, items: Iterable[str]) -> str:
        # Like the catalogue, British English has no comma before "and".
        return format_list(list(items), locale="en_GB" if self.language == "en" else self._locale)

    @cached_property
    def decimal_sign(self) -> str:
        return get_decimal_symbol(self._locale)

    def month(self, day: date) -> str:
        return format_skeleton("yMMMM", day, locale=self._locale)

    def day(self, day: date) -> str:
        return format_skeleton("MMMEd", day, locale=self._locale)

    def clock(self, moment: time) -> str:
        return format_time(moment, "short", locale=self._locale)

    def date(self, day: date, form: str) -> str:
        return format_date(day, form, locale=self._locale)

    def moment(self, moment: datetime) -> str:
        """With the weekday and the zone."""
        return f"{self.date(moment, 'full')}, {self.clock(moment.time())} ({moment.tzinfo})"

    def roughly(self, seconds: float) -> str:
        step = next((unit for unit in (86_400, 3600, 300) if seconds > 2 * unit), 60)
        return self.duration(max(1, round(seconds / step)) * step)

    def duration(self, seconds: int) -> str:
        """In the largest unit that is exact."""
        exact = (unit for unit, (size, least) in _UNITS.items() if seconds >= least and seconds % size == 0)
        unit = next(exact, "second")
        return format_unit(seconds // _UNITS[unit][0], f"duration-{unit}", locale=self._locale)


def add_folder(folder: Path) -> None:
    """Let a game bring catalogue files of its own."""
    if folder not in _folders:
        _folders.append(folder)
        _bundle.cache_clear()


def described(message: str) -> app_commands.locale_str:
    """A command's, option's or choice's text, for Discord to show in each member's language."""
    return app_commands.locale_str(Words()(message), id=message)


def choices(prefix: str, values: Iterable[str]) -> list[app_commands.Choice[str]]:
    return [
        app_commands.Choice(name=described(f"{prefix}-{value.replace('+', '-')}"), value=value)
        for value in values
    ]


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        if "id" not in string.extras or _language_of(locale.value) in (None, FALLBACK):
            return None
        return Words(locale.value)(string.extras["id"])


@lru_cache(maxsize=256)
def _language_of(locale: str) -> str | None:
    return next((name for name in (locale, locale.partition("-")[0]) if name in LANGUAGES), None)


@cache
def _bundle(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)
    for folder in _folders:
        path = folder / f"{language}.ftl"
        if path.exists():
            bundle.add_resource(FluentParser(with_spans=False).parse(path.read_text(encoding="utf-8")))
    return bundle


# A table and its hands tell the same lines within a moment of each other.
@lru_cache(maxsize=8192, typed=True)
def _formatted(language: str, message: str, /, **facts: str | float) -> str:
    bundle = _bundle(language if _bundle(language).has_message(message) else FALLBACK)
    pattern = bundle.get_message(message).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, facts)
    if errors:
        raise ValueError(f"message {message} in {language}: {errors[0]}")
    return str(text)
