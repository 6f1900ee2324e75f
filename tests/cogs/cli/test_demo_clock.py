from functools import partial

import simcord

import bot
from cogs.cli.demo import call_later
from tests.support.world import World


async def test_the_demo_finishes_a_pick_without_waiting_out_the_tables_timer(folder):
    client = bot.create_bot()
    async with simcord.run(client) as env:
        client.services.tasks.call_later = partial(call_later, env)
        world = World(env, None)
        await env.settle()
        table = await world.start(world.ann, world.bob)
        before = env.now()
        await world.move(world.ann)
        assert env.now() == before and "Waiting for **Ann** and **Bob**" in table.text
        await env.advance_time(2)
        assert "Waiting for **Bob**" in table.text
    await client.services.store.close()
