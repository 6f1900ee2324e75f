"""Opening a lobby, by a game's command or by Rematch."""

import logging
import secrets
from typing import cast

import discord
from discord.ext import commands

from cogs.core import clock
from cogs.core.components import framed
from cogs.core.errors import Refusal, cause_of
from cogs.core.replies import Reply
from cogs.tables.directory import TableDirectory, person_behind
from cogs.tables.flow import seating
from cogs.tables.flow.change import Change
from cogs.tables.game_ui import TableRequest
from cogs.tables.messages.table_message import can_post
from cogs.text.catalogue import Words
from data.models import Table
from games.engine import AnyGame, BadOptions, Level

log = logging.getLogger(__name__)


class Opening(commands.Cog):
    def __init__(self, tables: TableDirectory) -> None:
        self._tables = tables
        self._services = tables.services
        self._services.router.add("rematch", self._rematch, int)
        for ui in tables.games.values():
            self._services.client.tree.add_command(ui.command(self._answer_command))

    async def _answer_command(self, interaction: discord.Interaction, request: TableRequest) -> None:
        async with self._services.answering(interaction) as reply:
            await self._open(reply, request)

    async def _rematch(self, reply: Reply, table_id: int) -> None:
        past = await self._services.store.history.game(table_id, reply.guild_id, reply.user_id)
        if past is None or past.channel_id != reply.channel_id:
            raise Refusal("table-over")
        if all(seat.user_id != reply.user_id for seat in past.seats):
            raise Refusal("rematch-outsider", command=f"`/{past.game}`")
        live = self._tables.live.in_channel(reply.channel_id)
        if live and live.table.phase == "lobby" and live.table.game == past.game:
            display = self._tables.display_of(live)
            async with live.change() as change:
                seating.join(change, person_behind(reply))
            await reply.say("rematch-joined", link=live.table.link)
            display.note_arrival(reply)
            return
        computers = sum(seat.level is not None for seat in past.seats)
        await self._open(reply, TableRequest(past.game, past.options, computers, past.level, past.timer))

    async def _open(self, reply: Reply, request: TableRequest) -> None:
        interaction = reply.interaction
        settings = self._services.store.settings.server(reply.guild_id)
        _check_channel(interaction, settings.channels)
        self._tables.live.check_space(reply.guild_id)
        table = _new_table(
            reply, self._tables.game(request.game).game, request, request.timer or settings.timer
        )
        thread = await self._own_thread(reply, table, settings.language) if settings.own_thread else None
        if thread:
            table.channel_id = thread.id
        display = self._tables.display_of(await self._tables.live.open(table))
        display.screens.pictures = interaction.app_permissions.attach_files
        if thread:
            display.refresh()
            words = display.screens.words
            signpost = framed(
                words("opened-in-thread", game=words(f"{table.game}-name"), thread=thread.mention)
            )
            if await reply.public(signpost) is None:
                await reply.say("table-posted", link=thread.mention)
        else:
            display.note_arrival(reply)
            await display.table_message.post_as(reply)

    async def _own_thread(self, reply: Reply, table: Table, language: str | None) -> discord.Thread | None:
        """None where no thread can be had: the game then opens in the channel."""
        channel, permissions = reply.interaction.channel, reply.interaction.app_permissions
        allowed = permissions.create_public_threads and permissions.send_messages_in_threads
        if not isinstance(channel, discord.TextChannel) or channel.is_news() or not allowed:
            return None
        # No player's name: a thread's title is beyond the reach of /forget-me.
        name = Words(language or table.locale)(f"{table.game}-name")
        try:
            async with self._services.pacer.turn():
                return await channel.create_thread(name=name, type=discord.ChannelType.public_thread)
        except discord.HTTPException as error:
            log.warning("channel %d: no thread for a table: %s", channel.id, cause_of(error))
            return None


def _check_channel(interaction: discord.Interaction, allowed: tuple[int, ...]) -> None:
    channel = interaction.channel
    parent_id = channel.parent_id if isinstance(channel, discord.Thread) else None
    if allowed and interaction.channel_id not in allowed and parent_id not in allowed:
        raise Refusal("channel-not-allowed", channels=", ".join(f"<#{each}>" for each in allowed))
    if isinstance(channel, discord.Thread) and channel.locked:
        raise Refusal("thread-locked")
    if not can_post(interaction.app_permissions, in_thread=parent_id is not None):
        raise Refusal("cannot-post-thread" if parent_id else "cannot-post")


def _new_table(reply: Reply, game: AnyGame, request: TableRequest, timer: int) -> Table:
    try:
        options = game.options(
            {name: value for name, value in request.options.items() if value is not None}, None
        )
    except BadOptions as error:
        raise Refusal(error.problem) from None
    host, now = person_behind(reply), clock.now()
    locale = reply.interaction.guild_locale
    table = Table(
        # Ordered by time, which keeps SQLite's inserts cheap, and not to be guessed from the last one.
        id=int(now) << 28 | secrets.randbits(28),
        guild_id=reply.guild_id,
        channel_id=reply.channel_id,
        game=game.name,
        options=options,
        timer=timer,
        level=cast(Level, request.level),
        locale=locale.value if locale else "",
        host_id=host.id,
        seats=(host.seat(),),
    )
    change = Change(game, table, None, [], now)
    change.keep_lobby_open()
    for _ in range(request.computers):
        seating.add_computer(change, host)
    return change.table
