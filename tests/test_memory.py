import asyncio
import gc
import weakref

import pytest

from benchmarks.harness.party import until
from cogs.hosting import memory
from cogs.pictures import Picture
from cogs.screens import framed


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
async def tidying(monkeypatch):
    monkeypatch.setattr(memory, "_CHECK_SECONDS", 0.01)
    monkeypatch.setattr(memory, "_MOST_SHARE_OF_TIME", 1)
    monkeypatch.setattr(memory, "_MOST_NEW_OBJECTS", 30_000)
    monkeypatch.setattr(memory, "_QUIET_SHARE_OF_A_CORE", 0)
    usual, task = gc.get_threshold(), asyncio.create_task(memory.keep_tidy())
    await asyncio.sleep(0)
    yield
    task.cancel()
    await asyncio.wait([task])
    gc.unfreeze()
    assert gc.get_threshold() == usual


async def test_cycles_wait_while_the_bot_works_and_go_when_it_is_quiet(tidying, monkeypatch):
    cycles = [weakref.ref(Cycle()) for _ in range(5000)]
    await asyncio.sleep(0.1)
    assert all(cycle() for cycle in cycles)
    monkeypatch.setattr(memory, "_QUIET_SHARE_OF_A_CORE", 0.5)
    await until(lambda: not any(cycle() for cycle in cycles))


async def test_a_bot_that_is_never_quiet_collects_all_the_same(tidying):
    cycles = [weakref.ref(Cycle()) for _ in range(40_000)]
    assert cycles[0]() is None


async def test_a_picture_that_was_sent_needs_no_collection(tidying):
    [file] = await framed(picture=Picture(bytes, b"png")).files()
    sent = weakref.ref(file.fp)
    # As discord.py does after a request.
    file.close()
    del file
    assert sent() is None
