"""Nichts als Ärger: random games over every player count and option, checked at every step."""

import argparse

from benchmarks.reporting import over_seeds
from tests.support.aerger_soak import TABLES, soak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--jobs", type=int, default=2)
    arguments = parser.parse_args()
    moves = over_seeds(soak, range(arguments.games), "random games", arguments.jobs)
    print(f"{len(moves)} games over {len(TABLES)} kinds of table ended soundly")
    print(f"{sum(moves)} moves, at most {max(moves)} a game")


if __name__ == "__main__":
    main()
