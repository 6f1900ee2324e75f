"""Invite, Tell me about games, and the calls that a lobby sends by itself."""

from dataclasses import replace
from random import Random
from typing import Literal

from cogs.core.answers.buttons import ids_chosen, route
from cogs.core.answers.replies import Reply
from cogs.core.errors import REQUEST_FAILED, Refusal
from cogs.core.gate import Objection
from cogs.core.runtime import clock
from cogs.core.screens.components import Button, UserMenu
from cogs.core.screens.controls import button_id
from cogs.tables.channels import server_of
from cogs.tables.feature import Feature
from cogs.tables.flow import clocks, seating, ways_out
from cogs.tables.flow.change import Change
from cogs.tables.flow.live_table import Changed, LiveTable
from cogs.tables.messages.shown_table import ShownTable
from cogs.text.catalogue import Words
from cogs.text.lines import lines
from data.marks import mark_of
from data.models import Invitation, Table
from data.stores.invitations import CALLS_A_WISH, WISH_CALLS_A_DAY, Caller

_MOST_AT_ONCE = 12
# What an inviter learns from the gate. Of people's wishes and limits they learn nothing.
_TOLD: dict[Objection | None, str] = {None: "", "outside": "outside", "shut-out": "shut-out"}


def wish_button(words: Words) -> Button:
    return Button(words("button-tell-me"), button_id("wish", 1))


class Invitations(Feature):
    @route("invite", int)
    async def _ask_whom(self, reply: Reply, table_id: int) -> None:
        async with self._tables.tapped(reply, table_id).change() as change:
            self._require_inviter(change, reply)
        menu = UserMenu(button_id("invited", table_id), reply.words("invite-menu"), _MOST_AT_ONCE)
        await reply.private(reply.words("invite-whom"), menu)

    @route("invited", int)
    async def _invite(self, reply: Reply, table_id: int) -> None:
        live, words = self._tables.tapped(reply, table_id), reply.words
        chosen = ids_chosen(reply, _MOST_AT_ONCE)
        async with live.change() as change:
            self._require_inviter(change, reply)
        for _ in chosen:
            # Each costs a request.
            self._services.flood_guard.check(reply.user_id)
        try:
            found = await self._call(live, "invited", reply.user_id, chosen)
        except REQUEST_FAILED:
            raise Refusal("invite-failed") from None
        sent = await self._send(live) if None in found.values() else ""
        told: dict[str, list[str]] = {}
        for each in chosen:
            how = (_TOLD.get(found[each], "spared") or sent) if each in found else _why_not(live.table, each)
            told.setdefault(how, []).append(f"<@{each}>")
        time = words.duration(clocks.time_to_come(live.table))
        said = [words(f"invite-{how}", names=words.listed(who), time=time) for how, who in told.items()]
        await reply.show(lines(*said) or words("cancelled"))

    async def _send(self, live: ShownTable) -> str:
        """Sends the newest invitation, and says how that went. One that Discord refuses keeps no seat."""
        calls, number = live.calls, len(live.table.lobby.invitations) - 1
        await calls.send_now()
        if f"invite {number}" not in calls.refused:
            return "called" if calls.is_sent(f"invite {number}") or live.table.phase != "lobby" else "delayed"
        async with live.change() as change:
            invitations = change.table.lobby.invitations
            for user_id in invitations[number].user_ids if invitations else ():
                seating.stop_expecting(change.table, user_id)
        return "refused"

    def _require_inviter(self, change: Change, reply: Reply) -> None:
        seating.require_lobby(change)
        seating.note_tap(change, reply.user_id)
        if change.table.kind.has_only_tokens:
            raise Refusal("button-unknown")
        self._services.gate.require("post", reply, change.table.channel_id)
        if not seating.free_seats(change.game, change.table):
            raise Refusal("lobby-full", seats=len(change.table.seats))

    @route("wish", int)
    async def _wish(self, reply: Reply, on: int) -> None:
        if not (server := server_of(self._services, reply)):
            raise Refusal("button-unknown")
        words, store = reply.words, self._store.invitations
        await (store.wish if on else store.withdraw)(server, reply.user_id)
        text = words("wish-on", calls=WISH_CALLS_A_DAY, unanswered=CALLS_A_WISH) if on else words("wish-off")
        undo = Button(words("button-stop-telling"), button_id("wish", 0)) if on else wish_button(words)
        if on and not self._store.settings.player(reply.user_id).wants_pings:
            raise Refusal("wish-without-pings").offering("button-preferences", button_id("preferences"))
        await reply.show(text, undo)
        for live in self._tables.of_server(server) if on else ():
            if live.table.phase == "lobby" and live.table.lobby.invites_at is None:
                async with live.change() as change:
                    change.table.lobby.invites_at = change.now

    @route("next", int)
    async def _wish_at_a_table(self, reply: Reply, table_id: int) -> None:
        await self._wish(reply, True)

    def changed(self, live: LiveTable, changed: Changed) -> None:
        before, table = changed.table_before, live.table
        if before.phase == "lobby" and table.in_game and _is_quick(table):
            self._services.tasks.spawn(self._give_up_other_seats(table), live)
        if table.guild_id and table.kind.is_open_to_all and table.seats != before.seats:
            new = {seat.user_id for seat in table.seats} - {seat.user_id for seat in before.seats}
            for user_id in filter(None, new):
                self._services.tasks.spawn(self._store.invitations.note_answer(table.guild_id, user_id), live)

    async def _give_up_other_seats(self, begun: Table) -> None:
        """Nobody can play two quick games at a time."""
        players = [seat.user_id for seat in begun.seats if seat.user_id]
        for live in [each for each in self._tables.all() if each.table.phase == "lobby"]:
            for user_id in players if _is_quick(live.table) else ():
                if live.table.seat_of(user_id) is not None:
                    async with live.change() as change:
                        if change.table.phase == "lobby" and change.table.seat_of(user_id) is not None:
                            ways_out.leave(change, user_id)

    async def call_people(self, live: LiveTable) -> None:
        """While all free seats are kept for friends, it waits for the first of those to open."""
        if seating.free_seats(live.game, live.table):
            await self._call(live, "rematch", live.table.host_id, list(live.table.lobby.expected))
        async with live.change() as change:
            table = change.table
            all_called = replace(table, stage=replace(table.lobby, expected=()))
            if not (has_room := seating.has_seat_for(live.game, all_called, None, change.now)):
                table.lobby.invites_at = min(
                    seating.kept_seats(all_called, change.now).values(), default=None
                )
        if not has_room:
            return
        playing = {
            seat.user_id
            for other in self._tables.of_server(table.guild_id)
            for seat in other.table.seats
            if other.table.phase == "playing" and _is_quick(other.table) and seat.is_present
        }
        wishing = [
            each for each in await self._store.invitations.wishing(live.guild_id) if each not in playing
        ]
        # In a large server, each lobby calls other people.
        Random(table.id).shuffle(wishing)
        await self._call(live, "wish", None, wishing)
        async with live.change() as change:
            change.table.lobby.invites_at = None

    async def _call(
        self,
        live: LiveTable,
        why: Literal["invited", "wish", "rematch"],
        by_id: int | None,
        user_ids: list[int],
    ) -> dict[int, Objection | None]:
        """What the gate said of those whom the lobby had not called yet."""

        def is_new(user_id: int) -> bool:
            now = live.table
            return now.phase == "lobby" and not now.has_called(user_id) and seating.is_welcome(now, user_id)

        table = live.table
        wished = sum(len(each.user_ids) for each in table.lobby.invitations if each.why == why == "wish")
        most = _MOST_AT_ONCE - wished
        if most <= 0 or not (new := list(filter(is_new, user_ids))):
            return {}
        caller = Caller(table.id, live.guild_id, by_id, clock.now())
        found = await self._services.gate.let_call(caller, table.channel_id, table.host_id, new, most)
        async with live.change() as change:
            table, found = change.table, {each: found[each] for each in found if is_new(each)}
            for user_id, objection in found.items():
                if objection in ("outside", "shut-out", "avoided"):
                    seating.stop_expecting(table, user_id)
            if called := tuple(each for each, objection in found.items() if not objection):
                fresh_until = 0 if why == "wish" else change.now + clocks.time_to_come(table)
                table.lobby.invitations += (Invitation(why, by_id, called, fresh_until),)
                table.lobby.called_marks += tuple(mark_of(each, table.id) for each in called)
                if why == "invited" and not set(called) <= set(table.lobby.expected):
                    table.lobby.rematch_terms = None
        return found


def _why_not(table: Table, user_id: int) -> str:
    if table.seat_of(user_id) is not None:
        return "seated"
    return "kicked" if table.has_kicked(user_id) else "earlier" if table.has_called(user_id) else "too-late"


def _is_quick(table: Table) -> bool:
    return table.kind.has_clock and table.timer < clocks.SLOW_TIMER
