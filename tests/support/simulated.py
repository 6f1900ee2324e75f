"""The real bot on SimCord, for tests and benchmarks."""

import pickle
from contextlib import asynccontextmanager
from functools import partial

import simcord

import bot
from cogs.core import services
from cogs.core.runtime import tasks
from cogs.core.runtime.work import Work
from cogs.tables.directory import TableDirectory
from cogs.tables.emoji import Emoji
from tests.support.permissions import permit_as_discord_does
from tests.support.seeding import seed_the_bot
from tests.support.world import World


def call_virtually(env, seconds, callback, call_later=tasks._call_later):
    """SimCord also fires timers by the wall clock, so that a busy machine would time players out."""
    timer = call_later(seconds, callback)
    for record in env._work.callbacks:
        if record.handle is timer and record.real_handle and seconds > 0:
            record.real_handle.cancel()
    return timer


def through_a_pipe(job):
    return pickle.loads(pickle.dumps(job()))


def run_as_in_a_process(work, job, *patience, run=Work.run):
    """A busy bot sends its jobs and their results through a pipe, so every test checks that they fit."""
    return run(work, partial(through_a_pipe, pickle.loads(pickle.dumps(job))), *patience)


def world_opener(folder, monkeypatch):
    seed_the_bot(monkeypatch.setattr)
    # On a busy machine this would fire, and move SimCord's clock on.
    monkeypatch.setattr(services, "_DEFER_AFTER_SECONDS", 600)
    monkeypatch.setattr(Work, "run", run_as_in_a_process)
    permit_as_discord_does(monkeypatch)
    # Many tests live through weeks. Those of backups take this away.
    monkeypatch.setenv("BACKUP_DIR", "off")
    # Drawing and uploading them for each test would double the run. `World.upload_emoji` does it.
    monkeypatch.delattr(Emoji, "cog_load")

    settings_changed = TableDirectory._settings_changed

    @asynccontextmanager
    async def opened(make_bot=bot.create_bot):
        def on_the_bots_clock(*changed):
            """Tests change settings directly, and that wakes the server's documents."""
            with env._bot_scope():
                settings_changed(*changed)

        monkeypatch.setattr(TableDirectory, "_settings_changed", on_the_bots_clock)
        monkeypatch.setattr(tasks, "_call_later", lambda *timer: call_virtually(env, *timer))
        env = simcord.Env(make_bot(), settle_timeout=60)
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

    return opened
