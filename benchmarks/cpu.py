"""CPU for a five-player turn of 6 nimmt!, beside a bare discord.py bot that sends the same requests."""

import asyncio
import pickle
import tempfile
from collections import Counter
from pathlib import Path
from random import Random
from time import monotonic

from benchmarks.harness.party import Party
from benchmarks.harness.process import BotProcess
from benchmarks.harness.standin import StandIn
from benchmarks.reporting import progress

_TABLES = 60
_PICKING_SECONDS = 3
# The first round fills the caches of card pictures and messages, as the first minutes of a real run do.
_WARM_UP, _TURNS = 9, 9


async def _play(parties: list[Party], turns: int, label: str) -> None:
    for _ in progress(range(turns), turns, label):
        await asyncio.gather(*(party.play_turn(_PICKING_SECONDS) for party in parties))
    await asyncio.sleep(1)


async def _imitate(parties: list[Party], sent: Counter[str], seconds: float) -> None:
    """The same taps over the same time, each told to make its share of the edits."""
    taps, rng = sent["response"], Random(0)

    async def tap(number: int) -> None:
        await asyncio.sleep(rng.uniform(0, seconds))
        party = parties[number % len(parties)]
        hands, tables = (
            (number + 1) * sent[kind] // taps - number * sent[kind] // taps
            for kind in ("hand edit", "table edit by token")
        )
        await party.standin.tap(party.people[0], party.hand(party.people[0]), f"{hands}:{tables}")

    await asyncio.gather(*map(tap, range(taps)))
    await asyncio.sleep(1)


async def measure(folder: Path) -> None:
    async with StandIn(_TABLES) as standin:
        parties = [Party(standin, channel, 5, "nimmt", rounds=3) for channel in standin.channels]

        def spent(bot: BotProcess, before: float) -> float:
            cpu = 1000 * (bot.cpu_seconds() - before) / _TABLES / _TURNS
            print(f"  {cpu:.1f} ms a turn for {dict(standin.requests)}", flush=True)
            return cpu

        async with BotProcess(standin, folder) as bot:
            await asyncio.gather(*(party.sit_down() for party in parties))
            await _play(parties, _WARM_UP + 4, "warming up")
            # Mid-round, where the picture and the hand are of average size.
            sample = parties[0].hand(parties[0].people[0])
            content = pickle.dumps(
                (sample.body["components"], parties[0].table.body["components"], sample.picture)
            )
            standin.requests.clear()
            before, began = bot.cpu_seconds(), monotonic()
            await _play(parties, _TURNS, "Hornochse")
            print("Hornochse:")
            ours, sent, seconds = spent(bot, before), standin.requests.copy(), monotonic() - began
        (folder / "content").write_bytes(content)
        async with BotProcess(standin, folder, str(folder / "content")) as bare:
            await asyncio.gather(*(standin.tap(party.people[0], party.table, "0:0") for party in parties))
            await asyncio.sleep(3)
            standin.requests.clear()
            before = bare.cpu_seconds()
            await _imitate(parties, sent, seconds)
            print("Bare discord.py:")
            print(f"Ratio: {ours / spent(bare, before):.2f}")
        print(f"Refused or unanswered: {dict(standin.refusals) or 'none'}")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder)))


if __name__ == "__main__":
    main()
