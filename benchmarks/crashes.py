"""kill -9 at random moments while both games are played, checking the database after each; then SIGTERM."""

import argparse
import asyncio
import tempfile
from pathlib import Path

from tests.support.standin.crashes import crash


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--terms", type=int, default=10)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        print(asyncio.run(crash(Path(folder), arguments.kills, arguments.terms)))


if __name__ == "__main__":
    main()
