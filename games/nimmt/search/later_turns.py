"""What the cards that stay in the hand go on to take, with the network playing every seat."""

import numpy as np
from numpy.typing import NDArray

from games.nimmt.search import network
from games.nimmt.search.features import CARD_SLOTS, Positions
from games.nimmt.search.lanes import Bytes, Lanes
from games.nimmt.search.opponents import Opponents
from games.nimmt.search.playouts import others_cards
from games.nimmt.state import View

# Deals times seats, so that a big table takes no longer.
_HANDS = 1000
_MOST_DEALS = 300


def later_bullheads(view: View, choice: int) -> dict[int, Bytes]:
    """For each card kept after this card or row: what it takes in each deal. All share the deals."""
    if not view.hand:
        return {}
    rng, deals = np.random.default_rng(0), min(_MOST_DEALS, _HANDS // view.players)
    lanes, careless = np.arange(deals), Opponents(view).careless
    own = np.tile(np.array(view.hand, np.uint8)[:, None, None], deals)
    # As (card, seat, deal), with the viewer first.
    hands = np.sort(np.concatenate([own, others_cards(view, deals, rng)], axis=1), axis=0)
    hidden = np.zeros((deals, CARD_SLOTS), bool)
    hidden[:, [*view.unseen, *view.hand]] = True
    rows, taken = _rows_after(view, choice, deals), np.zeros((CARD_SLOTS, deals), np.uint8)
    while size := len(hands):
        picked = _best(rows, hands, hidden, careless)
        at_random = rng.random(picked.shape) < careless
        at_random[0] = False
        picked = np.where(at_random, rng.integers(size, size=picked.shape), picked)
        if size == len(view.hand) and not view.unplaced:
            picked[0] = view.hand.index(choice)
        picks = np.take_along_axis(hands, picked[None], axis=0)[0]
        taken[picks[0], lanes] = rows.turn(picks)[0]
        hidden[lanes, picks] = False
        hands = np.where(np.arange(size - 1)[:, None, None] < picked, hands[:-1], hands[1:])
    return {card: taken[card] for card in view.hand if view.unplaced or card != choice}


def _rows_after(view: View, choice: int, deals: int) -> Lanes:
    rows = list(view.rows)
    if view.unplaced:
        rows[choice] = (view.unplaced[0][0],)
    lanes = Lanes.of([rows], view.variant.both_ends).repeated(deals)
    for card, _ in view.unplaced[1:]:
        lanes.place(np.full(deals, card, np.uint8))
    return lanes


def _best(rows: Lanes, hands: Bytes, hidden: NDArray[np.bool_], careless: float) -> NDArray[np.intp]:
    """As (seat, deal): the place in each hand of the network's pick, on what that seat can see."""
    size, seats, deals = hands.shape
    flat, lanes = hands.reshape(size, -1), np.arange(seats * deals)
    unseen = np.tile(hidden, (seats, 1))
    unseen[lanes, flat] = False
    positions = Positions(rows.repeated(seats), flat, unseen, lanes, seats, careless)
    costs = network.card_costs(network.trained(rows.first is not None), positions)
    best: NDArray[np.intp] = network.net_costs(costs, careless).argmin(axis=0)
    return best.reshape(seats, deals)
