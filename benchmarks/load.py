"""Many five-seat tables of 6 nimmt!, four people and an expert each, playing one round at a turn every 30 s.

By default no table has a token, as after 15 minutes of play: each edit costs the bot's own request budget.
"""

import argparse
import asyncio
import gc
import re
import tempfile
from collections import defaultdict
from math import inf
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from benchmarks.commits import source_of
from benchmarks.reporting import percentile, progress
from cogs.cli.serve import run
from tests.support.standin.model import Message
from tests.support.standin.party import Party, until
from tests.support.standin.process import BotProcess
from tests.support.standin.server import StandIn

_CHOICES = 9
_SETTLING_SECONDS = 10


class _Mark(NamedTuple):
    """Running totals at one moment."""

    time: float
    cpu: float
    answers: int
    requests: int

    @classmethod
    def now(cls, standin: StandIn, bot: BotProcess) -> "_Mark":
        return cls(monotonic(), bot.cpu_seconds(), len(standin.waits), standin.requests.total())


class _Evening:
    """One game in each channel. All begin within two periods, and so end within two."""

    def __init__(self, standin: StandIn, period: float, tokens: bool) -> None:
        self._standin = standin
        self._period = period
        self._tokens = tokens
        self.turned_away = 0
        # By channel and turn: when the table first showed its result.
        self._shown: dict[int, dict[int, float]] = defaultdict(dict)
        standin.on_change = self._note

    async def play(self) -> list[float]:
        """For each turn, the seconds from its last tap to its result on the table."""
        channels, now = self._standin.channels, monotonic()
        parties = [
            Party(self._standin, each, 4, "nimmt", computers=1, level="expert", rounds=1, timer=120)
            for each in channels
        ]
        games = await asyncio.gather(
            *(
                self._play(party, now + 2 * self._period * at / len(parties))
                for at, party in enumerate(parties)
            )
        )
        return [delay for game in games for delay in game]

    async def _play(self, party: Party, begins: float) -> list[float]:
        await asyncio.sleep(begins - monotonic())
        await party.open()
        if party.newest(None) is None:
            self.turned_away += 1
            return []
        await party.start()
        await until(lambda: all(map(party.newest, party.people)))
        if not self._tokens:
            # The bot then posts the table by itself, without a token.
            await asyncio.sleep(self._period / 10)
            await self._standin.delete(party.table)
        last_taps = {}
        for turn in range(1, _CHOICES + 1):
            await asyncio.sleep(begins + turn * self._period - monotonic())
            # Chat buries the table, so that the end of the game posts it anew.
            await self._standin.chat(party.people[0], party.channel)
            last_taps[turn] = await party.play_turn(0.8 * self._period)
        await until(lambda: party.table.ids("rematch"), 300)
        shown = self._shown.pop(party.channel.id)
        return [shown.get(turn, inf) - tapped for turn, tapped in last_taps.items()]

    def _note(self, message: Message) -> None:
        # A turn's result is on the table when the next turn is, or the end.
        if message.owner is None and (
            stage := re.search(r"Round 1, turn (\d+)|Final standings", message.text)
        ):
            turn = int(stage[1]) - 1 if stage[1] else _CHOICES
            self._shown[message.channel.id].setdefault(turn, monotonic())


def _answers(waits: list[float]) -> str:
    median, p99, slowest = (1000 * percentile(waits, share) for share in (0.5, 0.99, 1))
    return f"{len(waits)} answers: median {median:.0f} ms, p99 {p99:.0f} ms, slowest {slowest:.0f} ms"


async def _measure_evening(standin: StandIn, bot: BotProcess, period: float, tokens: bool) -> list[str]:
    idle, idle_blocks, marks = bot.megabytes(), await bot.live_blocks(), [_Mark.now(standin, bot)]
    evening = _Evening(standin, period, tokens)
    games = asyncio.create_task(evening.play())
    for tick in progress(range(1, _CHOICES + 2), _CHOICES + 1, f"{len(standin.channels)} tables"):
        await asyncio.sleep(marks[0].time + tick * period - monotonic())
        marks.append(_Mark.now(standin, bot))
    busy_blocks = await bot.live_blocks()
    delays = await games
    await asyncio.sleep(_SETTLING_SECONDS)
    # From the end of the third period to that of the ninth, every table is playing.
    first, last = marks[3], marks[_CHOICES]
    seconds, cpu, taps, requests = (end - start for start, end in zip(first, last, strict=True))
    return [
        f"while all play, {_answers(standin.waits[first.answers : last.answers])}",
        f"from the first lobby to the last end, {_answers(standin.waits[marks[0].answers :])}",
        f"new tables turned away: {evening.turned_away}",
        f"refused or unanswered: {dict(standin.refusals) or 'none'}",
        f"errors logged: {bot.log.count(' ERROR ')}",
        f"results shown: {sum(delay < inf for delay in delays)} of {len(delays)}, "
        f"after {percentile(delays, 0.5):.2f} s (median), p99 {percentile(delays, 0.99):.1f} s",
        f"CPU: {1000 * cpu / taps:.1f} ms a tap, {100 * cpu / seconds:.0f} % of a core",
        f"resident: {idle:.0f} MB before, {bot.megabytes('VmHWM'):.0f} MB at most, "
        f"{bot.megabytes():.0f} MB after",
        f"live blocks: {idle_blocks:,} before, {busy_blocks:,} in play, {await bot.live_blocks():,} after",
        f"tables left in memory after a collection: {await bot.live_tables()}",
        f"{requests / seconds:.0f} requests a second; in all {dict(standin.requests)}",
    ]


async def measure(
    folder: Path, source: Path, tables: int, period: float, tokens: bool, evenings: int = 1
) -> None:
    async with StandIn(tables) as standin, BotProcess(standin, folder, source) as bot:
        await asyncio.sleep(2)
        for _ in range(evenings):
            figures = await _measure_evening(standin, bot, period, tokens)
            title = f"{tables} tables, a turn every {period:.0f} s, {'with' if tokens else 'without'} tokens:"
            print(title, *figures, sep="\n  ", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[250, 500])
    parser.add_argument("--period", type=float, default=30)
    parser.add_argument("--tokens", action="store_true", help="tables keep the token of their Start")
    parser.add_argument("--evenings", type=int, default=1, help="play it all so often in one process")
    parser.add_argument("--commit", help="measure this commit in place of the working tree")
    arguments = parser.parse_args()
    # The stand-in's own pauses would count as the bot's.
    gc.disable()
    for tables in arguments.tables:
        with tempfile.TemporaryDirectory() as folder, source_of(arguments.commit) as source:
            run(measure(Path(folder), source, tables, arguments.period, arguments.tokens, arguments.evenings))
        gc.collect()


if __name__ == "__main__":
    main()
