"""Whether the coach's accuracy orders the players, and whether the chances that it states come true."""

import argparse
from collections import defaultdict
from functools import partial
from random import Random
from typing import cast

from benchmarks.reporting import interval, over_seeds
from games import engine, records
from games.chance import RandomChance
from games.engine import LEVELS, Level
from games.nimmt import review
from games.nimmt.game import NIMMT

_SEATS = 5
_BANDS = 5


def play(level: str, seed: int) -> tuple[float, list[tuple[float, bool]]]:
    """One round against experts: its accuracy, and each stated chance with whether it came true."""
    rng, options = Random(seed), NIMMT.options({"rounds": 1}, _SEATS)
    step, risks = engine.start(NIMMT, _SEATS, options, RandomChance(Random(seed))), {}
    while asks := NIMMT.asks(step.state):
        for ask in asks:
            view, player = NIMMT.view(step.state, ask.seat), "expert" if ask.seat else level
            move = None if player == "random" else NIMMT.choose(view, ask, cast(Level, player), rng, 1)
            move = move or rng.choice(ask.moves)
            if (
                ask.seat == 0
                and "play" in move
                and not ask.forced
                and (risk := review.worst_risk(view, move["play"]))
            ):
                risks[move["play"]] = risk
            engine.advance(NIMMT, step, ask.seat, move)
    took = {
        (event["card"], event["row"] if event["why"] == "sixth" else None)
        for event in step.events
        if event["type"] == "took"
    }
    accuracy = review.accuracy(records.Record(NIMMT, options, [""] * _SEATS, step.entries), 0)
    return accuracy or 0, [(risk.chance, (card, risk.row) in took) for card, risk in risks.items()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--jobs", type=int, default=2)
    arguments = parser.parse_args()
    bands: dict[int, list[tuple[float, bool]]] = defaultdict(list)
    for at, level in enumerate(("random", *LEVELS)):
        seeds = range(at * arguments.rounds, (at + 1) * arguments.rounds)
        played = over_seeds(partial(play, level), seeds, level, arguments.jobs)
        print(f"{level}: accuracy {interval([accuracy for accuracy, _ in played])}", flush=True)
        for chance, came_true in (stated for _, all_stated in played for stated in all_stated):
            bands[min(int(chance * _BANDS), _BANDS - 1)].append((chance, came_true))
    for _, band in sorted(bands.items()):
        came_true_in = interval([came for _, came in band], 100)
        stated = 100 * sum(chance for chance, _ in band) / len(band)
        print(f"{len(band)} picks: stated {stated:.1f} %, came true {came_true_in} %")


if __name__ == "__main__":
    main()
