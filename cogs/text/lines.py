"""Putting a message's text together, within Discord's limits."""

from collections.abc import Sequence

MAX_TEXT = 4000


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def at_most(count: int, items: Sequence[str]) -> list[str]:
    return [*items[:count], "…"] if len(items) > count else list(items)


def countdown(time: float) -> str:
    return f"<t:{int(time)}:R>"


def full_date(time: float | None) -> str:
    return f"<t:{int(time or 0)}:F>"


def length(text: str) -> int:
    """The length as Discord counts it, where an emoji may count as two."""
    return len(text.encode("utf-16-le")) // 2


def pages_from_the_end(story: Sequence[str], room: int) -> list[str]:
    """The first page has the newest lines. One that is not the beginning says so."""
    pages: list[list[str]] = [[]]
    left = room
    for line in reversed(story):
        if left - length(line) - 1 < 2:
            pages[-1].append("…")
            pages.append([])
            left = room
        pages[-1].append(line)
        left -= length(line) + 1
    return ["\n".join(reversed(page)) for page in pages]
