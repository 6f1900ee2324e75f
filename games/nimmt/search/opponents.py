"""What the others are likely to pick, and how carefully they have been picking."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from games.nimmt.search import network
from games.nimmt.search.features import CARD_SLOTS, Positions
from games.nimmt.search.lanes import Bytes, Floats, Lanes, shuffled
from games.nimmt.state import PastTurn, Variant, View

# By how many bullheads a careful player misjudges a card.
_SLIP = 0.6
_CAREFUL = 0.1
# Shares of random picks that a table may have, and how likely each is before any evidence.
_CARELESS = np.array([_CAREFUL, 0.4, 0.7, 1.0])
_PRIOR = np.array([0.5, 0.15, 0.1, 0.25])
_CARDS_FOR_A_PAST_TURN = 600


def pick_odds(rows: Lanes, hands: Bytes, hidden: NDArray[np.bool_], players: int) -> Floats:
    """As (card, hand): how a careful player picks. `hidden` marks every card that is not public."""
    lanes = np.arange(hands.shape[1])
    unseen = np.tile(hidden, (len(lanes), 1))
    unseen[lanes, hands] = False
    positions = Positions(rows.repeated(len(lanes)), hands, unseen, lanes, players, _CAREFUL)
    costs = network.net_costs(
        network.card_costs(network.trained(rows.first is not None), positions), _CAREFUL
    )
    liking = np.exp((costs.min(axis=0) - costs) / _SLIP)
    odds: Floats = liking / liking.sum(axis=0)
    return odds


def appeal(
    rows: Lanes,
    cards: list[int],
    hidden: NDArray[np.bool_],
    size: int,
    players: int,
    budget: int,
    rng: np.random.Generator,
) -> NDArray[np.float64]:
    """By card number: how much likelier a careful holder is to pick it than a random one."""
    hands = np.sort(shuffled(cards, size, max(len(cards), budget) // size, rng), axis=0)
    picked = np.bincount(hands.ravel(), pick_odds(rows, hands, hidden, players).ravel(), CARD_SLOTS)
    held = np.bincount(hands.ravel(), minlength=CARD_SLOTS)
    ratios: NDArray[np.float64] = (size * picked + 0.3) / (held + 0.3)
    return ratios


def carelessness(view: View, look_back: bool) -> float:
    """The share of the others' picks to treat as random."""
    seat = view.seat or 0
    if not (view.past_turns and look_back):
        # Without their picks, there is only how many more bullheads they have taken.
        others = (sum(view.scores) - view.scores[seat]) / (view.players - 1)
        lead = (others - view.scores[seat]) / (others + 20)
        return min(1.0, max(float(_PRIOR @ _CARELESS), 2.5 * lead - 0.1))
    ratios = np.concatenate([np.delete(_appeal_of_picks(turn, view.variant), seat) for turn in view.past])
    belief = _PRIOR * (np.outer(1 - _CARELESS, ratios) + _CARELESS[:, None]).prod(axis=1)
    return float(belief @ _CARELESS / belief.sum())


@lru_cache(maxsize=2048)
def _appeal_of_picks(turn: PastTurn, variant: Variant) -> NDArray[np.float64]:
    players = len(turn.picks)
    hidden = np.zeros((1, CARD_SLOTS), bool)
    hidden[0, 1 : variant.highest_card(players) + 1] = True
    hidden[0, [card for row in turn.rows for card in row]] = False
    rows, cards = Lanes.of([turn.rows], variant.both_ends), np.flatnonzero(hidden).tolist()
    rng = np.random.default_rng(turn.picks)
    return appeal(rows, cards, hidden, turn.hand_size, players, _CARDS_FOR_A_PAST_TURN, rng)[list(turn.picks)]
