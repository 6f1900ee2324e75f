"""Rules of thumb: what a card is likely to cost this turn. No search."""

from math import comb

from games.nimmt.cards import cost
from games.nimmt.state import View

_AVERAGE_CARD = 171 / 104


def risks(view: View) -> dict[int, float]:
    """The bullheads each card may take, if the others play unseen cards at random."""
    unseen = view.unseen
    return {card: _risk(view, card, unseen) for card in view.hand}


def _risk(view: View, card: int, unseen: list[int]) -> float:
    others, placing = view.players - 1, view.placing
    end = placing.end_for(card)
    if end is None:
        # Somebody with a lower card may take a row first and make room.
        lower = sum(other < card for other in unseen) / len(unseen)
        return cost(view.rows[placing.cheapest_row()]) * (0.3 + 0.7 * (1 - lower) ** others)
    row = view.rows[end.row]
    between = 0 if end.left else sum(row[-1] < other < card for other in unseen) / len(unseen)
    room = placing.room(end.row)
    if room > others:
        return between / 10
    fills_up = comb(others, room) * between**room * (1 - between) ** (others - room)
    return fills_up * (cost(row) + room * _AVERAGE_CARD) + between / 10
