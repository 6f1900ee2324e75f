"""Passes on what Discord reports about connections, channels and messages, to the clocks and messages."""

from contextlib import suppress

import discord
from discord.ext import commands

from cogs.core.live_document import GATEWAY, SERVER, AnyDocument, LiveDocument
from cogs.core.messages.posted_message import PostedMessage
from cogs.core.runtime import clock
from cogs.core.runtime.keeping_up import KeepingUp
from cogs.core.services import Services
from data.connection import StoreError
from data.stores.notes import Heartbeat

BEAT_SECONDS = 10
_NEGLIGIBLE_SECONDS = 5


class GatewayEvents(commands.Cog):
    def __init__(self, services: Services) -> None:
        self._services = services
        self._registry = services.registry
        self._heartbeat = KeepingUp(services.tasks, "the heartbeat", self._beat)
        # A client that launches no shards, as on SimCord, has no heartbeat.
        self.is_launched = False
        self._connected_at = 0.0
        self._clock_offset = clock.offset()

    async def cog_load(self) -> None:
        self._connected_at = (await self._services.store.notes.heartbeat()).connected_at

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._registry.connected_shards.discard(shard_id)
        self.beat()
        for document in self._on_shard(shard_id):
            document.hold(GATEWAY, clock.now())

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard_id: int) -> None:
        self._registry.connected_shards.add(shard_id)
        self.beat()
        self._services.outbox.count_login()
        for document in self._on_shard(shard_id):
            guild = self._services.client.get_guild(document.guild_id)
            if document.guild_id and guild is None:
                # No event reports a removal that happened while the bot was away.
                self._lose_server(document)
                continue
            if guild and guild.unavailable:
                document.hold(SERVER, clock.now())
            document.recover()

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
        for document in self._of_server(after.guild):
            for mirror in document.mirrors:
                mirror.check_access()

    def _lose_server(self, document: AnyDocument) -> None:
        async def close() -> None:
            await document.close()
            document.recover()

        KeepingUp(self._services.tasks, document, close).poke()

    def beat(self) -> None:
        if self.is_launched and not self._services.tasks.stopping:
            self._heartbeat.poke()

    async def _beat(self) -> float:
        """Tells `check` that the bot is there, and the next start how long it was not."""
        is_connected = len(self._registry.connected_shards) == self._services.client.shard_count
        if is_connected:
            self._connected_at = clock.now()
        with suppress(StoreError):
            await self._services.store.notes.beat(Heartbeat(self._connected_at, is_connected))
        self.follow_the_clock()
        return clock.now() + BEAT_SECONDS

    def follow_the_clock(self) -> None:
        """Duties are times of day, so their timers are set again when the system's clock is corrected."""
        if abs(clock.offset() - self._clock_offset) > _NEGLIGIBLE_SECONDS:
            self._clock_offset = clock.offset()
            for document in self._registry.all(LiveDocument):
                document.wake()

    def _on_shard(self, shard_id: int) -> list[AnyDocument]:
        documents = self._registry.all(LiveDocument)
        return [each for each in documents if self._services.shard_of(each.guild_id) == shard_id]

    def _of_server(self, guild: discord.Guild) -> list[AnyDocument]:
        return self._registry.in_server(LiveDocument, guild.id)

    def _in_channel(self, channel_id: int) -> list[PostedMessage]:
        return self._registry.in_channel(PostedMessage, channel_id)  # type: ignore[type-abstract]
