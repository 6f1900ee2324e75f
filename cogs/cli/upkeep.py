"""What a bot that runs for months does by itself: a heartbeat, an hourly log line and a daily backup."""

import asyncio
import logging
from contextlib import suppress
from pathlib import Path

import discord
from discord.ext import commands

from cogs.core.runtime import clock
from cogs.core.runtime.keeping_up import KeepingUp
from cogs.tables.directory import TableDirectory
from cogs.tables.feature import Feature
from data.backup import back_up_daily
from data.connection import StoreError
from data.files import DatabaseRefused
from data.stores.notes import Heartbeat

log = logging.getLogger(__name__)

BEAT_SECONDS = 10
_HOUR = 3600


class Upkeep(Feature):
    def __init__(self, tables: TableDirectory, backup_folder: Path | None) -> None:
        super().__init__(tables)
        self._backup_folder = backup_folder
        self._beating = KeepingUp(self._services.tasks, "the heartbeat", self._beat)
        self._reporting = KeepingUp(self._services.tasks, "the hourly line", self._report)
        self._backing_up = KeepingUp(self._services.tasks, "the daily backup", self._back_up)
        self._is_launched = False
        self._connected_at = 0.0

    async def cog_load(self) -> None:
        self._connected_at = (await self._store.notes.heartbeat()).connected_at
        self._reporting.poke_at(clock.now() + _HOUR)
        self._backing_up.poke()

    @commands.Cog.listener()
    async def on_gateway_launch(self) -> None:
        self._is_launched = True
        self._beating.poke()

    @commands.Cog.listener()
    async def on_shards_changed(self) -> None:
        if self._is_launched and not self._services.tasks.stopping:
            self._beating.poke()

    async def _beat(self) -> float:
        """Tells `check` that the bot is there, and the next start how long it was not."""
        is_connected = len(self._services.connected_shards) == self._services.client.shard_count
        if is_connected:
            self._connected_at = clock.now()
        with suppress(StoreError):
            await self._store.notes.beat(Heartbeat(self._connected_at, is_connected))
        return clock.now() + BEAT_SECONDS

    async def _report(self) -> float:
        tables = self._tables.in_memory.count_open()
        log.info("The last hour: %d open tables, %s", tables, self._services.traffic.report())
        return clock.now() + _HOUR

    async def _back_up(self) -> float | None:
        if not (folder := self._backup_folder):
            return None
        path, today = self._store.database.path, discord.utils.utcnow().date()
        try:
            if copy := await asyncio.to_thread(back_up_daily, path, folder, today):
                log.info("Backed up to %s", copy)
        except DatabaseRefused as error:
            log.error("No daily backup: %s", error)
        return clock.now() + _HOUR
