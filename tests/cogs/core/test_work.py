"""A worker's process may fail in any way, and its jobs are done all the same."""

import asyncio
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from functools import partial
from pathlib import Path

import pytest

from cogs.core.errors import Refusal
from cogs.core.runtime import pressure, work
from cogs.core.runtime.tasks import Tasks
from tests.support.processes import ROOT
from tests.support.standin.party import Party, until
from tests.support.standin.process import BotProcess


def answer_after(mishap, only_once):
    if multiprocessing.parent_process() and not only_once.exists():
        only_once.touch()
        mishap()
    return 42


async def wait_for_a_process(pool):
    for _ in range(3000):
        # So patient that a busy machine is not taken for a process that hangs.
        if (pid := await pool.run(os.getpid, 60)) != os.getpid():
            return pid
        await asyncio.sleep(0.01)
    pytest.fail("no process took a job")


@pytest.fixture
def tasks():
    return Tasks()


@pytest.fixture
async def pool(tasks):
    pool = work.Work(tasks)
    pool.may_start_processes = True
    yield pool
    children = multiprocessing.active_children()
    pool.close()
    for child in children:
        # Until it has ended, the next test would count it among its own.
        child.join()


@pytest.fixture
def busy_pool(pool, tasks, monkeypatch):
    monkeypatch.setattr(pressure, "BUSY", -1)
    tasks.pressure.note_backlog(0)
    return pool


async def test_only_a_busy_bot_gets_processes_and_only_where_that_is_allowed(pool, tasks):
    await pool.run(os.getpid)
    pool.may_start_processes = False
    tasks.pressure.note_backlog(pressure.BUSY + 1)
    await pool.run(os.getpid)
    assert multiprocessing.active_children() == []


@pytest.mark.parametrize(
    ("mishap", "patience"), [(partial(os._exit, 1), 60), (partial(time.sleep, 600), 0.5)]
)
async def test_a_process_that_dies_or_hangs_costs_no_job_and_is_replaced(
    busy_pool, mishap, patience, tmp_path
):
    await wait_for_a_process(busy_pool)
    first = {child.pid for child in multiprocessing.active_children()}
    with pytest.raises(ValueError, match="invalid literal"):
        await busy_pool.run(partial(int, "six"), 60)
    # The process has to load this module, which must not use up the patience.
    assert await busy_pool.run(partial(answer_after, int, tmp_path / "loaded"), 60) == 42
    assert await busy_pool.run(os.getpid, 60) in first
    assert await busy_pool.run(partial(answer_after, mishap, tmp_path / "happened"), patience) == 42
    assert await wait_for_a_process(busy_pool) not in first


@pytest.mark.filterwarnings("error::pytest.PytestUnhandledThreadExceptionWarning")
async def test_the_jobs_queued_behind_one_that_hangs_go_to_the_threads(busy_pool, tmp_path):
    await wait_for_a_process(busy_pool)
    hanging = busy_pool.run(partial(answer_after, partial(time.sleep, 600), tmp_path / "happened"), 60)
    # Some give up while they are still in the pool's queue, and the last would wait for a minute.
    queued = [busy_pool.run(os.getpid, patience) for patience in (*[0.5] * 6, 60)]
    async with asyncio.timeout(30):
        assert await asyncio.gather(hanging, *queued) == [42, *[os.getpid()] * 7]


async def test_a_large_job_is_done_although_the_processes_die_while_they_start(busy_pool):
    large = partial(len, bytes(1_000_000))
    assert await busy_pool.run(large) == 1_000_000
    killed = multiprocessing.active_children()
    for child in killed:
        child.kill()
    assert await busy_pool.run(large) == 1_000_000
    assert await wait_for_a_process(busy_pool) not in [child.pid for child in killed]


async def test_processes_end_when_nothing_has_been_computed_for_long(busy_pool, monkeypatch):
    monkeypatch.setattr(work, "_IDLE_SECONDS", 1)
    await busy_pool.run(os.getpid)
    assert multiprocessing.active_children()
    await until(lambda: not multiprocessing.active_children())


async def test_a_second_process_comes_only_for_slow_jobs(busy_pool):
    quick = await wait_for_a_process(busy_pool)
    assert [child.pid for child in multiprocessing.active_children()] == [quick]
    assert await busy_pool.run_slow(os.getpid) == os.getpid()
    await until(lambda: len({child.pid for child in multiprocessing.active_children()} - {quick}) == 2)


def test_drawing_and_searching_load_no_discord():
    modules = [
        "bot",
        "cogs.core.runtime.worker",
        "cogs.nimmt.picture",
        "cogs.aerger.picture",
        "games.nimmt.game",
    ]
    program = f"import sys, {', '.join(modules)}; sys.exit('discord' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode == 0


async def test_slow_jobs_hold_up_no_quick_one_and_are_refused_before_they_make_the_bot_busy(pool, tasks):
    gate, taps = threading.Event(), []
    for _ in range(2 * pressure.BUSY):
        tasks.track(tap := asyncio.create_task(pool.run_slow(gate.wait)))
        taps.append(tap)
        assert await pool.run(partial(int, "6")) == 6
    owed = asyncio.create_task(pool.run_slow(gate.wait, is_owed=True))
    was_busy = tasks.pressure.is_busy
    gate.set()
    answers = await asyncio.gather(*taps, return_exceptions=True)
    assert await owed and not was_busy
    assert answers[:12] == [True] * 12 and all(isinstance(each, Refusal) for each in answers[12:])


@pytest.mark.skipif(sys.platform != "linux", reason="the stand-in uses Linux's signals and /proc")
async def test_a_game_goes_on_when_the_workers_are_killed_and_none_outlives_the_bot(standin, folder):
    def is_running(pid):
        try:
            return "zombie" not in Path(f"/proc/{pid}/status").read_text()
        except (FileNotFoundError, ProcessLookupError):
            return False

    def workers_of(bot):
        return {pid for pid in bot.children if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()}

    async with BotProcess(standin, folder, seed=6, EAGER_WORKERS="1") as bot:
        party = Party(standin, standin.channels[0], 2, "nimmt", computers=1, level="expert")
        await party.sit_down()
        await until(lambda: workers_of(bot))
        for pid in (killed := workers_of(bot)):
            os.kill(pid, signal.SIGKILL)
        await party.play_turn(0)
        await until(lambda: "turn 2" in party.table.text and workers_of(bot) - killed)
        assert party.table.picture.startswith(b"\x89PNG") and " ERROR " not in bot.log
        children = bot.children
    assert len(children) >= 2
    await until(lambda: not any(map(is_running, children)))
