"""All tables of this process: finding them, resuming them, and what happens to their channels."""

import logging
from collections import Counter

import discord
from discord.ext import commands

from cogs import clock
from cogs.hub import Hub
from cogs.replies import Refusal, Reply
from cogs.tables import screens
from cogs.tables.session import Session
from cogs.tables.thinker import Thinker
from data.models import Change, Table

log = logging.getLogger(__name__)

MAX_TABLES_A_SERVER = 1000


class Hall(commands.Cog):
    def __init__(self, hub: Hub) -> None:
        self.hub = hub
        self.thinker = Thinker()
        self.sessions: dict[int, Session] = {}
        self._by_channel: dict[int, Session] = {}
        self._open_by_server: Counter[int] = Counter()
        self._lost_shards: set[int] = set()

    async def cog_load(self) -> None:
        for table_id, document in await self.hub.store.tables.documents():
            try:
                session = Session(self, Table.from_document(document), interrupted=True)
                screens.rehearse(session)
            except Exception as error:
                log.error("table %d: set aside, its saved game cannot be read: %r", table_id, error)
                await self.hub.store.tables.set_aside(table_id)
            else:
                self._enter(session)
        log.info("%d tables to resume", len(self.sessions))

    def stop(self) -> None:
        for session in self.sessions.values():
            session.stop_timer()
            session.presenter.stop_retrying()

    def in_channel(self, channel_id: int) -> Session | None:
        return self._by_channel.get(channel_id)

    def game_in(self, channel_id: int) -> str:
        """The game that a command means when it names none."""
        session = self.in_channel(channel_id)
        return session.table.game if session else next(iter(self.hub.kits))

    def here(self, reply: Reply) -> Session:
        """The table that a slash command is about."""
        guild_id, session = reply.guild_id, self.in_channel(reply.channel_id)
        if session is None or session.table.guild_id != guild_id:
            raise Refusal("no-table", commands=", ".join(f"`/{name}`" for name in self.hub.kits))
        return _visited(session, reply)

    def tapped(self, reply: Reply, table_id: int) -> Session:
        """The table that a button names, if the tap came from its channel or a player's direct messages."""
        session = self.sessions.get(table_id)
        if session is None:
            raise Refusal("table-over")
        table = session.table
        if reply.interaction.guild_id is None:
            if all(seat.user_id != reply.user_id for seat in table.seats):
                raise Refusal("table-over")
        elif (reply.guild_id, reply.channel_id) != (table.guild_id, table.channel_id):
            raise Refusal("table-over")
        return _visited(session, reply)

    def tables_of(self, user_id: int) -> list[Session]:
        return [
            each
            for each in self.sessions.values()
            if any(seat.user_id == user_id for seat in each.table.seats)
        ]

    def tables_in(self, guild_id: int) -> list[Session]:
        return [session for session in self.sessions.values() if session.table.guild_id == guild_id]

    async def make_room(self, channel_id: int) -> None:
        """A paused game gives way to a new one; any other table keeps its channel."""
        while session := self.in_channel(channel_id):
            async with session.change() as draft:
                if draft.table.phase == "paused":
                    draft.close("replaced")
                elif draft.table.is_open and not session.retired:
                    raise Refusal("channel-busy", link=session.presenter.board.link)

    def check_space(self, guild_id: int) -> None:
        if self._open_by_server[guild_id] >= MAX_TABLES_A_SERVER:
            raise Refusal("too-many-tables", limit=MAX_TABLES_A_SERVER)

    async def open(self, table: Table) -> Session:
        await self.make_room(table.channel_id)
        self.check_space(table.guild_id)
        session = Session(self, table)
        # The channel is taken before the first wait, so a second lobby finds it busy.
        self._enter(session)
        async with session.undisturbed():
            try:
                await self.hub.store.tables.save(Change(table, clock.now()))
            except BaseException:
                self._drop(session)
                raise
        session.keep_going()
        log.info("%s: lobby", session)
        return session

    def free_channel(self, session: Session) -> None:
        if self.in_channel(session.table.channel_id) is session:
            del self._by_channel[session.table.channel_id]
            self._open_by_server[session.table.guild_id] -= 1

    async def retire(self, session: Session) -> None:
        """Let go of a closed table, once its last message is shown or never can be."""
        async with session.undisturbed():
            if not session.retired:
                await self.hub.store.tables.retire(session.table.id)
                self._drop(session)

    def is_connected(self, guild_id: int) -> bool:
        return self._shard_of(guild_id) not in self._lost_shards

    @commands.Cog.listener()
    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._lost_shards.add(shard_id)

    @commands.Cog.listener("on_shard_ready")
    @commands.Cog.listener("on_shard_resumed")
    async def on_shard_back(self, shard_id: int) -> None:
        self._lost_shards.discard(shard_id)
        self.hub.pacer.count_login()
        for session in list(self.sessions.values()):
            if self._shard_of(session.table.guild_id) == shard_id:
                self.hub.spawn(session.recover(), session)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        session = self.in_channel(message.channel.id)
        if session and message.author != self.hub.client.user:
            session.presenter.board.buried = True

    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        if session := self.in_channel(event.channel_id):
            session.presenter.board.note_deleted({event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        if session := self.in_channel(event.channel_id):
            session.presenter.board.note_deleted(event.message_ids)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._vanish(self.in_channel(channel.id))

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        self._vanish(self.in_channel(event.thread_id))

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        for session in self.tables_in(guild.id):
            self._vanish(session)

    def _vanish(self, session: Session | None) -> None:
        if session:
            self.hub.spawn(session.presenter.board.lose_channel(), session)

    def _shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % (self.hub.client.shard_count or 1)

    def _enter(self, session: Session) -> None:
        self.sessions[session.table.id] = session
        if session.table.is_open:
            self._by_channel[session.table.channel_id] = session
            self._open_by_server[session.table.guild_id] += 1

    def _drop(self, session: Session) -> None:
        session.retired = True
        session.stop_timer()
        self.free_channel(session)
        del self.sessions[session.table.id]


def _visited(session: Session, reply: Reply) -> Session:
    reply.about = session
    if reply.interaction.guild_id is not None:
        session.presenter.board.note_permissions(reply.interaction)
    return session
