"""Passes on what Discord reports about connections, channels and messages, to the clocks and messages."""

import discord
from discord.ext import commands

from cogs.core.runtime import clock
from cogs.core.runtime.keeping_up import KeepingUp
from cogs.core.runtime.live_document import GATEWAY, SERVER, AnyDocument
from cogs.core.services import Posted, Services


class GatewayEvents(commands.Cog):
    def __init__(self, services: Services) -> None:
        self._services = services

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._services.connected_shards.discard(shard_id)
        self._services.client.dispatch("shards_changed")
        for document in self._on_shard(shard_id):
            document.hold(GATEWAY, clock.now())

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard_id: int) -> None:
        self._services.connected_shards.add(shard_id)
        self._services.client.dispatch("shards_changed")
        self._services.outbox.count_login()
        for document in self._on_shard(shard_id):
            guild = self._services.client.get_guild(document.guild_id)
            if document.guild_id and guild is None:
                # No event reports a removal that happened while the bot was away.
                self._lose_server(document)
                continue
            if guild and guild.unavailable:
                document.hold(SERVER, clock.now())
            document.release(GATEWAY)
            document.recovered()

    @commands.Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        for document in self._of_server(guild):
            document.hold(SERVER, clock.now())

    @commands.Cog.listener("on_guild_available")
    @commands.Cog.listener("on_guild_join")
    async def on_guild_back(self, guild: discord.Guild) -> None:
        for document in self._of_server(guild):
            document.release(SERVER)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for document in self._of_server(guild):
            self._lose_server(document)

    @commands.Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        for posted in self._in_channel(event.channel_id):
            posted.note_edit()

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        if message.author != self._services.client.user:
            for posted in self._in_channel(message.channel.id):
                posted.buried = True

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        for posted in self._in_channel(event.channel_id):
            posted.note_deleted({event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        for posted in self._in_channel(event.channel_id):
            posted.note_deleted(event.message_ids)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        for posted in self._in_channel(channel.id):
            posted.note_vanished()

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        for posted in self._in_channel(event.thread_id):
            posted.note_vanished()

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    async def on_permissions_changed(
        self, _: object, after: discord.Role | discord.Member | discord.abc.GuildChannel
    ) -> None:
        for channel in (*after.guild.channels, *after.guild.threads):
            for posted in self._in_channel(channel.id):
                posted.note_permissions_changed()

    def _lose_server(self, document: AnyDocument) -> None:
        async def close() -> None:
            await document.lose_server()
            document.release(GATEWAY)
            document.recovered()

        KeepingUp(self._services.tasks, document, close).poke()

    def _on_shard(self, shard_id: int) -> list[AnyDocument]:
        services = self._services
        return [
            document for document in services.documents if services.shard_of(document.guild_id) == shard_id
        ]

    def _of_server(self, guild: discord.Guild) -> list[AnyDocument]:
        return [document for document in self._services.documents if document.guild_id == guild.id]

    def _in_channel(self, channel_id: int) -> list[Posted]:
        return list(self._services.posted.get(channel_id, ()))
