"""Time counts against a player only while they could see the turn and tap."""

import logging
from datetime import timedelta

import discord
import pytest

from cogs.tables.flow.change import Change
from data.stores.notes import Heartbeat
from tests.support.outages import OUTAGES

HOUR = 3600


def timeouts(world):
    return sum(entry.get("by") == "timeout" or "time" in entry for entry in world.log())


@pytest.mark.parametrize("outage", OUTAGES)
@pytest.mark.parametrize("options", [{}, {"game": "aerger", "minutes": 3}], ids=["nimmt", "timed"])
async def test_no_clock_runs_during_an_outage_and_all_go_on_after_it(world, monkeypatch, outage, options):
    await world.start(world.ann, world.bob, timer=15, **options)
    async with outage(world, monkeypatch):
        await world.env.advance_time(120)
        assert timeouts(world) == 0
    await world.env.advance_time(9)
    assert timeouts(world) == 0
    await world.env.advance_time(70)
    assert timeouts(world) and {"time": "up"} not in world.log()


async def test_a_timed_games_clock_stands_still_while_the_bot_is_down(world):
    await world.start(world.ann, world.bob, game="aerger", minutes=30, timer=HOUR)
    await world.restart(down_for=32 * 60)
    await world.env.advance_time(30 * 60 - 5)
    assert timeouts(world) == 0
    await world.env.advance_time(5)
    assert world.log()[-1] == {"time": "up"}


async def test_a_restart_gives_back_only_the_time_since_the_last_heartbeat(world):
    await world.start(world.ann, world.bob, timer=8 * HOUR)
    await world.env.advance_time(7 * HOUR)
    await world.services.store.notes.beat(Heartbeat(world.env.now().timestamp(), True))
    await world.restart(down_for=HOUR / 2)
    await world.env.advance_time(HOUR - 5)
    assert timeouts(world) == 0
    await world.env.advance_time(5)
    assert timeouts(world)


@pytest.mark.parametrize("hours", [-1, 1, -365 * 24])
@pytest.mark.parametrize("restarts", [False, True])
async def test_a_jump_of_the_clock_makes_no_wait_longer_or_shorter(world, monkeypatch, hours, restarts):
    await world.start(world.ann, world.bob)
    lobby = await world.slash(world.cy, "aerger", world.guild.create_text_channel("other"))
    utcnow = discord.utils.utcnow
    with monkeypatch.context() as patch:
        patch.setattr(discord.utils, "utcnow", lambda: utcnow() + timedelta(hours=hours))
        await (world.restart() if restarts else world.move(world.ann))
        # A jump forwards looks like a machine that has slept, so the players are called and waited for.
        await world.reopen_hands(world.ann, world.bob)
        await world.env.advance_time(599 if hours > 0 else 59)
        assert timeouts(world) == 0
        await world.env.advance_time(1)
        assert timeouts(world)
        await world.env.advance_time(4 * 3600 - 50)
        assert world.is_deleted(lobby)


async def test_a_failure_in_a_wake_up_does_not_stop_the_timer_for_good(world, monkeypatch, caplog):
    await world.start(world.ann, world.bob)
    with monkeypatch.context() as patch:
        patch.setattr(Change, "expire", lambda change: 1 / 0)
        await world.env.advance_time(60)
    assert [record.levelno for record in caplog.records] == [logging.ERROR]
    caplog.clear()
    await world.env.advance_time(10)
    assert timeouts(world)


async def test_a_timed_games_clock_stands_still_while_it_is_paused(world):
    table = await world.start(world.ann, world.bob, game="aerger", minutes=30, cards="off")
    while world.live().table.phase != "paused":
        await world.env.advance_time(60)
    left = world.live().table.clock.time_up_at - world.env.now().timestamp()
    await world.env.advance_time(5 * HOUR)
    await world.tap(world.ann, table, "I'm back")
    await world.env.advance_time(30)
    await world.slash(world.bob, "hand")
    assert world.live().table.clock.time_up_at - world.env.now().timestamp() == pytest.approx(left, abs=1)


async def test_whoever_came_in_vain_just_before_a_slow_turn_ended_gets_more_than_those_minutes(world):
    await world.start(world.ann, world.bob, timer=8 * HOUR)
    await world.env.advance_time(8 * HOUR - 60)
    await world.services.store.notes.beat(Heartbeat(world.env.now().timestamp(), True))
    await world.restart(down_for=5 * HOUR)
    await world.env.advance_time(5 * HOUR - 5)
    assert timeouts(world) == 0
    await world.env.advance_time(5)
    assert timeouts(world)
