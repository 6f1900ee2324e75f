"""People's names, made safe to show."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from cogs.text.catalogue import Words
from data.models import Seat

_LONGEST = 32
_JOINER = "\u200d"
_BREAK = "\u200b"
_MARKUP = re.compile(r"[\\*_~`|<>#\[\]()\-:]|(?<=\d)\.")


def plain(name: str, longest: int = _LONGEST) -> str:
    """One line without control characters, for a label or a terminal."""
    kept = "".join(char for char in name if char == _JOINER or char.isspace() or not _is_control(char))
    return " ".join(kept.split())[:longest] or "?"


@lru_cache(maxsize=8192)
def escaped(name: str) -> str:
    """The name as message text: no markdown, link, emoji code or mention comes of it."""
    return _MARKUP.sub(r"\\\g<0>", name).replace("@", f"@{_BREAK}").replace("/", f"/{_BREAK}")


def labels(words: Words, seats: Sequence[Seat]) -> list[str]:
    """Plain names by seat, told apart where two are alike."""
    names = [words("name-computer", number=seat.name) if seat.level else seat.name for seat in seats]
    names = [name or words("name-forgotten") for name in names]
    return [f"{name} ({at + 1})" if names.count(name) > 1 else name for at, name in enumerate(names)]


def told_apart(people: Sequence[tuple[str, int]]) -> list[str]:
    """Of each (name, user id) the name, with the end of the id where two are alike."""
    all_names = [name for name, _ in people]
    return [
        f"{name} (…{user_id % 10_000:04})" if all_names.count(name) > 1 else name for name, user_id in people
    ]


def _is_control(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cf", "Cs")
