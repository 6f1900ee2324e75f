import logging
from contextlib import asynccontextmanager
from functools import partial

import pytest
import simcord
from hypothesis import settings

import bot
from cogs.cli.settings import KEYS
from tests.support.seeding import seed_the_bot
from tests.support.world import World

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working directory, and no settings from outside."""
    monkeypatch.chdir(tmp_path)
    for key in KEYS:
        monkeypatch.delenv(key, raising=False)
    return tmp_path


@pytest.fixture
def open_world(folder, caplog, monkeypatch):
    seed_the_bot(monkeypatch.setattr)

    @asynccontextmanager
    async def opened(make_bot=bot.create_bot):
        # Under six seconds, the shortest timer: SimCord waits out any that is shorter than this.
        env = simcord.Env(make_bot(), settle_timeout=5.9)
        # SimCord otherwise naps for 50 ms in most actions, which would be most of the run.
        env._settle_internal = partial(env._settle_internal, idle=0.001)
        env.settle = partial(env.settle, idle=0.001)
        await env.start()
        try:
            world = World(env, folder / "data" / "hornochse.sqlite3", make_bot)
            await env.settle()
            yield world
        finally:
            await env.shutdown()
            await env.bot.services.store.close()
        env.raise_errors()

    yield opened
    errors = [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert not errors, "the bot logged an error"


@pytest.fixture
async def world(open_world):
    async with open_world() as world:
        yield world
