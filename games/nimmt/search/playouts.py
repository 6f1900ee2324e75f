"""Plain Monte Carlo: play the round out at random, with every card tried on the same deals."""

import numpy as np

from games.nimmt.cards import ROWS, cost
from games.nimmt.fan_cards.flip import number_of
from games.nimmt.moves import Move, played
from games.nimmt.search.fan_lanes import coded, coded_flip, lanes_of
from games.nimmt.search.lanes import Bytes, Floats, Lanes, shuffled
from games.nimmt.search.network import net_costs
from games.nimmt.search.opponents import carelessness_by_score
from games.nimmt.state import View

# Play-outs never flip later, so a flip must gain this much now for each turn in which it could still be used.
_FLIP_KEPT = 0.4


def others_cards(view: View, deals: int, rng: np.random.Generator) -> Bytes:
    """What the others might play from here on, as (turn, other, deal)."""
    size = len(view.hand)
    if view.open_hands:
        hands = [hand for seat, hand in enumerate(view.open_hands) if seat != view.seat]
        return np.stack([shuffled(hand, size, deals, rng) for hand in hands], axis=1)
    return shuffled(view.unseen, size * (view.players - 1), deals, rng).reshape(size, -1, deals)


def _trials(view: View, tried: Bytes, deals: int, rng: np.random.Generator) -> Bytes:
    """As (turn, seat, card on trial, deal), with the viewer first: who plays what."""
    size = len(view.hand)
    plays = np.empty((size, view.players, len(tried), deals), np.uint8)
    plays[:, 1:] = others_cards(view, deals, rng)[:, :, None]
    # One random order a deal; the card on trial trades places with whichever came first.
    order = shuffled(view.hand, size, deals, rng)[:, None]
    plays[:, 0] = order + (order[0] - order) * (order == tried)
    plays[0, 0] = tried
    return plays


def round_costs(view: View, deals: int, rng: np.random.Generator) -> Floats:
    """As (seat, card): the bullheads to expect after playing each card, with the viewer's own first."""
    size = len(view.hand)
    plays = _trials(view, np.array(view.hand, np.uint8)[:, None], deals, rng)
    lanes = Lanes.of([view.rows], view.variant.both_ends).repeated(size * deals)
    taken = lanes.play_out(plays.reshape(size, view.players, -1))
    costs: Floats = taken.reshape(view.players, size, deals).mean(axis=2, dtype=np.float32)
    return costs


def best_play(view: View, deals: int, rng: np.random.Generator) -> Move:
    """With a fan card on the table, by that card's rules."""
    size, flips = len(view.hand), view.flippable
    cards = np.array([*view.hand, *flips], np.uint8)[:, None]
    plays = coded(_trials(view, cards, deals, rng))
    plays[0, 0, size:] = np.array([coded_flip(card) for card in flips], np.uint8)[:, None]
    taken = lanes_of([view.row_rule], len(cards) * deals).play_out(plays.reshape(size, view.players, -1))
    costs = _net(view, taken.reshape(view.players, -1, deals).mean(axis=2, dtype=np.float32))
    costs[size:] += _FLIP_KEPT * (size - 1)
    best = int(costs.argmin())
    return played(int(cards[best, 0]), is_flipped=best >= size)


def best_row(view: View, deals: int, rng: np.random.Generator) -> int:
    """With a fan card on the table too."""
    (own_card, own_seat), *waiting = view.unplaced
    tables, costs = [view.row_rule for _ in range(ROWS)], np.zeros((view.players, ROWS), np.float32)
    for row, table in enumerate(tables):
        costs[0, row] = cost(table.take(own_card, row))
        for card, seat in waiting:
            taken = table.place(card, number_of(card, view.flips))
            costs[(seat - own_seat) % view.players, row] = cost(taken)
    if size := len(view.hand):
        own = shuffled(view.hand, size, deals, rng)[:, None]
        plays = np.tile(coded(np.concatenate([own, others_cards(view, deals, rng)], axis=1)), ROWS)
        costs += lanes_of(tables, deals).play_out(plays).reshape(view.players, ROWS, deals).mean(axis=2)
    return int(_net(view, costs).argmin())


def _net(view: View, costs: Floats) -> Floats:
    """From (seat, choice), with the viewer first."""
    return net_costs(np.stack([costs[0], costs[1:].mean(axis=0)]), carelessness_by_score(view))
