"""Ways in which the bot is cut off from Discord."""

from contextlib import asynccontextmanager

import simcord


@asynccontextmanager
async def server_unavailable(world, monkeypatch):
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id), "unavailable": True})
    await world.env.settle()
    yield
    guild = simcord.backend.serializers.guild_create_payload(world.env.backend, world.guild._guild)
    world.env.backend.emit("GUILD_CREATE", dict(guild) | {"unavailable": False})


@asynccontextmanager
async def failing_requests(world, monkeypatch):
    world.env.inject_error("*", "*", status=503, times=None)
    yield
    world.env.backend.faults.clear()


@asynccontextmanager
async def dead_gateway(world, monkeypatch):
    """Until discord.py notices, after a minute and a half."""
    with monkeypatch.context() as patch:
        patch.setattr(world.env.backend, "subscribers", [])
        await world.env.advance_time(90)
    with world.env._bot_scope():
        world.env.bot.dispatch("shard_disconnect", 0)
    yield
    with world.env._bot_scope():
        world.env.bot.dispatch("shard_resumed", 0)


OUTAGES = [server_unavailable, failing_requests, dead_gateway]
