"""The computer players of 6 nimmt!."""

from random import Random

from games.engine import Level, Move
from games.nimmt import heuristic
from games.nimmt.cards import cheapest_row
from games.nimmt.state import View

# How many bullheads each level misjudges a card by.
_SLIP = {"easy": 2.0, "normal": 0.5, "expert": 0.0}


def choose(view: View, level: Level, rng: Random, effort: float) -> Move:
    if view.pool:
        return {"draft": rng.choice(view.pool)}
    if view.unplaced:
        return {"take": cheapest_row(view.rows)}
    risks = heuristic.risks(view)
    return {"play": min(view.hand, key=lambda card: risks[card] + rng.random() * _SLIP[level])}
