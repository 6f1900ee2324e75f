"""A player's costliest choices in a finished game, judged on their own view at the time."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from games import engine, records
from games.engine import Step
from games.nimmt.events import Event
from games.nimmt.reasons import Comparison, compare
from games.nimmt.search.expert import Search
from games.nimmt.search.lanes import Floats
from games.nimmt.state import VARIANTS, State, View, view_of

_LESSONS = 3
# The network's first opinion picks so many for a closer look, which keeps a long game's review quick.
_SHORTLIST = 8
_EFFORT = 3
# Below this, the difference is within the search's own error.
WORTH_TELLING = 0.2


class Choice(NamedTuple):
    view: View
    # A card, or a row if the view has unplaced cards.
    chosen: int


def options_in(view: View) -> tuple[int, ...]:
    return tuple(range(len(view.rows))) if view.unplaced else view.hand


class Mistake(NamedTuple):
    """A card or a row, with all that a review says about it."""

    view: View
    # For each of `options_in(view)`: the bullheads that it costs more than the expert's choice.
    gaps: tuple[float, ...]
    comparison: Comparison

    def gap(self, choice: int) -> float:
        return self.gaps[options_in(self.view).index(choice)]

    def compared(self, choice: int) -> Comparison:
        """Any choice against the expert's. Only one that was not made in the game needs play-outs."""
        worse, better, *_ = self.comparison
        if choice == worse.choice:
            return self.comparison
        return compare(self.view, choice, better.choice, self.gap(choice))


class _Judged(NamedTuple):
    view: View
    chosen: int
    best: int
    gaps: tuple[float, ...]

    @property
    def gap(self) -> float:
        return self.gaps[options_in(self.view).index(self.chosen)]


def can_judge(options: engine.Options) -> bool:
    """Only games that a network was trained on."""
    variant = VARIANTS[str(options.get("variant", "classic"))]
    return not (variant.is_fan_card or variant.has_buffalo)


def accuracy(record: records.Record, seat: int, since: int | None = None) -> float | None:
    """From 0 to 100. It falls to 1/e for each bullhead a turn that the cards and rows chosen give away."""
    lost, turns = 0.0, set()
    for view, chosen in _own_choices(record, seat, since):
        search = Search(view, np.random.default_rng(0), 0)
        costs = search.net_costs(_costs(search, view, 0))
        lost += float(costs[options_in(view).index(chosen)] - costs.min())
        turns.add((len(view.rounds), view.turn))
    return 100 * math.exp(-lost / len(turns)) if turns else None


def mistakes(record: records.Record, seat: int, since: int | None = None) -> list[Mistake]:
    """The costliest cards and rows, the worst first."""
    return [
        Mistake(each.view, each.gaps, compare(each.view, each.chosen, each.best, each.gap))
        for each in _costliest(_own_choices(record, seat, since))
    ]


def runner_up(view: View, card: int) -> int:
    """The card that the network would play if it could not play this one."""
    search = Search(view, np.random.default_rng(0), 0)
    order = search.net_costs(search.first_opinion()).argsort()
    return next(view.hand[int(at)] for at in order if view.hand[at] != card)


def _own_choices(record: records.Record, seat: int, since: int | None = None) -> list[Choice]:
    """Of whoever sat there after `since` log entries; without it, of the seat's last player."""
    if not can_judge(record.options):
        return []
    sittings: list[list[Choice]] = [[]]
    before, is_own = None, False
    step: Step[State, Event]
    for step in records.replay(record):
        for entry in step.entries:
            if entry.get("in") == seat:
                sittings.append([])
                is_own = False
            elif entry.get("seat") == seat and "play" in entry:
                is_own = "by" not in entry
            elif entry.get("seat") == seat and "take" in entry and "by" not in entry and before:
                sittings[-1].append(Choice(before, entry["take"]))
        for event in step.events:
            if event["type"] == "reveal" and is_own and before and len(before.hand) > 1:
                sittings[-1].append(Choice(before, event["cards"][seat]))
        before = view_of(step.state, seat)
    return sittings[sum(entry.get("in") == seat for entry in record.log[:since])]


def _costliest(choices: Sequence[Choice]) -> list[_Judged]:
    glances = sorted((_judged(view, chosen, 0) for view, chosen in choices), key=lambda each: -each.gap)
    judged = [_judged(each.view, each.chosen, _EFFORT) for each in glances[:_SHORTLIST]]
    judged.sort(key=lambda each: -each.gap)
    return [each for each in judged[:_LESSONS] if each.gap >= WORTH_TELLING]


def _judged(view: View, chosen: int, effort: float) -> _Judged:
    search = Search(view, np.random.default_rng(0), effort)
    costs = _costs(search, view, effort)
    best = int(search.net_costs(costs).argmin())
    return _Judged(view, chosen, options_in(view)[best], tuple((costs[0] - costs[0, best]).tolist()))


def _costs(search: Search, view: View, effort: float) -> Floats:
    if view.unplaced:
        return search.row_costs()
    return search.card_costs() if effort else search.first_opinion()
