"""Plain Monte Carlo: play the round out at random, with every card tried on the same deals."""

import numpy as np

from games.nimmt.search.lanes import Bytes, Floats, Lanes, shuffled
from games.nimmt.state import View


def others_cards(view: View, deals: int, rng: np.random.Generator) -> Bytes:
    """What the others might play from here on, as (turn, other, deal)."""
    size = len(view.hand)
    if view.open_hands:
        hands = [hand for seat, hand in enumerate(view.open_hands) if seat != view.seat]
        return np.stack([shuffled(hand, size, deals, rng) for hand in hands], axis=1)
    return shuffled(view.unseen, size * (view.players - 1), deals, rng).reshape(size, -1, deals)


def round_costs(view: View, deals: int, rng: np.random.Generator) -> Floats:
    """As (seat, card): the bullheads to expect after playing each card, with the viewer's own first."""
    size = len(view.hand)
    plays = np.empty((size, view.players, size, deals), np.uint8)
    plays[:, 1:] = others_cards(view, deals, rng)[:, :, None]
    # One random order a deal; the card on trial trades places with whichever came first.
    order = shuffled(view.hand, size, deals, rng)[:, None]
    tried = np.array(view.hand, np.uint8)[:, None]
    plays[:, 0] = order + (order[0] - order) * (order == tried)
    plays[0, 0] = tried
    lanes = Lanes.of([view.rows], view.variant.both_ends).repeated(size * deals)
    taken = lanes.play_out(plays.reshape(size, view.players, -1))
    costs: Floats = taken.reshape(view.players, size, deals).mean(axis=2, dtype=np.float32)
    return costs
