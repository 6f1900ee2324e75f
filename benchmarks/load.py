"""The most tables that the bot carries, beside an earlier commit; then twice as many are asked for.

Each table of 6 nimmt! has four people and an expert, and plays a turn every 30 s. None has a token, as after
15 minutes of play, so each edit of a table counts against the bot's own request budget.
"""

import argparse
import asyncio
import gc
import re
import tempfile
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from math import inf
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from benchmarks.commits import LAST_RELEASE, source_of
from benchmarks.reporting import percentile
from cogs.cli.serve import run
from tests.support.standin.model import Message
from tests.support.standin.party import Party, until
from tests.support.standin.process import ROOT, BotProcess
from tests.support.standin.server import StandIn

_PERIOD = 30
_P99_SECONDS = 0.25
_GROWTH = 1.1
_NEW_TABLES_A_SECOND = 5
_CHANNELS = 3000
# An edit that crosses our own deletion of a table's message is no fault of the bot's.
_DELETED_BY_US = "404 10008 refused"
_STAGE = re.compile(r"Round \d+, turn \d+")


class _Turn(NamedTuple):
    channel_id: int
    # What the table says once it shows this turn's result.
    next_stage: str
    last_tap: float


class _Hall:
    """A growing number of tables at play."""

    def __init__(self, standin: StandIn, bot: BotProcess) -> None:
        self.games: list[asyncio.Task[None]] = []
        self.turned_away = 0
        self._standin = standin
        self._bot = bot
        self._channels = iter(standin.channels)
        self._turns: list[_Turn] = []
        self._shown: dict[int, dict[str, float]] = defaultdict(dict)
        standin.on_change = self._note

    @property
    def tables(self) -> int:
        return len(self.games) - self.turned_away

    async def ask_for(self, count: int) -> None:
        """The new tables arrive evenly over whole periods, so that their turns are spread evenly too."""
        seconds, began = _PERIOD * max(1, round(count / _NEW_TABLES_A_SECOND / _PERIOD)), monotonic()
        for number in range(1, count + 1):
            self.games.append(asyncio.create_task(self._play(self._new_party())))
            await asyncio.sleep(began + seconds * number / count - monotonic())

    async def opens_a_table(self) -> bool:
        await (party := self._new_party()).open()
        return party.newest(None) is not None

    async def holds(self) -> bool:
        """Watches for one period, and prints what it saw."""
        standin, bot = self._standin, self._bot
        answers, turns, requests = len(standin.waits), len(self._turns), standin.requests.copy()
        refusals, main_cpu, all_cpu = standin.refusals.copy(), bot.cpu_seconds(), bot.all_cpu_seconds()
        await asyncio.sleep(_PERIOD)
        waits, played = standin.waits[answers:], self._turns[turns:]
        requests, refusals = standin.requests - requests, standin.refusals - refusals
        del refusals[_DELETED_BY_US]
        main_cpu, all_cpu = bot.cpu_seconds() - main_cpu, bot.all_cpu_seconds() - all_cpu
        with suppress(TimeoutError):
            await until(lambda: all(self._delay(turn) < inf for turn in played), _PERIOD)
        delays, p99 = [self._delay(turn) for turn in played], percentile(waits, 0.99)
        for game in self.games:
            if game.done():
                game.result()
        print(
            f"  {self.tables} tables: p99 {1000 * p99:.0f} ms, slowest {1000 * max(waits):.0f} ms;",
            f"{sum(delay < inf for delay in delays)} of {len(delays)} results shown,",
            f"after {percentile(delays, 0.5):.1f} s (median);",
            f"{requests.total() / len(played):.1f} requests a turn,",
            f"{(requests['table edit'] + requests['post']) / len(played):.1f} of its own budget;",
            f"CPU {main_cpu / _PERIOD:.0%} main, {all_cpu / _PERIOD:.0%} all; {bot.megabytes():.0f} MB;",
            f"refused or unanswered: {dict(refusals) or 'none'}; {self.turned_away} tables turned away",
            flush=True,
        )
        return p99 < _P99_SECONDS and inf not in delays and not refusals and not self.turned_away

    def _new_party(self) -> Party:
        options: dict[str, int | str] = {"computers": 1, "level": "expert", "rounds": 20, "timer": 300}
        return Party(self._standin, next(self._channels), 4, "nimmt", **options)

    async def _play(self, party: Party) -> None:
        due = monotonic()
        await party.open()
        if party.newest(None) is None:
            self.turned_away += 1
            return
        await party.start()
        await until(lambda: all(map(party.newest, party.people)), 300)
        # The bot then posts the table by itself, without a token.
        await self._standin.delete(party.table)
        while True:
            last_tap = await party.play_turn(0.8 * _PERIOD)
            [stage] = _STAGE.findall(party.hand(party.people[0]).text)
            self._turns.append(_Turn(party.channel.id, stage, last_tap))
            due = max(due + _PERIOD, monotonic())
            await asyncio.sleep(due - monotonic())

    def _delay(self, turn: _Turn) -> float:
        return self._shown[turn.channel_id].get(turn.next_stage, inf) - turn.last_tap

    def _note(self, message: Message) -> None:
        if message.owner is None and (stage := _STAGE.search(message.text)):
            self._shown[message.channel.id].setdefault(stage[0], monotonic())


@asynccontextmanager
async def _hall(source: Path) -> AsyncIterator[_Hall]:
    with tempfile.TemporaryDirectory() as folder:
        async with StandIn(_CHANNELS) as standin, BotProcess(standin, Path(folder), source) as bot:
            hall = _Hall(standin, bot)
            try:
                yield hall
            finally:
                for game in hall.games:
                    game.cancel()
            print(f"  In all: refused or unanswered: {dict(standin.refusals) or 'none'};", end=" ")
            print(f"{bot.log.count(' ERROR ')} errors logged", flush=True)
    gc.collect()


async def _capacity(source: Path, tables: int) -> int:
    """Adds tables step by step. One step that fails may be the machine's hiccup, so it takes two."""
    most = failures = 0
    async with _hall(source) as hall:
        while failures < 2:
            await hall.ask_for(tables - len(hall.games))
            most, failures = (tables, 0) if await hall.holds() else (most, failures + 1)
            tables = round(tables * _GROWTH)
    return most


async def _overload(capacity: int) -> None:
    async with _hall(ROOT) as hall:
        await hall.ask_for(2 * capacity)
        for _ in range(3):
            await hall.holds()
        for game in hall.games[::2]:
            game.cancel()
        began = monotonic()
        while not await hall.opens_a_table() and monotonic() < began + 4 * _PERIOD:
            await asyncio.sleep(1)
        outcome = "opens" if await hall.opens_a_table() else "is still refused"
        print(f"  Half stop playing. A new table {outcome} {monotonic() - began:.0f} s later.")


async def _measure(beside: str, first: int, capacity: int | None) -> None:
    if capacity is None:
        with source_of(beside) as earlier:
            print(f"{beside}:")
            then = await _capacity(earlier, first)
        if not then:
            raise SystemExit(f"{beside} did not carry {first} tables: give a lower --first.")
        print("Now:")
        capacity = await _capacity(ROOT, first)
        if not capacity:
            raise SystemExit(f"This code did not carry {first} tables.")
        print(f"Most tables: {then} for {beside}, {capacity} now, {capacity / then:.2f} times as many")
    print(f"{2 * capacity} tables are asked for:")
    await _overload(capacity)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--beside", default=LAST_RELEASE, metavar="COMMIT")
    parser.add_argument("--first", type=int, default=200, metavar="TABLES", help="the first step")
    parser.add_argument("--capacity", type=int, metavar="TABLES", help="skip the search, and only overload")
    arguments = parser.parse_args()
    # The stand-in's own pauses would count as the bot's.
    gc.disable()
    run(_measure(arguments.beside, arguments.first, arguments.capacity))


if __name__ == "__main__":
    main()
