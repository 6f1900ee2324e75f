"""The real bot against the stand-in in the test's own process, so that a test can call its services."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from unittest.mock import patch

import discord
import yarl
from discord.ext import commands
from discord.gateway import DiscordWebSocket

import bot
from tests.support.standin.model import TOKEN
from tests.support.standin.party import until
from tests.support.standin.server import StandIn


@asynccontextmanager
async def running_bot(standin: StandIn) -> AsyncIterator[commands.AutoShardedBot]:
    """Needs the `folder` fixture, where its database goes."""
    with (
        patch.object(discord.http.Route, "BASE", f"http://127.0.0.1:{standin.port}/api"),
        patch.object(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(standin.gateway.url)),
    ):
        client = bot.create_bot()
        running = asyncio.create_task(client.start(TOKEN))
        try:
            await until(lambda: client.is_ready() or running.done())
            if running.done():
                running.result()
            yield client
        finally:
            await client.close()
            running.cancel()
            await asyncio.gather(running, return_exceptions=True)
