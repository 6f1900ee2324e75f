"""Set deals in words: a deal's board, a week's, and one person's grid."""

from collections.abc import Sequence
from datetime import date, timedelta

from cogs.core.runtime import clock
from cogs.core.screens.components import BLUE, Button
from cogs.core.screens.controls import button_id
from cogs.deals.deal import OwnTurn
from cogs.text import names
from cogs.text.catalogue import Words
from games.engine import places_by

DAY_SECONDS = 86_400
# A turn that costs up to this many bullheads gets a yellow square instead of a red one.
_SMALL_LOSS = 4


def today() -> int:
    return int(clock.now() // DAY_SECONDS)


def date_of(words: Words, day: int) -> str:
    return words.date(date(1970, 1, 1) + timedelta(days=day), "medium")


def play_button(words: Words) -> Button:
    return Button(words("button-play"), button_id("daily-play"), BLUE)


def grid_of(turns: Sequence[OwnTurn]) -> str:
    """A square for each turn. It names no card and no row, so it spoils nothing."""
    return "".join(
        "🟥" if each.bullheads > _SMALL_LOSS else "🟨" if each.bullheads else "🟩" for each in turns
    )


def board_lines(board: Sequence[tuple[int, str, int]], size: int, user_id: int | None = None) -> list[str]:
    """The board's first `size` lines, and the line of `user_id` wherever it is."""
    labels = names.told_apart([(name, each) for each, name, _ in board])
    places = places_by([score for *_, score in board])
    return [
        f"**#{places[at]} {names.escaped(labels[at])}** · {score} 🐮"
        for at, (each, _, score) in enumerate(board)
        if at < size or each == user_id
    ]


def week_lines(words: Words, week: Sequence[tuple[int, str, int, int]], size: int, user_id: int) -> list[str]:
    labels = names.told_apart([(name, each) for each, name, *_ in week])
    places = places_by([(-deals, score) for *_, deals, score in week])
    return [
        words("daily-week-line", place=places[at], name=names.escaped(labels[at]), deals=deals, score=score)
        for at, (each, _, deals, score) in enumerate(week)
        if at < size or each == user_id
    ]
