"""kill -9 at random moments in games, tournaments and clubs; SIGTERM; each kind of outage."""

import argparse
import asyncio
import tempfile
from pathlib import Path

from tests.support.standin.crashes import crash
from tests.support.standin.evening import crash_an_evening
from tests.support.standin.outages import KINDS, survive
from tests.support.standin.tournament import crash_a_tournament


async def _outages(folder: Path, seconds: float) -> list[str]:
    for kind in KINDS:
        (folder / kind).mkdir()
    return await asyncio.gather(*(survive(folder / kind, kind, seconds) for kind in KINDS))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--terms", type=int, default=10)
    parser.add_argument("--outage", type=float, default=70, help="seconds for each kind")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        kills = crash(Path(folder), arguments.kills, arguments.terms, with_community=True)
        print(asyncio.run(kills), flush=True)
        Path(folder, "tournament").mkdir()
        print(asyncio.run(crash_a_tournament(Path(folder, "tournament"))), flush=True)
        Path(folder, "evening").mkdir()
        print(asyncio.run(crash_an_evening(Path(folder, "evening"))), flush=True)
        print(*asyncio.run(_outages(Path(folder), arguments.outage)), sep="\n")


if __name__ == "__main__":
    main()
