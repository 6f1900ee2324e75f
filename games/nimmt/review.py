"""A player's costliest picks in a finished game, judged on their own view at the time."""

from typing import NamedTuple

import numpy as np

from games import records
from games.engine import Step
from games.nimmt.events import Event
from games.nimmt.search.expert import Search
from games.nimmt.state import State, View, view_of

_LESSONS = 3
# The network's first opinion picks so many for a closer look, which keeps a long game's review quick.
_SHORTLIST = 8
_EFFORT = 3
# Below this, the difference is within the search's own error.
_WORTH_TELLING = 0.2


class Lesson(NamedTuple):
    view: View
    card: int
    better: int
    bullheads: float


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
