"""What the others' picks give away: how carefully they play, what they hold, and what they will pick."""

from functools import cached_property

import numpy as np

from games.nimmt.search.features import CARD_SLOTS
from games.nimmt.search.habits import Situation, habits_in
from games.nimmt.search.lanes import Bytes, Floats
from games.nimmt.state import View

# Shares of random picks that a table may have, and how likely each is before any evidence.
_CARELESS = np.array([0.02, 0.15, 0.4, 0.7, 1.0])
_PRIOR = np.array([0.5, 0.25, 0.1, 0.05, 0.1])
# By how many bullheads a careful player misjudges a card of a hand that lies open.
_SLIP = 0.6
_TINY = np.float32(1e-12)


def carelessness_by_score(view: View) -> float:
    """The quick guess: how many more bullheads the others have taken."""
    own = view.scores[view.seat or 0]
    others = (sum(view.scores) - own) / (view.players - 1)
    return min(1.0, max(float(_PRIOR @ _CARELESS), 2.5 * (others - own) / (others + 20) - 0.1))


class Opponents:
    """Its arrays are by card number, and by seat without the viewer's."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._others = [seat for seat in range(view.players) if seat != view.seat]
        self._unseen = np.array(view.unseen, np.uint8)

    @cached_property
    def careless(self) -> float:
        """The share of their picks to treat as random."""
        if not self._past:
            return carelessness_by_score(self._view)
        appeal = np.concatenate([habits_in(turn).appeal[picks] for turn, picks in self._past])
        belief = _PRIOR * (np.outer(1 - _CARELESS, appeal) + _CARELESS[:, None]).prod(axis=1)
        return float(belief @ _CARELESS / belief.sum())

    @cached_property
    def held(self) -> Floats:
        """As (other, card): the chance that they hold it. Whoever passed over a good card hardly has it."""
        view = self._view
        fit = np.zeros((len(self._others), CARD_SLOTS), np.float32)
        if view.open_hands:
            for cards, seat in zip(fit, self._others, strict=True):
                cards[list(view.open_hands[seat])] = 1
            return fit
        fit[:, self._unseen] = 1
        size = len(view.hand)
        for turn, picks in reversed(self._past):
            if turn.hand_size <= size:
                break
            fit *= habits_in(turn).evidence(picks, self.careless)
            size = turn.hand_size
        return _dealt(fit, len(view.hand), len(self._unseen))

    def picks(self, samples: int, rng: np.random.Generator) -> Bytes:
        """As (other, sample): distinct cards, each as likely as that player is to hold and pick it."""
        odds = (1 - self.careless) * self._careful_odds() + self.careless * self.held / len(self._view.hand)
        return self._drawn(odds[:, self._unseen].astype(np.float32) + _TINY, samples, rng)

    @cached_property
    def _past(self) -> list[tuple[Situation, list[int]]]:
        shown: set[int] = set()
        size, turns = 0, []
        for past in self._view.past:
            if past.hand_size >= size:
                shown = set()
            size = past.hand_size
            shown.update(*past.rows)
            turns.append((self._turn(past.rows, shown, size), [past.picks[seat] for seat in self._others]))
            shown.update(past.picks)
        return turns

    @cached_property
    def _now(self) -> Situation:
        return self._turn(self._view.rows, set(self._view.seen), len(self._view.hand))

    def _turn(self, rows: tuple[tuple[int, ...], ...], shown: set[int], hand_size: int) -> Situation:
        view = self._view
        deck = range(1, view.variant.highest_card(view.players) + 1)
        hidden = bytes(card for card in deck if card not in shown)
        return Situation(rows, hidden, hand_size, view.players, view.variant.both_ends)

    def _careful_odds(self) -> Floats:
        if not self._view.open_hands:
            return habits_in(self._now).pick_odds(self.held)
        hands = np.array([self._view.open_hands[seat] for seat in self._others], np.uint8).T
        costs = self._now.costs(hands)
        liking = np.exp((costs.min(axis=0) - costs) / _SLIP)
        odds = np.zeros_like(self.held)
        odds[np.arange(len(odds)), hands] = liking / liking.sum(axis=0)
        return odds

    def _drawn(self, odds: Floats, samples: int, rng: np.random.Generator) -> Bytes:
        # A race of exponential clocks. They have no memory, so what is left of one race serves the next.
        clocks = rng.standard_exponential((samples, odds.shape[1]), np.float32)
        lanes, winners = np.arange(samples), []
        for speeds in odds:
            times = clocks / speeds
            winners.append(times.argmin(axis=1))
            clocks -= times[lanes, winners[-1], None] * speeds
            clocks[lanes, winners[-1]] = np.inf
        cards: Bytes = self._unseen[np.stack(winners)]
        return cards


def _dealt(fit: Floats, hand_size: int, unseen: int) -> Floats:
    """Scales (other, card) until hands have their size, and each card is in one hand or undealt."""
    undealt_count = unseen - hand_size * len(fit)
    undealt = (fit.sum(axis=0, keepdims=True) > 0).astype(np.float32)
    for _ in range(3):
        fit = fit * (hand_size / (fit.sum(axis=1, keepdims=True) + _TINY))
        undealt *= undealt_count / (undealt.sum(axis=1, keepdims=True) + _TINY)
        places = fit.sum(axis=0, keepdims=True) + undealt + _TINY
        fit, undealt = fit / places, undealt / places
    return fit
