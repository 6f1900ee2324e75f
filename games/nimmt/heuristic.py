"""Rules of thumb: what a card is likely to cost this turn. No search."""

from math import comb

from games.nimmt.cards import cost
from games.nimmt.fan_cards.flip import swapped, worth_flipping
from games.nimmt.state import View

_AVERAGE_CARD = 171 / 104


def risks(view: View) -> dict[int, float]:
    """The bullheads each card may take, if the others play unseen cards at random."""
    unseen = view.unseen
    return {card: _risk(view, card, unseen) for card in view.hand}


def flip_risks(view: View) -> dict[int, float]:
    """The same, for each card that the seat could flip."""
    cards = worth_flipping(view.hand) if view.may_flip(view.seat) else []
    return {card: _risk(view, swapped(card), view.unseen) for card in cards}


def _risk(view: View, card: int, unseen: list[int]) -> float:
    others, row_rule = view.players - 1, view.row_rule
    end = row_rule.end_for(card)
    if end is None:
        # Somebody with a lower card may take a row first and make room.
        lower = sum(other < card for other in unseen) / len(unseen)
        return cost(view.rows[row_rule.cheapest_row()]) * (0.3 + 0.7 * (1 - lower) ** others)
    row = view.rows[end.row]
    between = 0 if end.left else sum(row[-1] < other < card for other in unseen) / len(unseen)
    room = row_rule.room(end.row)
    if room and view.marks and (set_off := row_rule.place(card)):
        # It fits, but sends the marker to a row that it must then take.
        return cost(set_off)
    if room > others:
        return between / 10
    fills_up = comb(others, room) * between**room * (1 - between) ** (others - room)
    return fills_up * (cost(row) + room * _AVERAGE_CARD) + between / 10
