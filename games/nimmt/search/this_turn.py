"""How a card can take a row in this turn, against the picks that the search expects of the others."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from games.nimmt.search.lanes import Lanes
from games.nimmt.search.opponents import Opponents
from games.nimmt.state import View

_SAMPLES = 2000


class Calibration(NamedTuple):
    """The search blurs what careful players pick. This corrects the log-odds that follow from that."""

    # Each for fitting no row, for meeting a full row, and for one that must change first.
    slopes: tuple[float, ...]
    shifts: tuple[float, ...]


# From `python -m benchmarks.coach --fit`.
FITTED = Calibration(slopes=(0.8, 1.45, 0.7), shifts=(0.5, 0.65, 0.1))
RAW = Calibration((1.0, 1.0, 1.0), (0.0, 0.0, 0.0))


class Danger(NamedTuple):
    # The row whose sixth card it would be; None where it would fit no row.
    row: int | None
    chance: float
    bullheads: float
    # What happens first in every such play-out: so many cards land in that row, and this row is taken.
    landing: int = 0
    taken_first: int | None = None
    # It would happen if no lower card were played.
    is_standing: bool = False

    @property
    def kind(self) -> int:
        """Its place among a calibration's shifts."""
        return 0 if self.row is None else 1 if self.is_standing else 2


class ThisTurn:
    def __init__(self, view: View) -> None:
        self._view = view
        opponents = Opponents(view)
        self.careless = opponents.careless
        self._others = opponents.picks(_SAMPLES, np.random.default_rng(0))

    def dangers(self, card: int, calibration: Calibration = FITTED) -> list[Danger]:
        """The costliest on average comes first."""
        found = calibrated(self._played_out(card), self.careless, calibration)
        return sorted(found, key=lambda danger: -danger.chance * danger.bullheads)

    def _played_out(self, card: int) -> list[Danger]:
        view = self._view
        lanes = Lanes.of([view.rows], view.variant.both_ends).repeated(_SAMPLES)
        cost, row = np.zeros(_SAMPLES), np.zeros(_SAMPLES, np.intp)
        was_taken = np.zeros(lanes.last.shape, bool)
        for cards in np.sort(np.vstack([self._others, np.full(_SAMPLES, card, np.uint8)]), axis=0):
            taken, hit, fits_none = lanes.land(cards)
            own = cards == card
            cost[own], row[own] = taken[own], np.where(fits_none, -1, hit.argmax(axis=0))[own]
            was_taken |= (hit > 0) & (taken > 0) & (cards < card)
        end, found = view.row_rule.end_for(card), []
        for at in np.unique(row[cost > 0]).tolist():
            met = (row == at) & (cost > 0)
            share, bullheads = float(met.mean()), float(cost[met].mean())
            if at < 0:
                found.append(Danger(None, share, bullheads, is_standing=end is None))
                continue
            room = view.row_rule.room(at)
            # At a big table a row can be taken and fill up again, and then no one count is true.
            landing = 0 if was_taken[at, met].any() else room
            taken_first = end.row if end and was_taken[end.row, met].all() else None
            is_standing = end is not None and end.row == at and not room and taken_first is None
            found.append(Danger(at, share, bullheads, landing, taken_first, is_standing))
        return found


def calibrated(dangers: Sequence[Danger], careless: float, calibration: Calibration) -> list[Danger]:
    """What is certain stays so. Random picks need no correction, so it fades with their share."""
    care, safe = 1 - careless, 1 - sum(each.chance for each in dangers)
    if safe < 0.5 / _SAMPLES:
        return list(dangers)
    odds = [
        (each.chance / safe) ** (1 + care * (calibration.slopes[each.kind] - 1))
        * math.exp(care * calibration.shifts[each.kind])
        for each in dangers
    ]
    return [each._replace(chance=own / (1 + sum(odds))) for each, own in zip(dangers, odds, strict=True)]
