"""Reading a date and time as people type it."""

import re
from datetime import datetime, timedelta

from cogs.text.catalogue import LANGUAGES

_WEEK = timedelta(days=7)
# The library takes the number in "20 Uhr" for a day, and knows no "every".
_WHOLE_HOUR = re.compile(r"(?<![\d:.])(\d{1,2})\s*(?:uhr|o'clock)\b", re.IGNORECASE)
_EVERY = re.compile(r"^\s*(?:every|each|jeden)\s+", re.IGNORECASE)
_DOTTED_DATE = re.compile(r"\d\.\s?\d{1,2}\.")


def read_time(text: str, now: datetime, language: str) -> datetime | None:
    """Slow work. The moment in `now`'s zone, or None unless the text has a time of day."""
    text = _WHOLE_HOUR.sub(r"\1:00", _EVERY.sub("", text))
    # Whoever writes 8.1. means the eighth of January, in any language.
    language = "de" if _DOTTED_DATE.search(text) else language
    found = _read(text, now, language)
    # To the library, a weekday is never today.
    today = _read(text, now - timedelta(days=1), language)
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
