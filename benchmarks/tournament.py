"""How soon after Start everybody in a tournament has a table."""

import argparse
import asyncio
import tempfile
from pathlib import Path

from tests.support.standin.tournament import seat_a_crowd


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=200)
    with tempfile.TemporaryDirectory() as folder:
        print(asyncio.run(seat_a_crowd(Path(folder), parser.parse_args().people)))


if __name__ == "__main__":
    main()
