"""The computer as a partner. It looks one turn ahead, and leaves the special cards to the people."""

from collections.abc import Sequence
from random import Random

from games.engine import Ask, Level
from games.nimmt.buffalo.pieces import factor
from games.nimmt.cards import cost
from games.nimmt.moves import Move
from games.nimmt.state import View

# How many turns it imagines for each of its cards.
_GUESSES = {"easy": 3, "normal": 20, "expert": 80}


def choose(view: View, ask: Ask[Move], level: Level, rng: Random, effort: float) -> Move:
    if ask.kind == "take":
        return {"take": view.row_rule.cheapest_row()}
    if ask.kind != "play":
        return ask.moves[0]
    unseen, guesses = view.unseen, max(_GUESSES["easy"], int(effort * _GUESSES[level]))
    turns = [rng.sample(unseen, view.players) for _ in range(guesses)]
    return {"play": min(view.hand, key=lambda card: sum(_loss(view, card, others) for others in turns))}


def _loss(view: View, card: int, others: Sequence[int]) -> int:
    """What the team takes, less what the buffalo does. His card is the first of the others."""
    row_rule, weight = view.row_rule, factor(view.players)
    return sum(
        cost(row_rule.place(each)) * (-1 if each == others[0] else weight) for each in sorted([card, *others])
    )
