"""Choosing with a fan card on the table: the round is played out at random, by that card's rules."""

import numpy as np

from games.nimmt.cards import ROWS, cost
from games.nimmt.fan_cards.flip import number_of, worth_flipping
from games.nimmt.moves import Move, played
from games.nimmt.search.fan_lanes import coded, coded_flip, lanes_of
from games.nimmt.search.lanes import Floats, shuffled
from games.nimmt.search.network import net_costs
from games.nimmt.search.opponents import carelessness_by_score
from games.nimmt.search.playouts import others_cards
from games.nimmt.state import View

# Play-outs never flip later, so a flip must gain this much now for each turn in which it could still be used.
_FLIP_KEPT = 0.4


def best_play(view: View, deals: int, rng: np.random.Generator) -> Move:
    size = len(view.hand)
    flips = worth_flipping(view.hand) if view.may_flip(view.seat) else []
    cards = np.array([*view.hand, *flips], np.uint8)[:, None]
    plays = np.empty((size, view.players, len(cards), deals), np.uint8)
    plays[:, 1:] = coded(others_cards(view, deals, rng))[:, :, None]
    # One random order a deal; the card on trial trades places with whichever came first.
    order = shuffled(view.hand, size, deals, rng)[:, None]
    plays[:, 0] = coded(order + (order[0] - order) * (order == cards))
    plays[0, 0] = coded(cards)
    plays[0, 0, size:] = np.array([coded_flip(card) for card in flips], np.uint8)[:, None]
    taken = lanes_of([view.row_rule], len(cards) * deals).play_out(plays.reshape(size, view.players, -1))
    costs = _net(view, taken.reshape(view.players, -1, deals).mean(axis=2, dtype=np.float32))
    costs[size:] += _FLIP_KEPT * (size - 1)
    best = int(costs.argmin())
    return played(int(cards[best, 0]), is_flipped=best >= size)


def best_row(view: View, deals: int, rng: np.random.Generator) -> int:
    (own_card, own_seat), *waiting = view.unplaced
    tables, costs = [view.row_rule for _ in range(ROWS)], np.zeros((view.players, ROWS), np.float32)
    for row, table in enumerate(tables):
        costs[0, row] = cost(table.take(own_card, row))
        for card, seat in waiting:
            costs[(seat - own_seat) % view.players, row] = cost(
                table.place(card, number_of(card, view.flips))
            )
    if size := len(view.hand):
        own = shuffled(view.hand, size, deals, rng)[:, None]
        plays = np.tile(coded(np.concatenate([own, others_cards(view, deals, rng)], axis=1)), ROWS)
        costs += lanes_of(tables, deals).play_out(plays).reshape(view.players, ROWS, deals).mean(axis=2)
    return int(_net(view, costs).argmin())


def _net(view: View, costs: Floats) -> Floats:
    """From (seat, choice), with the viewer first."""
    return net_costs(np.stack([costs[0], costs[1:].mean(axis=0)]), carelessness_by_score(view))
