"""What the buttons on lobbies, tables and hands do."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial

import discord

from cogs.core.answers.buttons import move_code, route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.screens.controls import button_id
from cogs.tables.channels import server_of
from cogs.tables.directory import TableDirectory, person_behind
from cogs.tables.feature import Feature
from cogs.tables.flow import seating, ways_out
from cogs.tables.flow.change import Change
from cogs.tables.flow.seating import Person
from cogs.tables.messages.shown_table import ShownTable
from data.models import Table


class TableButtons(Feature):
    def __init__(self, tables: TableDirectory) -> None:
        super().__init__(tables)
        steps = {"add": seating.add_computer, "remove": seating.remove_computer, "team": seating.switch_team}
        for action, step in steps.items():
            self._services.router.add(action, partial(self._in_lobby, step), int)

    async def _in_lobby(self, action: Callable[[Change, Person], None], reply: Reply, table_id: int) -> None:
        display = await self._act(action, reply, table_id)
        try:
            await display.answer_publicly(reply)
        finally:
            display.deal_hands()

    @route("leave", int)
    async def _leave(self, reply: Reply, table_id: int) -> None:
        """Leave on the lobby, and Not this time on a call."""
        display, call = self._tables.tapped(reply, table_id), reply.interaction.message
        if not (call and call.content and display.table.seat_of(reply.user_id) is None):
            await self._in_lobby(_leave_lobby, reply, table_id)
            return
        async with display.change() as change:
            seating.stop_expecting(change.table, reply.user_id)
        text = call.content.replace(f"<@{reply.user_id}>", "")
        with suppress(discord.NotFound):
            if text != call.content and "<@" in text:
                await reply.edit(content=text)
        await reply.say("declined")

    @route("start", int)
    async def _start(self, reply: Reply, table_id: int) -> None:
        display = await self._act(seating.start, reply, table_id)
        try:
            await display.answer_publicly(reply)
        finally:
            display.note_arrival(reply)

    @route("hand", int)
    async def _hand(self, reply: Reply, table_id: int) -> None:
        await show_hand(self._tables.tapped(reply, table_id), reply)

    @route("sit", int)
    async def _take_a_seat(self, reply: Reply, table_id: int) -> None:
        table = self._tables.tapped(reply, table_id).table
        if table.seat_of(reply.user_id) is None:
            self._services.gate.require("seat", reply, table.channel_id, table.host_id)
        try:
            display = await self._act(seating.take_a_seat, reply, table_id)
        except Refusal as refusal:
            if refusal.message in ("left-for-good", "no-open-seat") and server_of(self._services, reply):
                refusal.offering("button-tell-me", button_id("wish", 1))
            raise
        await show_hand(display, reply)

    @route("back", int)
    async def _back(self, reply: Reply, table_id: int) -> None:
        self._tables.tapped(reply, table_id).calls.note_look(reply.user_id)
        display = await self._act(seating.come_back_content, reply, table_id)
        if hand := display.hand_tapped(reply):
            await hand.message.answer(reply)
        else:
            await show_hand(display, reply)

    @route("move", int, int, str)
    async def _move(self, reply: Reply, table_id: int, ask_id: int, code: str) -> None:
        display = self._tables.tapped(reply, table_id)
        async with display.change() as change:
            objection = _try_move(display, change, person_behind(reply), ask_id, code)
        await _answer(display, reply, objection)

    @route("step", int, int, str)
    async def _step(self, reply: Reply, table_id: int, ask_id: int, path: str) -> None:
        display = self._at_play(reply, table_id)
        steps = tuple(path.split("/")) if path else ()
        # A first step only shows a card, so it is allowed at any time.
        late = ask_id != display.table.clock.ask_id and len(steps) > 1
        await _answer(display, reply, "move-too-late" if late else None, () if late else steps)

    @route("agree", int, int)
    async def _agree(self, reply: Reply, table_id: int, agrees: int) -> None:
        display = await self._act(partial(ways_out.vote_on_finish, agrees=bool(agrees)), reply, table_id)
        await _answer(display, reply, None)

    @route("automatic", int, int)
    async def _automatic(self, reply: Reply, table_id: int, on: int) -> None:
        display = self._at_play(reply, table_id)
        await self._store.settings.change_player(reply.user_id, automatic=bool(on))
        await display.settle()
        await _answer(display, reply, None, None)

    @route("auto-pass", int, int)
    async def _ask_me(self, reply: Reply, table_id: int, is_off: int) -> None:
        async with self._own_seat(reply, table_id) as (table, at):
            table.change_seat(at, is_asked=not is_off)

    @route("auto-chores", int, int)
    async def _auto_chores(self, reply: Reply, table_id: int, on: int) -> None:
        async with self._own_seat(reply, table_id) as (table, at):
            table.change_seat(at, auto_chores=bool(on))

    @route("keep-back", int, str, int)
    async def _keep_back(self, reply: Reply, table_id: int, name: str, on: int) -> None:
        if name not in self._tables.tapped(reply, table_id).game.reflexes:
            raise Refusal("button-unknown")
        async with self._own_seat(reply, table_id) as (table, at):
            others = tuple(each for each in table.seats[at].kept_back if each != name)
            table.change_seat(at, kept_back=(*others, name) if on else others)

    @asynccontextmanager
    async def _own_seat(self, reply: Reply, table_id: int) -> AsyncIterator[tuple[Table, int]]:
        display = self._at_play(reply, table_id)
        async with display.change() as change:
            seating.come_back(change, person_behind(reply))
            yield change.table, seating.seat_of(change.table, reply.user_id)
        await _answer(display, reply, None, None)

    def _at_play(self, reply: Reply, table_id: int) -> ShownTable:
        display = self._tables.tapped(reply, table_id)
        _require_playing(display, reply)
        return display

    async def _act(self, action: Callable[[Change, Person], None], reply: Reply, table_id: int) -> ShownTable:
        display = self._tables.tapped(reply, table_id)
        async with display.change() as change:
            action(change, person_behind(reply))
        return display


async def show_hand(display: ShownTable, reply: Reply) -> None:
    _require_playing(display, reply)
    await display.open_hand(reply)


def _require_playing(display: ShownTable, reply: Reply) -> None:
    seating.seat_of(display.table, reply.user_id)
    if display.table.phase == "lobby":
        raise Refusal("not-started")


def _leave_lobby(change: Change, person: Person) -> None:
    # If the game started while this tap was on its way, leaving would count as last place, so refuse.
    if change.table.in_game:
        raise Refusal("already-started")
    if person.id in change.table.lobby.expected and change.table.seat_of(person.id) is None:
        seating.stop_expecting(change.table, person.id)
    else:
        ways_out.leave(change, person.id)


def _try_move(display: ShownTable, change: Change, person: Person, ask_id: int, code: str) -> str | None:
    """Play the move, or return the message that says why not."""
    seat = seating.seat_of(change.table, person.id)
    if change.table.phase == "lobby":
        raise Refusal("not-started")
    if not change.table.in_game:
        return "table-over"
    if ask_id != change.asks[0].id:
        return display.screens.ui.too_late(code)
    ask = change.ask_of(seat)
    move = next((legal for legal in ask.moves if move_code(legal) == code), None) if ask else None
    if ask is None or move is None:
        return "move-not-yours"
    seating.come_back(change, person)
    if move == ask.chosen and change.table.play.attendance[seat].missed_ask != ask.id:
        return "move-repeated"
    change.play(seat, move)
    return None


async def _answer(
    display: ShownTable, reply: Reply, objection: str | None, path: tuple[str, ...] | None = ()
) -> None:
    """Without a path, the hand stays on the page that it shows."""
    if hand := display.hand_tapped(reply):
        await display.note_look(reply)
        if objection:
            hand.warn(objection)
        if path is not None:
            hand.go_to(path)
        # The warning would be gone once the computers have moved on.
        await hand.message.answer(reply, None if objection else display.computers_done)
    elif objection:
        await reply.say(objection)
    else:
        await display.answer_publicly(reply)
