"""A player's costliest picks in a finished game, judged on their own view at the time."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from games import records
from games.engine import Step
from games.nimmt.cards import ROW_LIMIT, cheapest_row, cost, end_for
from games.nimmt.events import Event
from games.nimmt.search.expert import Search
from games.nimmt.search.opponents import Opponents
from games.nimmt.state import State, View, view_of

_LESSONS = 3
# The network's first opinion picks so many for a closer look, which keeps a long game's review quick.
_SHORTLIST = 8
_EFFORT = 3
# Below this, the difference is within the search's own error.
_WORTH_TELLING = 0.2
_RISK_SAMPLES = 600


class Lesson(NamedTuple):
    view: View
    card: int
    better: int
    bullheads: float


class Risk(NamedTuple):
    """One way in which a card can take a row in this turn."""

    # The row whose sixth card it would be; None where it would fit no row.
    row: int | None
    chance: float
    bullheads: float


def accuracy(record: records.Record, seat: int) -> float | None:
    """From 0 to 100. The network's pick counts in full, and another 1/e as much for each bullhead behind."""
    rng, marks = np.random.default_rng(0), []
    for view, card in _picks(record, seat):
        search = Search(view, rng, 0)
        costs = search.net_costs(search.first_opinion())
        marks.append(math.exp(costs.min() - costs[view.hand.index(card)]))
    return 100 * sum(marks) / len(marks) if marks else None


def worst_risk(view: View, card: int) -> Risk | None:
    """The one that costs most on average, against the picks that the search expects of the others."""
    taken: dict[int | None, list[int]] = defaultdict(list)
    for others in Opponents(view).picks(_RISK_SAMPLES, np.random.default_rng(0)).T.tolist():
        if fate := _fate(view, card, others):
            taken[fate[0]].append(fate[1])
    risks = [Risk(row, len(costs) / _RISK_SAMPLES, sum(costs) / len(costs)) for row, costs in taken.items()]
    return max(risks, key=lambda risk: risk.chance * risk.bullheads, default=None)


def bullheads_behind(view: View, card: int, better: int) -> float:
    """How many more the seat can expect from the first card, by the end of the round."""
    costs = Search(view, np.random.default_rng(0), _EFFORT).card_costs()[0]
    return float(costs[view.hand.index(card)] - costs[view.hand.index(better)])


def _fate(view: View, card: int, others: Sequence[int]) -> tuple[int | None, int] | None:
    """The row that the card takes as its sixth, or None for one that it must choose, and what that costs."""
    rows, fate = [list(row) for row in view.rows], None
    for each in sorted(other for other in (*others, card) if other <= card):
        end = end_for(each, rows, view.variant.both_ends)
        if end and len(rows[end.row]) < ROW_LIMIT:
            rows[end.row].insert(0 if end.left else ROW_LIMIT, each)
            fate = None
        else:
            row = end.row if end else cheapest_row(rows)
            fate, rows[row] = (end.row if end else None, cost(rows[row])), [each]
    return fate


def costliest_picks(record: records.Record, seat: int) -> list[Lesson]:
    # Seeded, so that every page of a review agrees with the others.
    rng = np.random.default_rng(0)
    glances = [_lesson(view, card, rng, 0) for view, card in _picks(record, seat)]
    shortlist = sorted(glances, key=lambda lesson: -lesson.bullheads)[:_SHORTLIST]
    lessons = [_lesson(view, card, rng, _EFFORT) for view, card, *_ in shortlist]
    lessons.sort(key=lambda lesson: -lesson.bullheads)
    return [lesson for lesson in lessons[:_LESSONS] if lesson.bullheads >= _WORTH_TELLING]


def _picks(record: records.Record, seat: int) -> list[tuple[View, int]]:
    """Those that the seat's last player made themselves."""
    picks: list[tuple[View, int]] = []
    before, is_own = None, False
    step: Step[State, Event]
    for step in records.replay(record):
        for entry in step.entries:
            if entry.get("in") == seat:
                picks, is_own = [], False
            elif entry.get("seat") == seat and "play" in entry:
                is_own = "by" not in entry
        for event in step.events:
            if event["type"] == "reveal" and is_own and before and len(before.hand) > 1:
                picks.append((before, event["cards"][seat]))
        before = view_of(step.state, seat)
    return picks


def _lesson(view: View, card: int, rng: np.random.Generator, effort: float) -> Lesson:
    search = Search(view, rng, effort)
    costs = search.card_costs() if effort else search.first_opinion()
    best = int(search.net_costs(costs).argmin())
    return Lesson(view, card, view.hand[best], float(costs[0, view.hand.index(card)] - costs[0, best]))
