"""A worker's process may fail in any way, and its jobs are done all the same."""

import multiprocessing
import os
import signal
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from cogs.core import workers
from cogs.core.workers import Worker
from tests.support.standin.party import Party, until
from tests.support.standin.process import BotProcess


def answer_after(mishap):
    if multiprocessing.parent_process():
        mishap()
    return 42


def wait_for_a_process(worker):
    for _ in range(3000):
        if (pid := worker.submit(os.getpid).result()) != os.getpid():
            return pid
        time.sleep(0.01)
    pytest.fail("no process took a job")


@pytest.fixture
def patience():
    """So long that a busy machine is not taken for a process that hangs."""
    return 60


@pytest.fixture
def worker(monkeypatch, patience):
    monkeypatch.setattr(Worker, "may_start_processes", True)
    worker = Worker("tests", patience)
    yield worker
    worker.close()
    for child in multiprocessing.active_children():
        child.kill()
        # Until it has ended, the next test would count it among its own.
        child.join()


def test_only_a_worker_with_much_to_do_gets_a_process_and_only_where_that_is_allowed(worker, monkeypatch):
    worker.submit(os.getpid).result()
    monkeypatch.setattr(Worker, "may_start_processes", False)
    monkeypatch.setattr(workers, "_SECONDS_WORTH_A_PROCESS", -1)
    worker.submit(os.getpid).result()
    assert multiprocessing.active_children() == []


def test_a_process_that_dies_costs_no_job_and_is_replaced(worker, monkeypatch):
    monkeypatch.setattr(workers, "_SECONDS_WORTH_A_PROCESS", -1)
    first = wait_for_a_process(worker)
    with pytest.raises(ValueError, match="invalid literal"):
        worker.submit(partial(int, "six")).result()
    assert worker.submit(os.getpid).result() == first
    assert worker.submit(partial(answer_after, partial(os._exit, 1))).result() == 42
    assert wait_for_a_process(worker) != first


@pytest.mark.parametrize("patience", [0.5])
def test_a_process_that_hangs_costs_no_job_and_is_replaced(worker, monkeypatch):
    monkeypatch.setattr(workers, "_SECONDS_WORTH_A_PROCESS", -1)
    first = wait_for_a_process(worker)
    assert worker.submit(partial(answer_after, partial(time.sleep, 600))).result(30) == 42
    assert wait_for_a_process(worker) != first


def note_process(folder, number):
    (folder / f"{os.getpid()}-{number}").touch()
    return os.getpid(), number


def test_nobody_waits_for_the_first_job_of_a_new_process(worker, monkeypatch, tmp_path):
    monkeypatch.setattr(workers, "_SECONDS_WORTH_A_PROCESS", -1)
    for number in range(3000):
        pid, answered = worker.submit(partial(note_process, tmp_path, number)).result()
        assert answered == number
        if pid != os.getpid():
            break
        time.sleep(0.01)
    assert pid != os.getpid() and len(list(tmp_path.glob(f"{pid}-*"))) == 2


def test_a_large_job_is_done_although_the_process_dies_while_it_starts(worker, monkeypatch):
    monkeypatch.setattr(workers, "_SECONDS_WORTH_A_PROCESS", -1)
    large = partial(len, bytes(1_000_000))
    assert worker.submit(large).result(30) == 1_000_000
    [child] = multiprocessing.active_children()
    child.kill()
    assert worker.submit(large).result(30) == 1_000_000
    assert wait_for_a_process(worker) != child.pid


@pytest.mark.skipif(sys.platform != "linux", reason="the stand-in uses Linux's signals and /proc")
async def test_a_game_goes_on_when_the_workers_are_killed_and_none_outlives_the_bot(standin, folder):
    def is_running(pid):
        try:
            return "zombie" not in Path(f"/proc/{pid}/status").read_text()
        except (FileNotFoundError, ProcessLookupError):
            return False

    async with BotProcess(standin, folder, seed=6, EAGER_WORKERS="1") as bot:
        party = Party(standin, standin.channels[0], 2, "nimmt", computers=1, level="expert")
        await party.sit_down()
        await until(lambda: bot.log.count("Started process") == 2)
        for line in bot.log.split("Started process ")[1:]:
            os.kill(int(line.split()[0]), signal.SIGKILL)
        await party.play_turn(0)
        await until(lambda: "turn 2" in party.table.text and bot.log.count("Started process") == 4)
        assert party.table.picture.startswith(b"\x89PNG") and " ERROR " not in bot.log
        children = bot.children
    assert len(children) >= 2
    await until(lambda: not any(map(is_running, children)))
