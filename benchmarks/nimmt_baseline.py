"""The baseline: flat Monte Carlo, the method of `mcs` in ThingsAI-io/6-nimmt-agent.

Each card or row gets 100 random play-outs of the round, on deals of its own. Fewest own bullheads wins.
"""

import numpy as np

from games.nimmt.cards import ROWS, cost
from games.nimmt.moves import Move
from games.nimmt.search.lanes import Bytes, Lanes, shuffled
from games.nimmt.search.playouts import others_cards
from games.nimmt.state import View

PLAYOUTS = 100


def choose(view: View, rng: np.random.Generator) -> Move:
    both_ends = view.variant.both_ends
    if view.unplaced:
        if not view.hand:
            return {"take": view.row_rule.cheapest_row()}
        tables = [[*view.rows[:row], view.unplaced[0][:1], *view.rows[row + 1 :]] for row in range(ROWS)]
        own = shuffled(view.hand, len(view.hand), ROWS * PLAYOUTS, rng)
        costs = _mean_costs(view, Lanes.of(list(tables), both_ends).repeated(PLAYOUTS), own, rng)
        return {"take": int((costs + [cost(row) for row in view.rows]).argmin())}
    size = len(view.hand)
    if size == 1:
        return {"play": view.hand[0]}
    own, tried = (
        shuffled(view.hand, size, size * PLAYOUTS, rng),
        np.tile(np.array(view.hand, np.uint8), PLAYOUTS),
    )
    own = np.where(own == tried, own[0], own)
    own[0] = tried
    costs = _mean_costs(view, Lanes.of([view.rows], both_ends).repeated(size * PLAYOUTS), own, rng)
    return {"play": view.hand[costs.argmin()]}


def _mean_costs(view: View, lanes: Lanes, own: Bytes, rng: np.random.Generator) -> np.ndarray:
    plays = np.concatenate([own[:, None], others_cards(view, own.shape[1], rng)], axis=1)
    means: np.ndarray = lanes.play_out(plays)[0].reshape(PLAYOUTS, -1).mean(axis=0)
    return means
