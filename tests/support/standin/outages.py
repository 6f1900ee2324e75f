"""Each kind of outage, for longer than a turn, while tables of both games wait for their players."""

import asyncio
import os
import signal
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from pathlib import Path

from tests.support.standin.party import Party, until
from tests.support.standin.process import BotProcess
from tests.support.standin.server import Fault, StandIn

KINDS = ("restart", "server", "503", "silence", "dead gateway", "clock back", "clock on")
_TIMER = 15


@asynccontextmanager
async def _outage(kind: str, standin: StandIn, bot: BotProcess) -> AsyncIterator[None]:
    guild_id, gateway, over = standin.channels[0].guild_id, standin.gateway, asyncio.Event()
    if kind == "restart":
        await bot.stop(signal.SIGKILL)
    elif kind == "server":
        await gateway.dispatch("GUILD_DELETE", {"id": str(guild_id), "unavailable": True})
    elif kind in ("503", "silence"):
        standin.faults.append(Fault("", 503, 10**6) if kind == "503" else Fault("", times=10**6, gate=over))
    elif kind.startswith("clock"):
        os.kill(bot.pid, signal.SIGRTMIN + (kind == "clock on"))
    gateway.is_dead = kind in ("silence", "dead gateway")
    yield
    standin.faults.clear()
    over.set()
    if gateway.is_dead:
        gateway.is_dead = False
        await gateway.ask_to_reconnect()
        await asyncio.wait_for(gateway.connected.wait(), 120)
    elif kind == "restart":
        await bot.start()
    elif kind == "server":
        await gateway.make_available(guild_id)


def _count(bot: BotProcess, entry: str) -> int:
    """In how many tables' logs it stands."""
    with closing(sqlite3.connect(f"file:{bot.database}?mode=ro", uri=True)) as database:
        [(tables,)] = database.execute(
            "SELECT count(DISTINCT table_id) FROM log WHERE instr(entries, ?)", (entry,)
        )
    return int(tables)


async def survive(folder: Path, kind: str, seconds: float, seed: int | None = None) -> str:
    async with StandIn(2, latency=(0.002, 0.02)) as standin, BotProcess(standin, folder, seed=seed) as bot:
        parties = [
            Party(standin, standin.channels[0], 3, "nimmt", timer=_TIMER),
            Party(standin, standin.channels[1], 2, "aerger", timer=_TIMER),
        ]
        await asyncio.gather(*(party.sit_down() for party in parties))
        await asyncio.sleep(1)
        # Players can play through a jump of the clock, so there it is only a part of a turn.
        async with _outage(kind, standin, bot):
            await asyncio.sleep(_TIMER / 3 if kind.startswith("clock") else seconds)
        assert _count(bot, "timeout") == 0, f"{kind}: a turn was lost"
        playing = [asyncio.create_task(party.keep_playing()) for party in parties]
        await until(lambda: all(len(party.confirmed) > 3 for party in parties), 60)
        for task in playing:
            assert task.cancel(), task.exception()
        assert _count(bot, "timeout") == 0, f"{kind}: time was not given back"
        await until(lambda: _count(bot, "timeout") == len(parties), 6 * _TIMER)
        assert " ERROR " not in bot.log, bot.log[bot.log.index(" ERROR ") :][:2000]
    return f"{kind}: no turn lost, every table went on, and its timer runs again"
