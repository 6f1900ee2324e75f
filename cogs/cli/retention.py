"""Deleting a server's data some days after it has removed the bot, where the host has asked for that."""

import asyncio
import logging
from functools import partial

import discord
from discord.ext import commands

from cogs.core.live_document import LiveDocument
from cogs.core.runtime import clock
from cogs.core.runtime.keeping_up import KeepingUp
from cogs.core.services import Services

log = logging.getLogger(__name__)
_SERVERS_AT_ONCE = 4


class Retention(commands.Cog):
    def __init__(self, services: Services, days: int) -> None:
        self._services = services
        self._store = services.store.departures
        self._seconds = days * 24 * 3600
        self._deleting: dict[int, KeepingUp] = {}
        # Servers take turns, so that a thousand of them crowd out no game.
        self._queue = asyncio.Semaphore(_SERVERS_AT_ONCE)

    @commands.Cog.listener()
    async def on_ready(self) -> None:
        """Servers can also remove the bot, or add it again, while it is not running."""
        for guild_id in {*await self._store.known_servers(), *(gone := await self._store.all())}:
            if self._services.client.get_guild(guild_id) is None:
                await self._note(guild_id)
            elif guild_id in gone:
                await self._store.cancel(guild_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._note(guild.id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._store.cancel(guild.id)

    async def _note(self, guild_id: int) -> None:
        await self._store.note(guild_id, clock.now())
        if guild_id not in self._deleting:
            act = partial(self._see_to, guild_id)
            self._deleting[guild_id] = KeepingUp(self._services.tasks, f"server {guild_id}", act, self._queue)
        self._deleting[guild_id].poke()

    async def _see_to(self, guild_id: int) -> float | None:
        left_at, store = (await self._store.all()).get(guild_id), self._services.store
        if left_at is None or self._services.client.get_guild(guild_id):
            return None
        if clock.now() + 1 < left_at + self._seconds:
            return left_at + self._seconds
        for document in self._services.registry.in_server(LiveDocument, guild_id):
            document.leave_memory()
        await store.delete_server(guild_id)
        log.info("server %d: its data is deleted, since it has removed the bot", guild_id)
        return None
