"""Many five-seat tables of 6 nimmt!, four people and an expert each, playing one round at a turn every 30 s.

By default no table has a token, as after 15 minutes of play: each edit costs the bot's own request budget.
"""

import argparse
import asyncio
import re
import tempfile
from collections import defaultdict
from pathlib import Path
from time import monotonic

from benchmarks.harness.model import Message
from benchmarks.harness.party import Party, until
from benchmarks.harness.process import BotProcess
from benchmarks.harness.standin import StandIn
from benchmarks.reporting import percentile, progress
from cogs.hosting.serve import run

_CHOICES = 9


async def play_turn(party: Party, seconds: float) -> float:
    """Everyone picks within so many seconds, and any row is chosen. Returns when the last tap was sent."""

    async def pick(user_id: int) -> float:
        await asyncio.sleep(party.rng.uniform(0, seconds))
        sent = monotonic()
        await party.move(user_id)
        return sent

    def offered(user_id: int) -> list[str]:
        return party.hand(user_id).ids("move")

    def has_moved_on(user_id: int) -> bool:
        picks = [each for each in offered(user_id) if "play=" in each]
        return len(picks) not in (0, cards) or bool(party.hand(user_id).ids("rematch"))

    cards = len(offered(party.people[0]))
    last = max(await asyncio.gather(*map(pick, party.people)))
    async with asyncio.timeout(60):
        while not all(map(has_moved_on, party.people)):
            await asyncio.sleep(0.25)
            for user_id in party.people:
                if any("take=" in each for each in offered(user_id)):
                    last = monotonic()
                    await party.move(user_id)
    return last


def _answers(waits: list[float]) -> str:
    median, p99, slowest = (1000 * percentile(waits, share) for share in (0.5, 0.99, 1))
    return f"{len(waits)} answers: median {median:.0f} ms, p99 {p99:.0f} ms, slowest {slowest:.0f} ms"


async def measure(folder: Path, tables: int, period: float, tokens: bool) -> None:
    shown: dict[int, dict[int, float]] = defaultdict(dict)

    def note(message: Message) -> None:
        for turn, told in (
            re.findall(r"-# Turn (\d+)((?:\n`.*)+)", message.text) if message.owner is None else ()
        ):
            # A card that still waits for its place ends in an ellipsis.
            if "…" not in told:
                shown[message.channel.id].setdefault(int(turn), monotonic())

    async def play(party: Party, begins: float) -> list[float]:
        await asyncio.sleep(begins - monotonic())
        await party.open()
        await party.start()
        await until(lambda: all(map(party.newest, party.people)))
        if not tokens:
            # The bot then posts the table by itself, without a token.
            await asyncio.sleep(period / 10)
            await standin.delete(party.table)
        delays = []
        for turn in range(1, _CHOICES + 1):
            await asyncio.sleep(begins + turn * period - monotonic())
            await standin.chat(party.people[0], party.channel)
            delays.append(await play_turn(party, 0.8 * period))
        await until(lambda: party.table.ids("rematch"), 120)
        return [
            shown[party.channel.id].get(turn, float("inf")) - last
            for turn, last in enumerate(delays, start=1)
        ]

    async with StandIn(tables) as standin, BotProcess(standin, folder) as bot:
        standin.on_change = note
        await asyncio.sleep(2)
        idle, idle_blocks, began = bot.megabytes(), await bot.live_blocks(), monotonic()
        parties = [
            Party(standin, each, 4, "nimmt", computers=1, level="expert", rounds=1, timer=120)
            for each in standin.channels
        ]
        games = asyncio.gather(
            *(play(party, began + 2 * period * at / tables) for at, party in enumerate(parties))
        )
        marks = []
        for tick in progress(range(1, _CHOICES + 2), _CHOICES + 1, f"{tables} tables"):
            await asyncio.sleep(began + tick * period - monotonic())
            marks.append((bot.cpu_seconds(), len(standin.waits), standin.requests.total()))
        busy_blocks = await bot.live_blocks()
        delays = [delay for game in await games for delay in game]
        await asyncio.sleep(period)
        # From the third period to the ninth, every table is playing. Then all games end within a minute.
        first, last = marks[2], marks[-2]
        cpu, taps, requests = (end - start for start, end in zip(first, last, strict=True))
        seconds = (_CHOICES - 3) * period
        print(
            f"{tables} tables, a turn every {period:.0f} s, {'with' if tokens else 'without'} tokens:",
            f"while all play, {_answers(standin.waits[first[1] : last[1]])}",
            f"from the first lobby to the last end, {_answers(standin.waits)}",
            f"refused or unanswered: {dict(standin.refusals) or 'none'}",
            f"errors logged: {bot.log.count(' ERROR ')}",
            f"results shown: {sum(delay < float('inf') for delay in delays)} of {len(delays)}, "
            f"after {percentile(delays, 0.5):.2f} s (median), p99 {percentile(delays, 0.99):.1f} s",
            f"CPU: {1000 * cpu / taps:.1f} ms a tap, {100 * cpu / seconds:.0f} % of a core",
            f"resident: {idle:.0f} MB idle, {bot.megabytes('VmHWM'):.0f} MB at most, "
            f"{bot.megabytes():.0f} MB after",
            f"live blocks: {idle_blocks:,} idle, {busy_blocks:,} in play, {await bot.live_blocks():,} after",
            f"{requests / seconds:.0f} requests a second; in all {dict(standin.requests)}",
            sep="\n  ",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[100, 1000])
    parser.add_argument("--period", type=float, default=30)
    parser.add_argument("--tokens", action="store_true", help="tables keep the token of their Start")
    arguments = parser.parse_args()
    for tables in arguments.tables:
        with tempfile.TemporaryDirectory() as folder:
            run(measure(Path(folder), tables, arguments.period, arguments.tokens))


if __name__ == "__main__":
    main()
