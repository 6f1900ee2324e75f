"""Times every slash command, button, menu, suggestion list and command-line verb, the slowest first."""

import argparse
import asyncio
import contextlib
import logging
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import AsyncIterator
from pathlib import Path
from time import perf_counter
from typing import Any

import discord
import pytest

from benchmarks.large_server import LARGE, SMALL, Filler, Shape
from cogs.cli.arguments import parser as command_line
from cogs.cli.serve import tune_python
from cogs.core.answers.replies import Reply
from cogs.core.outbox import pacer
from cogs.core.runtime.work import Work
from cogs.core.services import Services
from cogs.series.live_series import LiveSeries
from tests.support.monkey import reach_every_button
from tests.support.processes import BOT, ROOT, running_demo
from tests.support.simulated import world_opener
from tests.support.standin.party import until
from tests.support.standin.process import BotProcess
from tests.support.standin.server import StandIn

_SHOWN, _CROWD = 12, 20
_POSITION = b'{"seat": 0, "scores": [0, 0], "hand": [7, 50], "rows": [[5], [20], [40], [60]], "seen": []}\n'


class Stopwatch:
    """By name, in seconds: the slowest first answer, and the longest step of the event loop that followed."""

    def __init__(self, patch: pytest.MonkeyPatch) -> None:
        self.answers: dict[str, float] = defaultdict(float)
        self.holds: dict[str, float] = defaultdict(float)
        self.crowds: dict[str, float] = {}
        self.after_thinking: dict[str, float] = defaultdict(float)
        self._thinking_after: dict[Reply, float] = {}
        self.latest = ""
        answering, run_step, driver = Services.answering, asyncio.Handle._run, asyncio.current_task()
        think, began_at = Reply.think, dict[int, float]()

        async def timed_thinking(reply: Reply) -> None:
            await think(reply)
            self._thinking_after.setdefault(reply, perf_counter() - began_at[reply.interaction.id])

        @contextlib.asynccontextmanager
        async def timed(services: Services, interaction: discord.Interaction) -> AsyncIterator[Any]:
            data: dict[str, Any] = dict(interaction.data or {})
            tapped = data["values"][0] if data.get("component_type") == 3 else data.get("custom_id", ":")
            name = self.latest = (
                f"/{interaction.command.qualified_name}" if interaction.command else tapped.split(":")[1]
            )
            began = began_at[interaction.id] = perf_counter()
            async with answering(services, interaction) as reply:
                answered = asyncio.ensure_future(reply.is_answered.wait())
                answered.add_done_callback(lambda _: self.note(name, perf_counter() - began, reply))
                try:
                    yield reply
                finally:
                    asyncio.get_running_loop().call_soon(answered.cancel)

        def timed_step(handle: Any) -> None:
            is_ours, began = getattr(handle._callback, "__self__", None) is driver, perf_counter()
            run_step(handle)
            if self.latest and not is_ours:
                self.holds[self.latest] = max(self.holds[self.latest], perf_counter() - began)

        patch.setattr(Services, "answering", timed)
        patch.setattr(Reply, "think", timed_thinking)
        patch.setattr(asyncio.Handle, "_run", timed_step)

    def note(self, name: str, seconds: float, reply: Reply | None = None) -> None:
        if reply and reply in self._thinking_after:
            self.after_thinking[name] = max(self.after_thinking[name], seconds)
            seconds = self._thinking_after.pop(reply)
        self.answers[name] = max(self.answers[name], seconds)


async def _hold_a_full_tournament(world: Any, entrants: int) -> None:
    channel, people = world.guild.create_text_channel("full"), world.people(*map(str, range(entrants)))
    message = await world.slash(world.mod, "tournament open", channel, games=1)
    for person in people:
        await world.tap(person, message, "Join")
    await world.tap(world.mod, message, "Start")
    await world.env.advance_time(10)
    for label in ("My table", "Watch", "Standings", "Leave"):
        await world.tap(people[0], world.table(channel), label)
    await world.forget(people[1], channel)


async def _crowd(world: Any, tapped: str) -> float:
    """The seconds until all of twenty people who tap at once have their answer."""
    people, message = world.people(*map(str, range(_CROWD))), await world.slash(world.mod, "help")
    began = perf_counter()
    taps = [world.send_tap(person, message, tapped) for person in people]
    # SimCord's own way of waiting would take most of the time.
    await until(lambda: all(each.acknowledged for each in taps))
    seconds = perf_counter() - began
    await world.env.settle()
    return seconds


async def _discords_side(folder: Path, shape: Shape, seed: int, patch: pytest.MonkeyPatch) -> Stopwatch:
    run = Work.run
    opened, watch = world_opener(folder, patch), Stopwatch(patch)
    patch.setattr(Work, "run", run)
    # SimCord's clock stands still during a tap, so the budget would never refill. `load` measures that.
    patch.setattr(pacer, "_REQUESTS_A_SECOND", 1000)
    async with opened() as world:
        tune_python()
        known = [each.id for each in (world.ann, world.bob, world.cy, world.mod)]
        filler, now = Filler(world.path, world.guild.id, known, shape, seed), world.env.now().timestamp()
        filler.add_games(now)
        for number, host in enumerate(world.people(*(f"Host{at}" for at in range(shape.open_tables)))):
            channel = world.guild.create_text_channel(f"open-{number}")
            await world.start(host, channel=channel, timer=86_400, computers=1, level="easy")
            await world.env.advance_time(0.2)

        filled: set[int] = set()

        async def give_series_a_past() -> None:
            watch.latest = ""
            for series in world.services.registry.all(LiveSeries):
                if series.document.id not in filled:
                    filled.add(series.document.id)
                    await filler.add_evenings(world.services.store, series.document.id, world.channel.id, now)

        await reach_every_button(world, give_series_a_past)
        await _hold_a_full_tournament(world, shape.regulars)
        commands = [
            each
            for each in world.env.bot.tree.walk_commands()
            if isinstance(each, discord.app_commands.Command)
        ]
        for command in commands:
            world.services.flood_guard.pardon(world.mod.id)
            needed = {each.name: world.ann for each in command.parameters if each.required}
            await world.slash(world.mod, command.qualified_name, **needed)
            for option in (each.name for each in command.parameters if each.autocomplete):
                watch.latest, began = f"/{command.qualified_name} {option}:", perf_counter()
                await world.mod.autocomplete(world.channel, command.qualified_name, option, "e")
                watch.note(watch.latest, perf_counter() - began)
        answers, holds = watch.answers.copy(), watch.holds.copy()
        for tapped in (
            f"hn:series:{min(filled)}:0",
            "hn:board:nimmt:all:0:page",
            "hn:history:0:0",
            "hn:games",
        ):
            watch.crowds[tapped.split(":")[1]] = await _crowd(world, tapped)
        watch.answers, watch.holds = answers, holds
        wanted = {*world.services.router._routes, *(f"/{each.qualified_name}" for each in commands)}
    if missed := wanted - watch.answers.keys():
        sys.exit(f"Not reached: {', '.join(sorted(missed))}")
    return watch


async def _command_line(folder: Path) -> dict[str, float]:
    record = next((ROOT / "tests" / "released").glob("0.*/*nimmt*.json"))
    lines = ["adopt", "check", "check --online", "setup", "backup copy", "restore copy", "--version"]
    times = {}
    async with StandIn(1, latency=(0, 0)) as standin:
        for arguments in (*map(str.split, lines), ["replay", str(record)]):
            began = perf_counter()
            _, output = await BotProcess(standin, folder).command(*arguments)
            assert output and "Traceback" not in output, output
            times[" ".join(arguments).replace(str(record), "FILE")] = perf_counter() - began
    began = perf_counter()
    subprocess.run([*BOT, "advise"], input=_POSITION, capture_output=True, check=True)
    times["advise"], began = perf_counter() - began, perf_counter()
    with running_demo(*BOT, "demo", "--no-browser"):
        times["demo"] = perf_counter() - began
    verbs = re.findall(r"^    (\w+) ", command_line("").format_help(), re.MULTILINE)
    if missed := {*verbs} - {name.split()[0] for name in times}:
        sys.exit(f"Not reached: {', '.join(sorted(missed))}")
    return times


def _print(title: str, times: dict[str, float]) -> str:
    ranked = [
        f"{name}, {1000 * times[name]:.0f} ms" for name in sorted(times, key=times.__getitem__, reverse=True)
    ]
    print(f"{title} ({len(times)} in all):", *ranked[:_SHOWN], sep="\n  ", flush=True)
    return ranked[0]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only-large", action="store_true")
    for name, value in LARGE._asdict().items():
        parser.add_argument(f"--{name.replace('_', '-')}", type=int, default=value)
    given = parser.parse_args()
    logging.basicConfig(level=logging.ERROR)
    large = Shape(*(getattr(given, name) for name in Shape._fields))
    for shape in [large] if given.only_large else [SMALL, large]:
        with (
            tempfile.TemporaryDirectory() as name,
            pytest.MonkeyPatch.context() as patch,
            contextlib.chdir(name),
        ):
            print(shape)
            watch = asyncio.run(_discords_side(Path(name), shape, given.seed, patch))
            slowest = _print("Answers", watch.answers)
            _print("Done, after saying at once that it is thinking", watch.after_thinking)
            _print("The event loop is held after", watch.holds)
            _print(f"{_CROWD} taps at once", watch.crowds)
            _print("The command line", asyncio.run(_command_line(Path(name))))
    print(f"slowest: {slowest}")


if __name__ == "__main__":
    main()
