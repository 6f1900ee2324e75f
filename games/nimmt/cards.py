"""Cards, bullheads, and the ends of rows."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

HIGHEST_CARD = 104
HAND_SIZE = 10
ROWS = 4
ROW_LIMIT = 5

Rows = Sequence[Sequence[int]]


def bullheads(card: int) -> int:
    if card == 55:
        return 7
    if card % 11 == 0:
        return 5
    if card % 10 == 0:
        return 3
    return 2 if card % 5 == 0 else 1


def cost(cards: Iterable[int]) -> int:
    return sum(map(bullheads, cards))


class End(NamedTuple):
    """The end of a row that a card goes to. Ends sort by preference: nearest first, then right."""

    distance: int
    left: bool
    row: int


def ends_for(card: int, rows: Rows, both_ends: bool) -> list[End]:
    ends = [End(card - row[-1], False, index) for index, row in enumerate(rows) if card > row[-1]]
    if both_ends:
        ends += [End(row[0] - card, True, index) for index, row in enumerate(rows) if card < row[0]]
    return ends
