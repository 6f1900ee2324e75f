"""How a careful player picks in one turn, from what everybody can see."""

from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from games.nimmt.search import network
from games.nimmt.search.features import CARD_SLOTS, Positions
from games.nimmt.search.lanes import Bytes, Floats, Lanes, shuffled

_IMAGINED_DEALS = 24
# Fitted to the picks of self-play. A card's appeal depends on the rest of the hand, which these blur over.
_BLUR_TO_PREDICT = 1.5
_RIVAL_WEIGHT = 1.6
_BLUR_TO_INFER = 0.76
_KEPT_ANYWAY = 0.1


class Situation(NamedTuple):
    rows: tuple[tuple[int, ...], ...]
    # Every card that had not been shown, ascending.
    hidden: bytes
    hand_size: int
    players: int
    both_ends: bool

    def costs(self, hands: Bytes) -> Floats:
        """As (card, hand): what each card of these ascending hands costs its holder."""
        lanes = np.arange(hands.shape[1])
        unseen = np.zeros((len(lanes), CARD_SLOTS), bool)
        unseen[:, list(self.hidden)] = True
        unseen[lanes, hands] = False
        rows = Lanes.of([self.rows], self.both_ends).repeated(len(lanes))
        positions = Positions(rows, hands, unseen, lanes, self.players, 0)
        return network.net_costs(network.card_costs(network.trained(self.both_ends), positions), 0)


class Habits:
    """Its arrays are by card number."""

    def __init__(self, turn: Situation) -> None:
        size, cards = turn.hand_size, list(turn.hidden)
        self._size = size
        # Seeded by the turn, so that an answer never depends on what was cached.
        deals = shuffled(cards, len(cards) // size * size, _IMAGINED_DEALS, np.random.default_rng(cards))
        hands = np.sort(deals.T.reshape(-1, size).T, axis=0)
        costs = turn.costs(hands)
        behind = (costs - costs.mean(axis=0)) * size / max(1, size - 1)
        held = np.bincount(hands.ravel(), minlength=CARD_SLOTS)
        self._behind = (np.bincount(hands.ravel(), behind.ravel(), CARD_SLOTS) / held.clip(1)).astype("f")
        self._shares = np.zeros(CARD_SLOTS, np.float32)
        self._shares[cards] = 1 / len(cards)
        # How much likelier a careful player is to pick a card than a random one.
        self.appeal = self.pick_odds(self._shares * size) * len(cards)

    def pick_odds(self, held: Floats) -> Floats:
        """From the chance that a player holds each card, the chance that they pick it."""
        beaten_by = _logistic((self._behind - self._behind[:, None]) / _BLUR_TO_PREDICT)
        liking = held * np.exp(held @ beaten_by * (_RIVAL_WEIGHT / self._size - _RIVAL_WEIGHT))
        odds: Floats = liking / liking.sum(axis=-1, keepdims=True)
        return odds

    def evidence(self, picks: Any, careless: float) -> Floats:
        """As (pick, card): how well the pick fits a hand with that card, which it was preferred to."""
        preferred = _logistic((self._behind - self._behind[picks, None]) / _BLUR_TO_INFER)
        kept = _KEPT_ANYWAY + (1 - _KEPT_ANYWAY) * preferred
        fit: Floats = careless + (1 - careless) * kept * (self.appeal[picks] / (kept @ self._shares))[:, None]
        return fit


# The experts of a table share these, and ask again in every later turn.
habits_in = lru_cache(maxsize=4096)(Habits)


def _logistic(values: Any) -> Any:
    return 0.5 + 0.5 * np.tanh(values / 2)
