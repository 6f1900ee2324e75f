"""Beat the Buffalo: how often a team of computers wins, by its size and level."""

import argparse
from functools import partial
from random import Random

from benchmarks.reporting import interval, over_seeds
from games import engine
from games.chance import RandomChance
from games.engine import Ask, Level
from games.nimmt.buffalo.pieces import BUFFALO, SEATS, factor
from games.nimmt.cards import cost
from games.nimmt.game import NIMMT
from games.nimmt.moves import Move
from games.nimmt.state import State

# The bullheads that a special card must gain in its turn to be spent.
_WORTH_A_CARD = 3


def has_won(players: int, level: Level | None, uses_specials: bool, seed: int) -> float:
    """Without a level, the team plays random cards."""
    rng = Random(f"players {seed}")
    step = engine.start(NIMMT, players, {"variant": "buffalo"}, RandomChance(Random(seed)))
    while asks := [ask for ask in NIMMT.asks(step.state) if ask.awaited]:
        ask = asks[0]
        if ask.kind == "confer" and uses_specials:
            move = _greedy_special(step.state, ask)
        elif ask.kind == "play" and level is None:
            move = rng.choice(ask.moves)
        else:
            view = NIMMT.view(step.state, ask.seat)
            move = NIMMT.choose(view, ask, level or "normal", rng, 1) or ask.moves[0]
        engine.advance(NIMMT, step, ask.seat, move)
    return float(NIMMT.standing(step.state).places[0] == 1)


def _greedy_special(state: State, ask: Ask[Move]) -> Move:
    """A stand-in for people, who looks at this turn only and never sorts."""
    chance, passing = RandomChance(Random(0)), ask.moves[0]
    leads = [
        (_lead(engine.play(NIMMT, state, ask.seat, move, chance, [ask]).state), at)
        for at, move in enumerate(ask.moves)
        if "use" in move and move["use"] != "sort"
    ]
    lead, at = max(leads, default=(0, 0))
    return ask.moves[at] if lead >= _lead(state) + _WORTH_A_CARD else passing


def _lead(state: State) -> int:
    """The team's, once this turn's cards are placed."""
    view = NIMMT.view(state, None)
    row_rule, lead = view.row_rule, (view.buffalo.bullheads if view.buffalo else 0) - view.scores[0]
    for card, seat in view.unplaced:
        lead += cost(row_rule.place(card)) * (1 if seat == BUFFALO else -factor(view.players))
    return lead


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=2)
    arguments = parser.parse_args()
    teams: dict[str, tuple[Level | None, bool]] = {
        "random cards": (None, False),
        "normal": ("normal", False),
        "normal, with special cards": ("normal", True),
    }
    for name, team in teams.items():
        wins = (
            over_seeds(partial(has_won, size, *team), range(arguments.games), name, arguments.jobs)
            for size in SEATS
        )
        print(f"| {name} | " + " | ".join(f"{interval(each, 100, 0)}%" for each in wins) + " |")


if __name__ == "__main__":
    main()
