"""How soon after Start everybody in a tournament has played a card."""

import argparse
import asyncio
import tempfile
from pathlib import Path

from tests.support.standin.tournament import seat_a_crowd


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=200)
    parser.add_argument("--seats", type=int, choices=range(2, 11), help="at each table")
    arguments = parser.parse_args()
    for waits_for_ping in (False, True):
        with tempfile.TemporaryDirectory() as folder:
            seating = seat_a_crowd(Path(folder), arguments.people, arguments.seats, waits_for_ping)
            print(asyncio.run(seating), flush=True)


if __name__ == "__main__":
    main()
