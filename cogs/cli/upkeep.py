"""What a bot that runs for months does each hour: a line in the log, clearing away, and the daily backup."""

import asyncio
import logging

import discord

from cogs.core.gateway_events import GatewayEvents
from cogs.core.runtime import clock
from cogs.core.runtime.keeping_up import KeepingUp
from cogs.tables.directory import TableDirectory
from cogs.tables.feature import Feature
from data.backup import back_up_daily, expire
from data.files import DatabaseRefused
from data.host import trouble

log = logging.getLogger(__name__)

_HOUR = 3600


class Upkeep(Feature):
    def __init__(self, tables: TableDirectory, backs_up: bool) -> None:
        super().__init__(tables)
        self._backs_up = backs_up
        self._hourly = KeepingUp(self._services.tasks, "the hourly upkeep", self._keep_up)
        self._reports_at = clock.now() + _HOUR

    async def cog_load(self) -> None:
        self._hourly.poke()

    async def _keep_up(self) -> float:
        if clock.is_due(self._reports_at, clock.now()):
            self._reports_at = clock.now() + _HOUR
            tables = sum(live.table.is_open for live in self._tables.all())
            log.info("The last hour: %d open tables, %s", tables, self._services.traffic.report())
        if isinstance(events := self._services.client.get_cog("GatewayEvents"), GatewayEvents):
            events.follow_the_clock()
        database, today = self._store.database, discord.utils.utcnow().date()
        try:
            if not self._backs_up:
                expire(database.path, database.backup_folder, today)
            elif copy := await asyncio.to_thread(back_up_daily, database.path, database.backup_folder, today):
                log.info("Backed up to %s", copy)
        except DatabaseRefused as error:
            log.error("No daily backup: %s", error, extra=trouble("backup", error))

        for part in self._store.parts:
            await part.clear_away(clock.now())
        return clock.now() + _HOUR
