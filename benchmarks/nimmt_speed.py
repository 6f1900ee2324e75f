"""6 nimmt!: whole-round play-outs a second on one core, for five seats, dealing included."""

from random import Random
from time import process_time

import numpy as np

from benchmarks import nimmt_baseline
from benchmarks.reporting import progress
from games import engine
from games.chance import RandomChance
from games.nimmt.cards import HAND_SIZE
from games.nimmt.game import NIMMT
from games.nimmt.search.playouts import round_costs

_POSITIONS = 200


def main() -> None:
    rng = np.random.default_rng(0)
    views = [
        NIMMT.view(engine.start(NIMMT, 5, {}, RandomChance(Random(seed))).state, 0)
        for seed in range(_POSITIONS)
    ]
    for label, deals in (
        ("the baseline, 100 deals a card", 0),
        ("100 shared deals", 100),
        ("1,000 shared deals", 1000),
    ):
        began = process_time()
        for view in progress(views, len(views), label):
            if deals:
                round_costs(view, deals, rng)
            else:
                nimmt_baseline.choose(view, rng)
        playouts = _POSITIONS * HAND_SIZE * (deals or nimmt_baseline.PLAYOUTS)
        print(f"{label}: {playouts / (process_time() - began):,.0f} play-outs a second")


if __name__ == "__main__":
    main()
