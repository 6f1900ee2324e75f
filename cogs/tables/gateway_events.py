"""What Discord reports about the tables' connections, channels and messages."""

import discord
from discord.ext import commands

from cogs.core import clock
from cogs.tables.directory import TableDirectory
from cogs.tables.flow.live_table import LiveTable
from cogs.tables.flow.live_tables import GATEWAY, SERVER
from cogs.tables.messages.display import TableDisplay


class GatewayEvents(commands.Cog):
    def __init__(self, tables: TableDirectory) -> None:
        self._tables = tables
        self._services = tables.services

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        for live in self._on_shard(shard_id):
            live.hold(GATEWAY, clock.now())

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard_id: int) -> None:
        self._services.pacer.count_login()
        for live in self._on_shard(shard_id):
            guild = self._services.client.get_guild(live.table.guild_id)
            if guild and guild.unavailable:
                live.hold(SERVER, clock.now())
            live.recover(GATEWAY)

    @commands.Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        for live in self._tables.in_memory.of_server(guild.id):
            live.hold(SERVER, clock.now())

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_join")
    async def on_guild_back(self, guild: discord.Guild) -> None:
        for live in self._tables.in_memory.of_server(guild.id):
            live.release(SERVER)

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        if display := self._tables.in_channel(event.channel_id):
            display.table_message.echo.heard()

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        display = self._tables.in_channel(message.channel.id)
        if display and message.author != self._services.client.user:
            display.table_message.buried = True

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if display := self._tables.in_channel(event.channel_id):
            display.table_message.note_deleted({event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        if display := self._tables.in_channel(event.channel_id):
            display.table_message.note_deleted(event.message_ids)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._vanish(self._tables.in_channel(channel.id))

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._vanish(self._tables.in_channel(event.thread_id))

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for live in self._tables.in_memory.of_server(guild.id):
            self._vanish(self._tables.display_of(live))

    def _on_shard(self, shard_id: int) -> list[LiveTable]:
        tables = self._tables.in_memory.by_id.values()
        return [live for live in tables if self._services.shard_of(live.table.guild_id) == shard_id]

    def _vanish(self, display: TableDisplay | None) -> None:
        if display:
            self._services.tasks.spawn(display.table_message.lose_channel(), display.live)
