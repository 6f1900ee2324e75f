"""Reading a date and time as people type it."""

import re
from datetime import datetime, timedelta

from cogs.text.catalogue import LANGUAGES

_WEEK = timedelta(days=7)
# What people type and the library cannot read, each with what it can.
_REWRITES = [
    (re.compile(pattern, re.IGNORECASE), replacement)
    for pattern, replacement in (
        (r"^\s*(?:every|each|next|this|jeden|immer|nächsten|kommenden|diesen)\s+", ""),
        (r"(day|tag|mittwoch)(?:s|s?abends?)\b", r"\1"),
        (r"\b(?:(thu)rs?|(tue)s|(wed)s)\b", r"\1\2\3"),
        # Of "7-9pm" and "19-22 Uhr", the start.
        (r"(?<![\d.-])(\d{1,2}(?::\d\d)?)\s*[-–]\s*\d{1,2}(?::\d\d)?\s*(am|pm|uhr)\b", r"\1 \2"),
        # The library takes the number in "20 Uhr" for a day.
        (r"(?<![\d:.])(\d{1,2})\s*(?:uhr|o'clock)\b", r"\1:00"),
    )
]
_DOTTED_DATE = re.compile(r"\d\.\s?\d{1,2}\.")


def read_time(text: str, now: datetime, language: str) -> datetime | None:
    """Slow work. The moment in `now`'s zone, or None unless the text has a time of day."""
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    # Whoever writes 8.1. means the eighth of January, in any language.
    language = "de" if _DOTTED_DATE.search(text) else language
    try:
        found = _read(text, now, language)
        # To the library, a weekday is never today.
        today = _read(text, now - timedelta(days=1), language)
    except (OverflowError, ValueError):
        return None
    return today if found and today and today > now and found - today == _WEEK else found


def _read(text: str, base: datetime, language: str) -> datetime | None:
    # It is loaded only here, since few bots ever need it and it takes memory.
    from dateparser.date import DateDataParser

    parser = DateDataParser(
        languages=list(dict.fromkeys(each.partition("-")[0] for each in (language, *LANGUAGES))),
        use_given_order=True,
        settings={
            "RELATIVE_BASE": base.replace(tzinfo=None),
            "PREFER_DATES_FROM": "future",
            "RETURN_TIME_AS_PERIOD": True,
        },
    )
    found = parser.get_date_data(text)
    if found.date_obj is None or found.period != "time":
        return None
    moment: datetime = found.date_obj.replace(second=0, microsecond=0)
    return moment.astimezone(base.tzinfo) if moment.tzinfo else moment.replace(tzinfo=base.tzinfo)
