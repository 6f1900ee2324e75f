"""Invite, Tell me about games, and the calls that a lobby sends by itself."""

from functools import partial
from random import Random
from typing import Literal

from discord.ext import commands

from cogs.core.answers.buttons import button_id, ids_chosen, route
from cogs.core.answers.replies import Reply
from cogs.core.errors import REQUEST_FAILED, Refusal
from cogs.core.runtime import clock
from cogs.core.runtime.keeping_up import KeepingUp
from cogs.core.screens.components import Button, UserMenu, framed, lines, rows
from cogs.tables.channels import server_of
from cogs.tables.directory import TableDirectory
from cogs.tables.feature import Feature
from cogs.tables.flow import clocks, seating
from cogs.tables.flow.change import Change
from cogs.tables.flow.live_table import Changed, LiveTable
from cogs.tables.inviting import Invited, invite
from cogs.text.catalogue import Words
from data.models import Invitation
from data.stores.invitations import CALLS_A_WISH, WISH_CALLS_A_DAY, Caller

_MOST_AT_ONCE = 12
_CLEARING_SECONDS = 3600


def wish_button(words: Words) -> Button:
    return Button(words("button-tell-me"), button_id("wish", 1))


class Invitations(Feature):
    def __init__(self, tables: TableDirectory) -> None:
        super().__init__(tables)
        self._calling: dict[LiveTable, KeepingUp] = {}
        self._clearing = KeepingUp(self._services.tasks, "old invitations", self._clear_away)

    async def cog_load(self) -> None:
        self._clearing.poke()

    @commands.Cog.listener()
    async def on_invited(self) -> None:
        self._clearing.poke()

    async def _clear_away(self) -> float | None:
        now = clock.now()
        return now + _CLEARING_SECONDS if await self._store.invitations.clear_away(now) else None

    @route("invite", int)
    async def _ask_whom(self, reply: Reply, table_id: int) -> None:
        async with self._tables.tapped(reply, table_id).live.change() as change:
            _require_inviter(change, reply.user_id)
        menu = UserMenu(button_id("invited", table_id), reply.words("invite-menu"), _MOST_AT_ONCE)
        await reply.private(framed(reply.words("invite-whom"), menu))

    @route("invited", int)
    async def _invite(self, reply: Reply, table_id: int) -> None:
        live, words = self._tables.tapped(reply, table_id).live, reply.words
        chosen = ids_chosen(reply, _MOST_AT_ONCE)
        async with live.change() as change:
            _require_inviter(change, reply.user_id)
        for _ in chosen:
            # Each costs a request.
            self._services.flood_guard.check(reply.user_id)
        try:
            called, outside = await self._call(live, "invited", reply.user_id, chosen)
        except REQUEST_FAILED:
            raise Refusal("invite-failed") from None
        seated = [each for each in chosen if live.table.seat_of(each) is not None]
        earlier = [each for each in chosen if each in live.table.invited and each not in (*called, *seated)]
        spared = [each for each in chosen if each not in (*called, *outside, *seated, *earlier)]
        told = {"called": called, "seated": seated, "earlier": earlier, "outside": outside, "spared": spared}
        said = [
            words(f"invite-{how}", names=words.listed(f"<@{each}>" for each in who))
            for how, who in told.items()
            if who
        ]
        await reply.show(framed(lines(*said) or words("cancelled")))

    @route("wish", int)
    async def _wish(self, reply: Reply, on: int) -> None:
        if not (server := server_of(self._services, reply)):
            raise Refusal("button-unknown")
        words, store = reply.words, self._store.invitations
        await (store.wish if on else store.withdraw)(server, reply.user_id)
        text = words("wish-on", calls=WISH_CALLS_A_DAY, unanswered=CALLS_A_WISH) if on else words("wish-off")
        undo = Button(words("button-stop-telling"), button_id("wish", 0)) if on else wish_button(words)
        await reply.show(framed(text, *rows([undo])))

    @route("next", int)
    async def _wish_at_a_table(self, reply: Reply, table_id: int) -> None:
        await self._wish(reply, True)

    @route("no-invitations")
    async def _refuse_invitations(self, reply: Reply) -> None:
        await self._store.settings.change_player(reply.user_id, invitations=False)
        undo = Button(reply.words("button-undo"), button_id("prefer", "invitations", 1))
        await reply.private(framed(reply.words("invitations-off"), *rows([undo])))

    def changed(self, live: LiveTable, changed: Changed) -> None:
        before, table = changed.table_before, live.table
        if table.invites_at != before.invites_at:
            self.recovered(live)
        if table.guild_id and table.kind.is_open_to_all and table.seats != before.seats:
            for user_id in {seat.user_id for seat in table.seats} - {seat.user_id for seat in before.seats}:
                if user_id:
                    self._services.tasks.spawn(
                        self._store.invitations.note_answer(table.guild_id, user_id), live
                    )

    def recovered(self, live: LiveTable) -> None:
        if live.table.invites_at and not live.retired:
            act = partial(self._call_by_itself, live)
            self._calling.setdefault(live, KeepingUp(self._services.tasks, live, act)).poke_at(
                live.table.invites_at
            )
        else:
            self.retired(live)

    def retired(self, live: LiveTable) -> None:
        if calling := self._calling.pop(live, None):
            calling.poke_at(None)

    async def _call_by_itself(self, live: LiveTable) -> None:
        table = live.table
        if seating.free_seats(live.game, table):
            await self._call(live, "rematch", table.host_id, list(table.expected))
            playing = {
                seat.user_id
                for other in self._tables.in_memory.of_server(table.guild_id)
                for seat in other.table.seats
                if other.table.phase == "playing"
                and other.table.timer < clocks.SLOW_TIMER
                and seat.is_present
            }
            wishing = [
                each for each in await self._store.invitations.wishing(table.guild_id) if each not in playing
            ]
            # In a large server, each lobby calls other people.
            Random(table.id).shuffle(wishing)
            await self._call(live, "wish", None, wishing)
        async with live.change() as change:
            change.table.invites_at = None

    async def _call(
        self,
        live: LiveTable,
        why: Literal["invited", "wish", "rematch"],
        by_id: int | None,
        user_ids: list[int],
    ) -> Invited:
        def new_among(user_ids: list[int]) -> list[int]:
            table = live.table
            new = (each for each in user_ids if each not in table.invited and seating.is_welcome(table, each))
            return list(new) if table.phase == "lobby" else []

        if not (new := new_among(user_ids)):
            return Invited([], [])
        caller = Caller(live.table.id, live.guild_id, by_id, clock.now())
        called, outside = await invite(self._services, caller, live.table.channel_id, new, _MOST_AT_ONCE)
        async with live.change() as change:
            if called := new_among(called):
                change.table.invitations += (Invitation(why, by_id, tuple(called)),)
        return Invited(called, outside)


def _require_inviter(change: Change, user_id: int) -> None:
    seating.require_lobby(change)
    seating.note_tap(change, user_id)
    if change.table.kind.has_only_tokens:
        raise Refusal("button-unknown")
    if not seating.free_seats(change.game, change.table):
        raise Refusal("lobby-full", seats=len(change.table.seats))
