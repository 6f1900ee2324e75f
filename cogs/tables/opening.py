"""Opening a lobby, by a game's command or by Rematch."""

from collections.abc import Awaitable, Callable
from functools import partial

import discord

from cogs.core.answers.buttons import button_id, route
from cogs.core.answers.confirming import confirmation
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.screens.components import RED, Button, framed
from cogs.tables import channels
from cogs.tables.directory import TableDirectory, person_behind
from cogs.tables.feature import Feature
from cogs.tables.flow import seating, ways_out
from cogs.tables.flow.change import Change
from cogs.tables.game_ui import TableRequest
from cogs.tables.new_table import new_table
from cogs.tables.next_game import call_to
from cogs.tables.private_tables import open_private
from cogs.text.catalogue import Words
from data.models import Table
from data.stores.history import PastGame

_MAX_WISHES = 1000
# Opens the table that somebody asked for, given their next tap.
_Wish = Callable[..., Awaitable[None]]


class Opening(Feature):
    def __init__(self, tables: TableDirectory) -> None:
        super().__init__(tables)
        # By the table that was in the way, and user.
        self._wishes: dict[tuple[int, int], _Wish] = {}
        for ui in tables.games.values():
            self._services.client.tree.add_command(ui.command(self._answer_command))

    async def _answer_command(self, interaction: discord.Interaction, request: TableRequest) -> None:
        async with self._services.answering(interaction) as reply:
            is_private = request.private
            if is_private is None:
                is_private = not channels.is_member(self._services, interaction.guild_id)
            await (open_private(self._tables, reply, request) if is_private else self._open(reply, request))

    @route("rematch", int)
    async def _rematch(self, reply: Reply, table_id: int) -> None:
        past = await self._store.history.game(table_id, reply.interaction.guild_id, reply.user_id)
        if past is None or past.channel_id not in (0, reply.channel_id):
            raise Refusal("table-over")
        computers = sum(seat.level is not None for seat in past.seats)
        request = TableRequest(past.game, past.options, computers, past.level, past.timer, past.rated)
        if not past.channel_id:
            await open_private(self._tables, reply, request)
            return
        waiting = await self._store.queues.waiting(reply.channel_id)
        if past.placing_of(reply.user_id) is None and reply.user_id not in waiting:
            raise Refusal("rematch-outsider", command=f"`/{past.game}`")
        display = self._tables.in_channel(reply.channel_id)
        if display and display.live.table.phase == "lobby" and display.live.table.rematch_of == past.id:
            async with display.live.change() as change:
                seating.join(change, person_behind(reply))
            await reply.say("rematch-joined", link=display.live.table.link)
            display.note_arrival(reply)
            return
        await self._open(reply, request, past)

    async def _open(
        self,
        reply: Reply,
        request: TableRequest,
        past: PastGame | None = None,
        in_thread: bool = False,
        replacing: int | None = None,
    ) -> None:
        """All that can refuse the request comes before a thread is made or another table gives way."""
        interaction, host = reply.interaction, person_behind(reply)
        settings = self._store.settings.server(reply.guild_id)
        table = new_table(reply, self._tables.game(request.game), request, settings, past)
        await channels.check_channel(self._services, reply)
        self._tables.in_memory.check_load()
        wants_thread = (in_thread or settings.own_thread) and not replacing
        self._tables.in_memory.check_space(reply.guild_id, None if wants_thread else reply.channel_id)
        thread = await self._own_thread(reply, table, settings.language) if wants_thread else None
        lacks_thread = wants_thread and not thread and (in_thread or channels.can_make_threads(interaction))
        if thread:
            table.channel_id = thread.id
        elif not await self._make_room(
            reply, partial(self._open, request=request, past=past), lacks_thread, replacing
        ):
            return

        def seat(change: Change) -> None:
            seating.join(change, host)
            for _ in range(request.computers):
                seating.add_computer(change, host)

        display = self._tables.display_of(await self._tables.in_memory.open(table, seat))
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
            await display.post_as(reply)
        if lacks_thread:
            await reply.say("no-thread")
        stayed = [seat.user_id for seat in past.seats if seat.user_id and not seat.exit] if past else []
        await call_to(display.live, reply.channel_id, stayed)

    async def _make_room(self, reply: Reply, wish: _Wish, lacks_thread: bool, replacing: int | None) -> bool:
        """False if the user has been asked first whether to replace the table that is here."""
        holder = self._tables.in_memory.in_channel(reply.channel_id)
        if holder is None:
            return True
        async with holder.change() as change:
            table = change.table
            if table.phase == "lobby" and [seat.user_id for seat in table.seats if seat.is_person] == [
                reply.user_id
            ]:
                change.call_off("superseded")
            elif table.id == replacing and ways_out.can_give_way(table):
                ways_out.give_way(change, reply.user_id)
        if not table.holds_channel:
            self._wishes.pop((table.id, reply.user_id), None)
            return True
        self._wishes[table.id, reply.user_id] = wish
        if len(self._wishes) > _MAX_WISHES:
            del self._wishes[next(iter(self._wishes))]
        if not ways_out.can_give_way(table):
            why = "channel-busy-no-thread" if lacks_thread else "channel-busy"
            raise channels.offer_thread(Refusal(why, link=table.link), reply, table.id)
        costs = ways_out.giving_way_costs(change, reply.user_id)
        question = "replace-solo" if table.is_solo else "replace-own" if costs else "replace-paused"
        confirm = Button(reply.words("button-confirm-replace"), button_id("replace", table.id), RED)
        asked = reply.words(question, link=table.link, together=int(holder.is_cooperative))
        await reply.private(confirmation(reply.words, asked, confirm))
        return False

    @route("replace", int)
    async def _replace(self, reply: Reply, table_id: int) -> None:
        if wish := self._wishes.get((table_id, reply.user_id)):
            await wish(reply, replacing=table_id)
        else:
            await reply.show(framed(reply.words("replace-forgotten")))

    @route("thread", int)
    async def _open_in_thread(self, reply: Reply, table_id: int) -> None:
        """Opens in a thread the table that the user had asked for, or else one like this table."""
        if wish := self._wishes.pop((table_id, reply.user_id), None):
            await wish(reply, in_thread=True)
            return
        table = self._tables.tapped(reply, table_id).live.table
        request = TableRequest(table.game, table.options, 0, table.level, table.timer, table.rated)
        await self._open(reply, request, in_thread=True)

    async def _own_thread(
        self, reply: Reply, table: Table, language: str | None
    ) -> discord.PartialMessageable | None:
        """None where no thread can be had: the game then opens in the channel."""
        channel, words = reply.interaction.channel, Words(language or table.locale)
        if not isinstance(channel, discord.TextChannel) or not channels.can_make_threads(reply.interaction):
            return None
        name = words("thread-name", game=words(f"{table.game}-name"), number=f"{table.id % 10_000:04}")
        return await channels.make_thread(self._services, channel.id, name)
