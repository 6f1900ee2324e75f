"""Several people tap anything, old buttons too, across restarts and jumps of the clock."""

from datetime import timedelta

import discord
import pytest

from tests.support.monkey import Monkey, reach_every_button


@pytest.mark.parametrize("as_guests", [False, True])
async def test_every_tap_of_a_monkey_is_answered_and_no_error_is_logged(
    world, monkeypatch, request, as_guests
):
    monkey, utcnow = Monkey(world, as_guests), discord.utils.utcnow
    await monkey.settle_in()
    with monkeypatch.context() as patch:
        patch.setattr(discord.utils, "utcnow", lambda: utcnow() + timedelta(hours=monkey.hours_off))
        for _ in range(request.config.getoption("--monkey-steps") // 2):
            await monkey.step()
    print(
        dict(monkey.done),
        world.sql("SELECT count(*) FROM games"),
        world.sql("SELECT count(*) FROM tournaments"),
    )
    assert monkey.done["move"] > 10 and len(monkey.done) > 15


async def test_the_monkey_reaches_every_button(world):
    monkey = await reach_every_button(world)
    assert set(world.services.router._routes) - set(monkey.done) == set()
