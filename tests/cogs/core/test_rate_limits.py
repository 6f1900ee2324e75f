import asyncio

import discord
import pytest

from cogs.core.outbox import rate_limits
from tests.support.standin.server import Fault


async def test_a_long_window_with_requests_left_holds_nothing_up(standin, client):
    channel = client.get_channel(standin.channels[0].id)
    for name in "abc":
        await channel.create_thread(name=name)
    assert len(standin.threads) == 3


async def test_a_long_429_is_raised_and_only_that_route_is_left_alone(standin, client):
    channel = client.get_channel(standin.channels[0].id)
    old, new = await channel.send("Old"), await channel.send("New")
    standin.faults.append(Fault(f"PATCH .*/{old.id}", 429, times=9, code=30046, retry_after=300))
    for _ in range(3):
        with pytest.raises(discord.RateLimited) as raised:
            await asyncio.wait_for(old.edit(content="Edited"), 30)
        assert 200 < raised.value.retry_after <= 300
    await new.edit(content="Edited")
    assert standin.refusals == {"429 30046 on purpose": 1}


async def test_the_route_opens_again_after_the_wait(standin, client, monkeypatch):
    monkeypatch.setattr(rate_limits, "_LONG_WAIT_SECONDS", 0.1)
    channel = client.get_channel(standin.channels[0].id)
    standin.faults.append(Fault("POST", 429, retry_after=0.2))
    with pytest.raises(discord.RateLimited):
        await channel.send("Hello")
    await asyncio.sleep(0.25)
    await channel.send("Hello")


async def test_a_long_global_429_closes_every_route_but_taps_are_answered(standin, client):
    first, second = (client.get_channel(each.id) for each in standin.channels[:2])
    standin.faults.append(Fault("POST /channels", 429, retry_after=300, is_global=True))
    for channel in (first, second):
        with pytest.raises(discord.RateLimited):
            await channel.send("Hello")
    assert (await standin.command(standin.new_id(), standin.channels[0], "games")).answer.result()
