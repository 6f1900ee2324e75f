"""What Discord reports about the tables' connections, channels and messages."""

import discord
from discord.ext import commands

from cogs.tables.directory import TableDirectory
from cogs.tables.messages.display import TableDisplay


class GatewayEvents(commands.Cog):
    def __init__(self, tables: TableDirectory) -> None:
        self._tables = tables
        self._services = tables.services

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._tables.live.lose_shard(shard_id)

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard_id: int) -> None:
        self._services.pacer.count_login()
        self._tables.live.regain_shard(shard_id)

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
        for live in self._tables.live.of_server(guild.id):
            self._vanish(self._tables.display_of(live))

    def _vanish(self, display: TableDisplay | None) -> None:
        if display:
            self._services.tasks.spawn(display.table_message.lose_channel(), display.live)
