"""A bot with a lasting backlog opens no new table, and recovers by itself."""

import asyncio

import pytest

from cogs.core.answers.flood_guard import ACTIONS_AT_ONCE
from cogs.core.runtime.pressure import BACKLOG, CALM_SECONDS, LASTING_SECONDS
from tests.support.world import refused


async def backlog(world, size, seconds):
    with world.env._bot_scope():
        for _ in range(size):
            world.services.tasks.spawn(asyncio.sleep(seconds), "backlog")
    await world.env.advance_time(seconds + 0.1)


async def test_new_tables_are_refused_while_those_at_play_go_on_and_then_it_recovers(world):
    await world.start(world.ann, world.bob)
    other = world.guild.create_text_channel("other")
    await backlog(world, BACKLOG + 1, LASTING_SECONDS + 7)
    for asked in (world.slash(world.cy, "nimmt", other), world.slash(world.cy, "aerger", private=True)):
        await refused(world, asked, "try again in a few minutes")
    assert await world.move(world.ann) and "✓" in "".join(world.hand(world.ann).labels)
    await world.env.advance_time(CALM_SECONDS)
    assert "Join" in (await world.slash(world.cy, "nimmt", other)).labels


@pytest.mark.parametrize(("size", "seconds"), [(3 * BACKLOG, LASTING_SECONDS / 2), (BACKLOG - 10, 20)])
async def test_a_burst_or_a_small_backlog_turns_nobody_away(world, size, seconds):
    await backlog(world, size, seconds)
    assert "Join" in (await world.slash(world.cy, "nimmt")).labels


async def test_a_paused_game_is_not_ended_for_a_table_that_is_then_refused(world):
    await world.start(world.ann, world.bob, timer=15)
    await world.env.advance_time(120)
    paused, question = world.live(), await world.slash(world.ann, "nimmt")
    await backlog(world, BACKLOG + 1, LASTING_SECONDS + 2)
    await refused(world, world.use(world.ann, question, question.ids("replace")[0]), "Too many games")
    assert paused.table.phase == "paused"
    await world.env.advance_time(CALM_SECONDS)
    await world.use(world.ann, question, question.ids("replace")[0])
    assert world.live().table.phase == "lobby"


async def test_a_tournament_keeps_its_sign_up_until_there_is_room_to_start(world):
    signup = await world.slash(world.ann, "tournament open")
    for player in (world.ann, world.bob, world.cy):
        await world.tap(player, signup, "Join")
    await backlog(world, BACKLOG + 1, LASTING_SECONDS + 2)
    await refused(world, world.tap(world.ann, signup, "Start"), "Too many games")
    assert world.sql("SELECT id FROM tables") == []
    await world.env.advance_time(CALM_SECONDS)
    await world.tap(world.ann, signup, "Start")
    assert world.sql("SELECT phase FROM tables") == [("playing",)]


async def test_one_user_cannot_close_the_bot_to_new_tables(world, monkeypatch):
    async def slowly(work, is_owed=False):
        await asyncio.sleep(LASTING_SECONDS + 1)
        return work()

    monkeypatch.setattr(world.services.work, "run_slow", slowly)
    for _ in range(BACKLOG + 5):
        world.send_command(world.ann, "daily")
    await world.env.settle()
    await world.env.advance_time(LASTING_SECONDS + 2)
    assert any(f"still working on {ACTIONS_AT_ONCE}" in message.text for message in world.private(world.ann))
    assert "Join" in (await world.slash(world.bob, "nimmt")).labels
