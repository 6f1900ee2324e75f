"""People's names, made safe to show."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from cogs.text.catalogue import Words
from data.models import Seat

_LONGEST = 32
_JOINER = "\u200d"
_BREAK = "\u200b"
# Letters that take up room and show nothing.
_BLANKS = "\u2800\u3164\u115f\u1160\uffa0"
_INVISIBLE = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_COMPUTERS = (
    "Angus", "Dexter", "Galloway", "Hereford", "Jersey", "Limousin", "Pinzgauer", "Salers", "Watussi", "Zebu",
)  # fmt: skip
_MARKUP = re.compile(r"[\\*_~`|<>#\[\]()\-:]|(?<=\d)\.")


def plain(name: str, longest: int = _LONGEST) -> str:
    """One line without control characters, for a label or a terminal."""
    kept = "".join(char for char in name if char == _JOINER or char.isspace() or not _is_control(char))
    line = " ".join(re.sub(f"[{_BLANKS}]", " ", kept).split())[:longest]
    return line if any(unicodedata.category(char)[0] in "LNPS" for char in line) else "?"


@lru_cache(maxsize=8192)
def escaped(name: str) -> str:
    """The name as message text: no markdown, link, emoji code or mention comes of it."""
    text = _MARKUP.sub(r"\\\g<0>", name).replace("@", f"@{_BREAK}").replace("/", f"/{_BREAK}")
    # Else a score that follows could change sides with it.
    return f"\u2068{text}\u2069" if runs_right_to_left(name) else text


def runs_right_to_left(name: str) -> bool:
    return any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in name)


def labels(words: Words, seats: Sequence[Seat]) -> list[str]:
    """Plain names by seat, told apart where two are alike."""
    names = [
        _COMPUTERS[(int(seat.name) - 1) % len(_COMPUTERS)] if seat.level else seat.name for seat in seats
    ]
    names = [name or words("name-forgotten") for name in names]
    seen = [*map(_as_seen, names)]
    return [f"{name} ({at + 1})" if seen.count(seen[at]) > 1 else name for at, name in enumerate(names)]


def told_apart(people: Sequence[tuple[str, int]]) -> list[str]:
    """Of each (name, user id) the name, with the end of the id where two are alike."""
    alike = Counter(_as_seen(name) for name, _ in people)
    return [
        f"{name} (…{user_id % 10_000:04})" if alike[_as_seen(name)] > 1 else name for name, user_id in people
    ]


@lru_cache(maxsize=8192)
def _as_seen(name: str) -> str:
    """Without the characters that show nothing."""
    return " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFKC", name)).split())


def _is_control(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cf", "Cs")
