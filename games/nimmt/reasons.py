"""Why one card or row is better than another, as facts from the search's play-outs."""

from typing import Literal, NamedTuple

import numpy as np

from games.nimmt.cards import cost
from games.nimmt.search.lanes import Bytes
from games.nimmt.search.later_turns import later_bullheads
from games.nimmt.search.this_turn import Danger, ThisTurn
from games.nimmt.state import View

# A reason must account for this share of the gap, and stand so many standard errors clear of chance.
_EXPLAINS = 1 / 3
_ERRORS = 2
# A card with less than this chance of taking any row is called safe.
_SAFE = 0.03

# What accounts for the gap: this turn, the card that each choice keeps, or one that both keep.
Cause = Literal["now", "kept", "other"]


class Fate(NamedTuple):
    """A card that stays in the hand."""

    card: int
    # The share of play-outs in which it takes a row, and what that row then costs.
    share: float
    bullheads: float


class Outlook(NamedTuple):
    """One choice: a card, or a row where one must be taken."""

    choice: int
    # What it takes in this turn, on average.
    bullheads: float
    # The costliest way in which a card can take a row now. None for a safe card, and for a row.
    danger: Danger | None
    kept: Fate | None


class Comparison(NamedTuple):
    worse: Outlook
    better: Outlook
    cause: Cause | None
    # For the cause "other": the same card after the worse choice and after the better.
    other: tuple[Fate, Fate] | None = None


def compare(view: View, worse: int, better: int, gap: float) -> Comparison:
    """`gap` is the difference in bullheads that is to be explained."""
    after_worse, after_better = later_bullheads(view, worse), later_bullheads(view, better)
    first, second = at_once(view, worse), at_once(view, better)
    weights: dict[Cause, float] = {"now": first.bullheads - second.bullheads}
    gains = {
        card: _gain(after_worse[card], after_better[card]) for card in after_worse if card in after_better
    }
    other = None
    if gains:
        card = max(gains, key=gains.__getitem__)
        other = _fate(card, after_worse[card]), _fate(card, after_better[card])
        weights["other"] = gains[card]
    if not view.unplaced:
        first = first._replace(kept=_fate(better, after_worse[better]))
        second = second._replace(kept=_fate(worse, after_better[worse]))
        weights["kept"] = _gain(after_worse[better], after_better[worse])
        # A risk that goes unmentioned cannot be the reason.
        weights["now"] *= first.danger is not None
    elif other:
        first, second = first._replace(kept=other[0]), second._replace(kept=other[1])
    enough = [cause for cause in weights if weights[cause] >= _EXPLAINS * gap and weights[cause] > 0]
    cause = max(enough, key=weights.__getitem__, default=None)
    return Comparison(first, second, cause, other if cause == "other" else None)


def at_once(view: View, choice: int) -> Outlook:
    """What it takes in this turn, without a look at the later ones."""
    if view.unplaced:
        return Outlook(choice, cost(view.rows[choice]), None, None)
    dangers = ThisTurn(view).dangers(choice)
    is_safe = sum(danger.chance for danger in dangers) < _SAFE
    expected = sum(danger.chance * danger.bullheads for danger in dangers)
    return Outlook(choice, expected, None if is_safe else dangers[0], None)


def if_kept(view: View, card: int, instead: int) -> Fate:
    return _fate(card, later_bullheads(view, instead)[card])


def _fate(card: int, taken: Bytes) -> Fate:
    return Fate(card, float((taken > 0).mean()), float(taken[taken > 0].mean()) if taken.any() else 0)


def _gain(worse: Bytes, better: Bytes) -> float:
    """The mean difference over the same deals, or 0 where chance could have made it."""
    differences = worse.astype(float) - better
    error = differences.std() / np.sqrt(len(differences))
    return float(differences.mean()) if differences.mean() > _ERRORS * error else 0
