"""CPU, requests and memory for a five-player turn of 6 nimmt!, beside an earlier commit in the same run."""

import argparse
import asyncio
import statistics
import tempfile
from pathlib import Path
from typing import NamedTuple

from benchmarks.commits import LAST_RELEASE, source_of
from tests.support.standin.party import Party
from tests.support.standin.process import ROOT, BotProcess
from tests.support.standin.server import StandIn

_TABLES = 60
# The first round fills the caches and starts the worker processes, as the first minutes of a real run do.
_TURNS = 9


class _Cost(NamedTuple):
    main_milliseconds: float
    all_milliseconds: float
    kilobytes: float
    requests: float
    row_choices: float
    # In all, not for a turn.
    megabytes: float

    def __str__(self) -> str:
        return (
            "{:.1f} ms in the main process, {:.1f} ms in all, {:.0f} kB, {:.1f} requests and "
            "{:.2f} row choices a turn; {:.0f} MB resident".format(*self)
        )


async def _measure(source: Path, picking_seconds: float) -> _Cost:
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn(_TABLES) as standin, BotProcess(standin, Path(folder), source) as bot:
            parties = [Party(standin, channel, 5, "nimmt", rounds=3) for channel in standin.channels]

            async def play_round() -> list[float]:
                for _ in range(_TURNS):
                    await asyncio.gather(*(party.play_turn(picking_seconds) for party in parties))
                await asyncio.sleep(1)
                return [
                    1000 * bot.cpu_seconds(),
                    1000 * bot.all_cpu_seconds(),
                    standin.bytes_received / 1000,
                    standin.requests.total(),
                    sum("take=" in move for party in parties for _, move in party.confirmed),
                ]

            await asyncio.gather(*(party.sit_down() for party in parties))
            before, after = await play_round(), await play_round()
            assert not standin.refusals, standin.refusals
            a_turn = [(end - start) / _TABLES / _TURNS for start, end in zip(before, after, strict=True)]
            return _Cost._make([*a_turn, bot.megabytes()])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", default=LAST_RELEASE, metavar="COMMIT")
    parser.add_argument("--picking", type=float, default=3, help="seconds within which all pick")
    parser.add_argument("--pairs", type=int, default=2, help="the two take turns so often")
    arguments = parser.parse_args()
    with source_of(arguments.beside) as earlier:
        sources = {arguments.beside: earlier, "now": ROOT}
        costs: dict[str, list[_Cost]] = {name: [] for name in sources}
        for name in list(sources) * arguments.pairs:
            costs[name].append(cost := asyncio.run(_measure(sources[name], arguments.picking)))
            print(f"{name}: {cost}", flush=True)
    then, now = ([statistics.fmean(each) for each in zip(*runs, strict=True)] for runs in costs.values())
    ratios = {name: new / old for name, old, new in zip(_Cost._fields, then, now, strict=True)}
    print("Ratios:", ", ".join(f"{name.replace('_', ' ')} {ratio:.2f}" for name, ratio in ratios.items()))


if __name__ == "__main__":
    main()
