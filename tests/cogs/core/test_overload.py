"""A bot with a lasting backlog opens no new table, and recovers by itself."""

import asyncio

import pytest

from cogs.core.overload import BACKLOG, CALM_SECONDS, LASTING_SECONDS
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
