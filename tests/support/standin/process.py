"""The bot's process."""

import asyncio
import os
import re
import signal
import sys
from contextlib import suppress
from pathlib import Path
from typing import Self

from tests.support.standin.model import TOKEN
from tests.support.standin.server import StandIn

ROOT = Path(__file__).parents[3]
_LAUNCH = Path(__file__).with_name("launch.py")
# Among the fields of /proc/PID/stat that follow the name.
_PARENT, _OWN_TICKS, _ALL_TICKS = 1, slice(11, 13), slice(11, 15)


class BotProcess:
    def __init__(
        self, standin: StandIn, folder: Path, source: Path = ROOT, seed: int | None = None, **settings: str
    ) -> None:
        self.database = folder / "data" / "hornochse.sqlite3"
        self._standin = standin
        self._folder = folder
        self._command = [sys.executable, "-P", str(_LAUNCH), str(standin.port), str(seed or "")]
        ours = {"PYTHONPATH": str(source), "DISCORD_TOKEN": TOKEN, "DATABASE_PATH": str(self.database)}
        self._environment = {**os.environ, **ours, **settings}

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.stop(signal.SIGKILL)

    @property
    def log(self) -> str:
        return (self._folder / "bot.log").read_text(encoding="utf-8")

    @property
    def pid(self) -> int:
        return self._process.pid

    async def spawn(self) -> None:
        with (self._folder / "bot.log").open("ab") as log:
            self._process = await asyncio.create_subprocess_exec(
                *self._command,
                cwd=self._folder,
                env=self._environment,
                stdout=asyncio.subprocess.PIPE,
                stderr=log,
            )

    async def start(self) -> None:
        """Returns once the bot is connected."""
        self._standin.gateway.connected.clear()
        await self.spawn()
        waits = [
            asyncio.ensure_future(each) for each in (self._standin.gateway.connected.wait(), self.exited())
        ]
        await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        for wait in waits:
            wait.cancel()
        if self._process.returncode is not None:
            raise RuntimeError(f"the bot did not start:\n{self.log[-2000:]}")

    async def command(self, *arguments: str) -> tuple[int, str]:
        """Run the command line beside the bot, with its settings. Returns the status and all output."""
        process = await asyncio.create_subprocess_exec(
            *self._command,
            *arguments,
            cwd=self._folder,
            env=self._environment,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        output, _ = await process.communicate()
        return await process.wait(), output.decode()

    async def exited(self) -> int:
        return await self._process.wait()

    async def stop(self, how: signal.Signals) -> int:
        if self._process.returncode is None:
            self._process.send_signal(how)
        return await self.exited()

    @property
    def children(self) -> list[int]:
        """The processes that the bot has started."""
        found = []
        for folder in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if _status(int(folder.name))[_PARENT] == str(self.pid):
                    found.append(int(folder.name))
        return found

    def cpu_seconds(self) -> float:
        """Of the main process alone."""
        return _seconds(_status(self.pid)[_OWN_TICKS])

    def all_cpu_seconds(self) -> float:
        """Of all its processes, including those that have ended."""
        return sum(_seconds(_status(pid)[_ALL_TICKS]) for pid in (self.pid, *self.children))

    def megabytes(self, kind: str = "VmRSS") -> float:
        """Resident now, or at most ("VmHWM"), in all its processes. Shared pages count once for each."""
        told = "".join(Path(f"/proc/{pid}/status").read_text() for pid in (self.pid, *self.children))
        return sum(map(int, re.findall(rf"{kind}:\s+(\d+)", told))) * 1024 / 1e6

    async def live_tables(self) -> int:
        """The tables in memory, after a collection."""
        assert self._process.stdout
        self._process.send_signal(signal.SIGUSR2)
        return int(await self._process.stdout.readline())


def _status(pid: int) -> list[str]:
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


def _seconds(ticks: list[str]) -> float:
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")
