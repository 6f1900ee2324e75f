"""Opening a lobby, by a game's command or by Rematch."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import cast

import discord
from discord.ext import commands

from cogs.core.buttons import button_id
from cogs.core.components import RED, Button, framed
from cogs.core.confirming import confirmation
from cogs.core.errors import Refusal
from cogs.core.replies import Reply
from cogs.tables import places
from cogs.tables.directory import TableDirectory, person_behind
from cogs.tables.flow import seating, ways_out
from cogs.tables.flow.change import Change
from cogs.tables.flow.live_tables import new_table_id
from cogs.tables.game_ui import TableRequest
from cogs.text.catalogue import Words
from data.models import Table
from data.stores.history import PastGame
from games.engine import AnyGame, BadOptions, Level

_MAX_WISHES = 1000


class Opening(commands.Cog):
    def __init__(self, tables: TableDirectory) -> None:
        self._tables = tables
        self._services = tables.services
        self._services.router.add("rematch", self._rematch, int)
        self._services.router.add("replace", self._replace, int)
        # By paused table and user: what they asked for, until they confirm that it replaces that table.
        self._wishes: dict[tuple[int, int], Callable[[Reply], Awaitable[None]]] = {}
        for ui in tables.games.values():
            self._services.client.tree.add_command(ui.command(self._answer_command))

    async def _answer_command(self, interaction: discord.Interaction, request: TableRequest) -> None:
        async with self._services.answering(interaction) as reply:
            await self._open(reply, request)

    async def _rematch(self, reply: Reply, table_id: int) -> None:
        past = await self._services.store.history.game(table_id, reply.guild_id, reply.user_id)
        if past is None or past.channel_id != reply.channel_id:
            raise Refusal("table-over")
        if past.seat_of(reply.user_id) is None:
            raise Refusal("rematch-outsider", command=f"`/{past.game}`")
        display = self._tables.in_channel(reply.channel_id)
        if display and display.live.table.phase == "lobby" and display.live.table.rematch_of == past.id:
            async with display.live.change() as change:
                seating.join(change, person_behind(reply))
            await reply.say("rematch-joined", link=display.live.table.link)
            display.note_arrival(reply)
            return
        computers = sum(seat.level is not None for seat in past.seats)
        await self._open(
            reply, TableRequest(past.game, past.options, computers, past.level, past.timer, past.rated), past
        )

    async def _open(self, reply: Reply, request: TableRequest, past: PastGame | None = None) -> None:
        interaction, host = reply.interaction, person_behind(reply)
        settings = self._services.store.settings.server(reply.guild_id)
        await places.check_channel(self._services, reply)
        self._tables.live.check_space(reply.guild_id)
        table = _new_table(
            reply, self._tables.game(request.game).game, request, request.timer or settings.timer, past
        )
        thread = await self._own_thread(reply, table, settings.language) if settings.own_thread else None
        if thread:
            table.channel_id = thread.id
        elif (holder := self._tables.live.in_channel(table.channel_id)) and holder.table.phase == "paused":
            await self._ask_to_replace(reply, holder.table, partial(self._open, request=request, past=past))
            return

        def seat(change: Change) -> None:
            seating.join(change, host)
            for _ in range(request.computers):
                seating.add_computer(change, host)

        display = self._tables.display_of(await self._tables.live.open(table, seat))
        display.screens.pictures = interaction.app_permissions.attach_files
        if thread:
            words = display.screens.words
            signpost = framed(
                words("opened-in-thread", game=words(f"{table.game}-name"), thread=thread.mention)
            )
            if await reply.public(signpost) is None:
                await reply.say("table-posted", link=thread.mention)
        else:
            display.note_arrival(reply)
            await display.table_message.post_as(reply)

    async def _ask_to_replace(
        self, reply: Reply, paused: Table, open_own: Callable[[Reply], Awaitable[None]]
    ) -> None:
        self._wishes[paused.id, reply.user_id] = open_own
        if len(self._wishes) > _MAX_WISHES:
            del self._wishes[next(iter(self._wishes))]
        question = "replace-solo" if ways_out.is_solo(paused) else "replace-paused"
        confirm = Button(reply.words("button-confirm-replace"), button_id("replace", paused.id), RED)
        await reply.private(confirmation(reply.words, reply.words(question, link=paused.link), confirm))

    async def _replace(self, reply: Reply, table_id: int) -> None:
        open_own = self._wishes.pop((table_id, reply.user_id), None)
        if open_own is None:
            await reply.show(framed(reply.words("replace-forgotten")))
            return
        live = self._tables.live.in_channel(reply.channel_id)
        if live and live.table.id == table_id:
            async with live.change() as change:
                if change.table.phase == "paused":
                    ways_out.give_way(change)
        await open_own(reply)

    async def _own_thread(self, reply: Reply, table: Table, language: str | None) -> discord.Thread | None:
        """None where no thread can be had: the game then opens in the channel."""
        channel = reply.interaction.channel
        if not isinstance(channel, discord.TextChannel) or not places.can_make_threads(reply.interaction):
            return None
        return await places.make_thread(
            self._services, channel, Words(language or table.locale)(f"{table.game}-name")
        )


def _new_table(
    reply: Reply, game: AnyGame, request: TableRequest, timer: int, past: PastGame | None
) -> Table:
    try:
        options = game.options(
            {name: value for name, value in request.options.items() if value is not None}, None
        )
    except BadOptions as error:
        raise Refusal(error.problem) from None
    locale = reply.interaction.guild_locale
    table = Table(
        id=new_table_id(),
        guild_id=reply.guild_id,
        channel_id=reply.channel_id,
        game=game.name,
        options=options,
        timer=timer,
        level=cast(Level, request.level),
        locale=locale.value if locale else "",
        host_id=reply.user_id,
        seats=(),
        rated=request.rated,
    )
    if past:
        table.rematch_of = past.id
        table.old_teams = tuple(
            (seat.user_id, team) for seat, team in zip(past.seats, past.teams, strict=True) if seat.user_id
        )
    return table
