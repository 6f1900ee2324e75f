"""Opening a lobby, by a game's command or by Rematch."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial

import discord

from cogs.core.access import access_of
from cogs.core.answers.buttons import route
from cogs.core.answers.confirming import confirmation
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.screens.components import BLUE, RED, Button, framed
from cogs.core.screens.controls import button_id
from cogs.tables import channels
from cogs.tables.directory import TableDirectory, person_behind
from cogs.tables.feature import Feature
from cogs.tables.flow import seating, ways_out
from cogs.tables.flow.change import Change
from cogs.tables.game_ui import TableRequest
from cogs.tables.hooks import OFFERS_A_PAGE
from cogs.tables.messages.lobby import join_id, terms
from cogs.tables.messages.table_message import SIGNPOST
from cogs.tables.new_table import new_table
from cogs.tables.open_seats import answer_joining, listed, open_lobbies
from cogs.tables.private_tables import open_private
from cogs.text import names
from cogs.text.catalogue import Words
from cogs.text.lines import lines
from data.documents import Receipt
from data.kinds import AmongGuests
from data.marks import kick_mark
from data.models import Table
from data.stores.history import PastGame

_MOST_PENDING = 1000
_RIVALS_ALONE = 3
_THREAD_SECONDS = 10
# A lobby calls people only after this long, by when those who are looking have sat down.
_INVITES_AFTER_SECONDS = 45
# Opens the table that somebody asked for, given their next tap.
_Pending = Callable[..., Awaitable[None]]


class Opening(Feature):
    def __init__(self, tables: TableDirectory) -> None:
        super().__init__(tables)
        # By the table that was in the way, and user.
        self._pending: dict[tuple[int, int], _Pending] = {}
        for ui in tables.games.values():
            self._services.client.tree.add_command(ui.command(self._answer_command))

    async def _answer_command(self, interaction: discord.Interaction, request: TableRequest) -> None:
        async with self._services.answering(interaction) as reply:
            is_private = request.private
            if is_private is None:
                is_alone = request.computers > 0 or not access_of(reply, reply.channel_id).can_post
                is_private = is_alone and not channels.server_of(self._services, reply)
            if is_private:
                await open_private(self._tables, reply, request)
            elif not (request.is_plain and await self._offer_other_lobbies(reply, request.game)):
                await self._open(reply, request)

    async def _offer_other_lobbies(self, reply: Reply, game: str) -> bool:
        """Two lobbies that each lack players make no game. False if there is none to offer."""
        offers, words = open_lobbies(self._tables, reply), reply.words
        if not offers or self._tables.in_channel(reply.channel_id):
            return False
        await channels.check_for_friends(self._services, reply)
        anyway = Button(words("button-open-mine"), button_id("open", game))
        await reply.private(*listed(words, words("rival-lobbies"), offers[:OFFERS_A_PAGE]), anyway)
        return True

    @route("play", str)
    async def _play(self, reply: Reply, game: str) -> None:
        if not await self._offer_other_lobbies(reply, game):
            await self._open_anyway(reply, game)

    @route("alone", str)
    async def _play_alone(self, reply: Reply, game: str) -> None:
        await open_private(self._tables, reply, TableRequest(game, {}, _RIVALS_ALONE, "normal", None))

    @route("open", str)
    async def _open_anyway(self, reply: Reply, game: str) -> None:
        await self._open(reply, TableRequest(game, {}, 0, "normal", None))

    @route("rematch", int)
    async def _rematch(self, reply: Reply, table_id: int) -> None:
        past = await self._store.history.game(table_id, reply.interaction.guild_id, reply.user_id)
        if past is None or past.channel_id not in (0, reply.channel_id):
            raise Refusal("table-over")
        computers = sum(seat.level is not None for seat in past.seats)
        request = TableRequest(past.game, past.options, computers, past.level, past.timer, past.rated)
        if not past.channel_id:
            await open_private(self._tables, reply, request, rematch_of=past.id)
            return
        display = self._tables.in_channel(reply.channel_id)
        if display and display.table.rematch_of == past.id:
            table = display.table
            is_as_before = table.is_rematch and reply.user_id in table.lobby.expected
            await answer_joining(display, reply, table.terms if is_as_before else None)
        elif past.placing_of(reply.user_id) is None:
            raise Refusal("rematch-outsider", command=f"`/{past.game}`")
        elif kick_mark(reply.user_id, past.guild_id) in past.kicked_marks:
            raise Refusal("was-kicked")
        else:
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
        settings = self._store.settings.server(channels.server_of(self._services, reply))
        table = new_table(reply, self._tables.game(request.game), request, settings, past)
        if not await channels.check_for_friends(self._services, reply):
            table = replace(table, guild_id=0, kind=AmongGuests(table.guild_id), rated=False)
        self._tables.check_load()
        wants_thread = (in_thread or settings.own_thread) and not replacing
        self._tables.check_space(table, replaces_one=not wants_thread)
        if wants_thread:
            self._require_no_lobby_below(reply)
        thread = await self._own_thread(reply, table, settings.language) if wants_thread else None
        lacks_thread = wants_thread and not thread and (in_thread or channels.can_make_threads(interaction))
        again = partial(self._open, request=request, past=past)
        if thread:
            table.channel_id = thread
        elif not await self._make_room(reply, again, lacks_thread, replacing):
            return

        def seat(change: Change) -> None:
            seating.join(change, host)
            change.table.lobby.invites_at = change.now + _INVITES_AFTER_SECONDS if table.guild_id else None
            for _ in range(request.computers):
                seating.add_computer(change, host)
            # The server's house rules may have changed since.
            if past and host.id in change.table.lobby.expected and change.table.options == past.options:
                change.table.lobby.rematch_terms = change.table.terms
            seating.start_if_complete(change)

        display = await self._tables.open(table, seat)
        display.screens.pictures = reply.can_attach
        if thread:
            words, link = display.screens.words, f"<#{thread}>"
            signpost = framed(words("opened-in-thread", game=words(f"{table.game}-name"), thread=link))
            if posted := await reply.public(signpost):
                display.note(SIGNPOST, Receipt(SIGNPOST, reply.channel_id, posted.id, "followed"))
                await display.settle()
            else:
                await reply.say("table-posted", link=link)
        else:
            await display.post_as(reply)
        display.note_arrival(reply)
        if lacks_thread:
            await reply.say("no-thread")

    def _require_no_lobby_below(self, reply: Reply) -> None:
        """One member must not fill a channel with threads."""
        for live in self._tables.played_by(reply.user_id):
            is_below = (signpost := live.receipt(SIGNPOST)) and signpost.channel_id == reply.channel_id
            if is_below and live.table.phase == "lobby" and live.table.is_solo:
                raise Refusal("own-lobby-waits", link=live.table.link)

    async def _make_room(
        self, reply: Reply, pending: _Pending, lacks_thread: bool, replacing: int | None
    ) -> bool:
        """False if the user has been asked first whether to replace the table that is here."""
        holder = self._tables.in_channel(reply.channel_id)
        if holder is None:
            return True
        async with holder.change() as change:
            table = change.table
            is_own = table.phase == "lobby" and table.is_solo and table.host_id == reply.user_id
            may_ask = is_own or ways_out.can_make_room(table, change.now)
            if may_ask and (table.id == replacing or (is_own and not table.lobby.called_marks)):
                ways_out.make_room(change, reply.user_id)
        if not table.holds_channel:
            self._pending.pop((table.id, reply.user_id), None)
            return True
        self._pending[table.id, reply.user_id] = pending
        if len(self._pending) > _MOST_PENDING:
            del self._pending[next(iter(self._pending))]
        can_join = any(each.button_id == join_id(table) for each in open_lobbies(self._tables, reply))
        joining = [("button-join", join_id(table))] if can_join else []
        about = terms(table, holder.screens.ui, reply.words, with_length=False) if can_join else ""
        if not may_ask:
            why = "channel-busy-no-thread" if lacks_thread else "channel-busy"
            refusal = Refusal(why, link=table.link, terms=about)
            refusal.offers += joining
            raise channels.offer_thread(refusal, reply, table.id)
        words, costs = reply.words, ways_out.making_room_costs(change, reply.user_id)
        question = "replace-solo" if table.is_solo else "replace-own" if costs else "replace-paused"
        question = "replace-lobby" if table.phase == "lobby" else question
        choices = [Button(words(label), tapped, BLUE) for label, tapped in joining]
        choices.append(Button(words("button-confirm-replace"), button_id("replace", table.id), RED))
        asked = words(
            question,
            link=table.link,
            together=int(holder.is_cooperative),
            game=words(f"{table.game}-name"),
            names=words.listed(names.escaped(seat.name) for seat in table.seats if seat.is_person),
        )
        await reply.private(confirmation(words, lines(asked, about), *choices))
        return False

    @route("replace", int)
    async def _replace(self, reply: Reply, table_id: int) -> None:
        if pending := self._pending.get((table_id, reply.user_id)):
            await pending(reply, replacing=table_id)
        else:
            await reply.show(reply.words("replace-forgotten"))

    @route("thread", int)
    async def _open_in_thread(self, reply: Reply, table_id: int) -> None:
        """Opens in a thread the table that the user had asked for, or else one like this table."""
        if pending := self._pending.pop((table_id, reply.user_id), None):
            await pending(reply, in_thread=True)
            return
        table = self._tables.tapped(reply, table_id).table
        request = TableRequest(table.game, table.options, 0, table.level, table.timer, table.rated)
        await self._open(reply, request, in_thread=True)

    async def _own_thread(self, reply: Reply, table: Table, language: str | None) -> int | None:
        """None where no thread can be had: the game then opens in the channel."""
        if not channels.can_make_threads(reply.interaction):
            return None
        # It names no player, because /forget-me cannot change a thread's title.
        words = Words(language or table.locale)
        name = words("thread-name", game=words(f"{table.game}-name"), number=f"{table.id % 10_000:04}")
        return await self._services.threads.make(reply.channel_id, name, _THREAD_SECONDS)
