"""The expert: one turn simulated against the others' likely picks, and the network's word on what follows."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from games.nimmt.cards import HAND_SIZE, ROWS, Rows, cost
from games.nimmt.search import network
from games.nimmt.search.features import CARD_SLOTS, Positions
from games.nimmt.search.lanes import Bytes, Floats, Lanes, shuffled
from games.nimmt.search.opponents import Opponents, carelessness_by_score
from games.nimmt.state import View

Indices = NDArray[np.intp]

# Cards that the network may judge for one decision at full effort.
_BUDGET = 5000
_MOST_JUDGED = 250
_TURN_SAMPLES = 2000
# A card that the network puts this far behind its best is not searched.
_HOPELESS = 4.0
# The search can misjudge the others, so the network's first opinion keeps a say: more after few samples.
_TRUST, _FEW_SAMPLES = 0.65, 10
_ROUND_SPREAD = 12.0


class Search:
    def __init__(self, view: View, rng: np.random.Generator, effort: float) -> None:
        self._view = view
        self._rng = rng
        self._effort = effort
        self._weights = network.trained(view.variant.both_ends)
        self._hand = np.array(view.hand, np.uint8)
        self._unseen = np.zeros((1, CARD_SLOTS), bool)
        self._unseen[0, view.unseen] = True
        self._opponents = Opponents(view)
        self._careless = self._opponents.careless if effort else carelessness_by_score(view)

    @cached_property
    def _rows(self) -> Lanes:
        return Lanes.of([self._view.rows], self._view.variant.both_ends)

    def best_card(self) -> int:
        prior = self.first_opinion()
        relative = self.net_costs(prior)
        order = relative.argsort()[:4]
        close = order[relative[order] <= relative.min() + _HOPELESS]
        if self._effort == 0 or len(close) == 1:
            return int(self._hand[close[0]])
        return int(self._hand[close[self.net_costs(self._searched(close, prior)).argmin()]])

    def net_costs(self, costs: Floats) -> Floats:
        return network.net_costs(costs, self._careless)

    def card_costs(self) -> Floats:
        """As (2, card): the seat's own bullheads to the end of the round, and its rivals'."""
        return self._searched(np.arange(len(self._hand)), self.first_opinion())

    def best_row(self) -> int:
        return int(self.net_costs(self.row_costs()).argmin())

    def row_costs(self) -> Floats:
        """As (2, row): the same, for each row that the seat could take."""
        view = self._view
        (own_card, _), *waiting = view.unplaced
        tables: list[Rows] = [[*view.rows[:row], [own_card], *view.rows[row + 1 :]] for row in range(ROWS)]
        lanes = Lanes.of(tables, view.variant.both_ends)
        costs = np.array([[cost(row) for row in view.rows], [0] * ROWS], np.float32)
        rivalry = self._rivalry()
        for card, seat in waiting:
            costs[1] += rivalry[seat] * lanes.place(np.full(ROWS, card, np.uint8))
        if view.hand:
            following = self._positions(lanes, np.tile(self._hand[:, None], ROWS))
            costs += network.position_costs(self._weights, following)
        return costs

    def best_draft(self) -> int:
        """The card that does best in hands completed at random, by successive halving."""
        view = self._view
        candidates, totals = np.array(view.pool, np.uint8), np.zeros(len(view.pool))
        missing = HAND_SIZE - len(view.hand) - 1
        for _ in range(3 if self._effort else 1):
            deals = max(1, int(self._effort * _BUDGET / HAND_SIZE / len(candidates)))
            drawn = np.tile(shuffled(view.pool, ROWS + missing + 1, deals, self._rng), len(candidates))
            tried = candidates.repeat(deals)
            # Where the card on trial was drawn as well, the spare card steps in.
            drawn = np.where(drawn == tried, drawn[-1], drawn)[:-1]
            held = np.tile(self._hand[:, None], len(tried))
            hands = np.sort(np.vstack([held, tried, drawn[ROWS:]]), axis=0)
            lanes = np.arange(len(tried))
            unseen = np.tile(self._unseen, (len(tried), 1))
            unseen[lanes, tried] = unseen[lanes, drawn] = False
            rows = Lanes.started_with(drawn[:ROWS], view.variant.both_ends)
            costs = network.position_costs(self._weights, self._positions(rows, hands, unseen, lanes))
            totals += self.net_costs(costs).reshape(-1, deals).sum(axis=1)
            kept = totals.argsort()[: max(2, len(candidates) // 3)]
            candidates, totals = candidates[kept], totals[kept]
        return int(candidates[0])

    def first_opinion(self) -> Floats:
        """The same, by the network alone."""
        return network.card_costs(self._weights, self._positions(self._rows, self._hand[:, None]))[:, :, 0]

    def _searched(self, cards: Indices, prior: Floats) -> Floats:
        """This turn is cheap to simulate, so it gets many samples; the positions after it get fewer."""
        count, left = len(cards), len(self._hand) - 1
        samples = max(8, int(self._effort * _TURN_SAMPLES))
        judged = max(4, int(self._effort * min(_MOST_JUDGED, _BUDGET / count / max(left, 1))))
        others = self._opponents.picks(samples, self._rng)
        lanes = self._rows.repeated(count * samples)
        taken = lanes.turn(np.vstack([self._hand[cards].repeat(samples), np.tile(others, count)]))
        means = taken.reshape(-1, count, samples).mean(axis=2)
        costs = np.stack([means[0], np.delete(self._rivalry(), self._view.seat or 0) @ means[1:]])
        if left:
            unseen = np.tile(self._unseen, (judged, 1))
            unseen[np.arange(judged), others[:, :judged]] = False
            after = lanes.only((np.arange(count)[:, None] * samples + np.arange(judged)).ravel())
            hands = np.stack([np.delete(self._hand, card) for card in cards], axis=1).repeat(judged, axis=1)
            following = self._positions(after, hands, unseen, np.tile(np.arange(judged), count))
            costs += network.position_costs(self._weights, following).reshape(2, count, judged).mean(axis=2)
        trust = _TRUST * judged / (judged + _FEW_SAMPLES)
        blended: Floats = trust * costs + (1 - trust) * prior[:, cards]
        return blended

    def _rivalry(self) -> Floats:
        """By seat, summing to 1: a bullhead for somebody is worth more the likelier they are to win."""
        view = self._view
        scores = np.array(view.scores, np.float32)
        weights = np.exp((scores.min() - scores) / _ROUND_SPREAD) + 1e-6
        weights[view.seat] = 0
        shares: Floats = weights / weights.sum()
        return shares

    def _positions(
        self, rows: Lanes, hands: Bytes, unseen: NDArray[np.bool_] | None = None, pool: Indices | None = None
    ) -> Positions:
        if unseen is None or pool is None:
            unseen, pool = self._unseen, np.zeros(hands.shape[1], np.intp)
        return Positions(rows, hands, unseen, pool, self._view.players, self._careless)
