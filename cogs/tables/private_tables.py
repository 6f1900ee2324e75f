"""Private tables: one person against computers, anywhere, in their hand alone."""

from dataclasses import replace

from cogs.core.answers.buttons import route
from cogs.core.answers.confirming import confirmation
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.screens.components import RED, Button
from cogs.core.screens.controls import button_id
from cogs.tables.directory import TableDirectory, person_behind
from cogs.tables.feature import Feature
from cogs.tables.flow import seating, ways_out
from cogs.tables.flow.change import Change
from cogs.tables.game_ui import TableRequest
from cogs.tables.messages.shown_table import ShownTable
from cogs.tables.new_table import new_table
from data.kinds import Kind, Private

MOST_A_PERSON = 5


class PrivateTables(Feature):
    @route("discard", int)
    async def _ask_to_discard(self, reply: Reply, table_id: int) -> None:
        async with self._tables.tapped(reply, table_id).change() as change:
            ways_out.require(change.table, "discard")
            is_free = ways_out.leaving_is_free(change, seating.seat_of(change.table, reply.user_id))
        confirm = Button(reply.words("button-confirm-discard"), button_id("discard-now", table_id), RED)
        await reply.show(
            confirmation(reply.words, reply.words("discard-confirm", free=int(is_free)), confirm)
        )

    @route("discard-now", int)
    async def _discard(self, reply: Reply, table_id: int) -> None:
        async with self._tables.tapped(reply, table_id).change() as change:
            ways_out.require(change.table, "discard")
            ways_out.leave(change, reply.user_id)
        await reply.show(reply.words("discarded", free=int(change.table.phase == "closed")))


def private_tables_of(tables: TableDirectory, user_id: int) -> list[ShownTable]:
    """The user's private tables, including one that is just being opened and has no seats yet."""
    return [live for live in tables.all() if live.table.kind.is_personal and live.table.host_id == user_id]


async def start_private(
    tables: TableDirectory,
    reply: Reply,
    request: TableRequest,
    kind: Kind | None = None,
    seed: str = "",
    rematch_of: int | None = None,
) -> ShownTable:
    ui, person, kind = tables.game(request.game), person_behind(reply), kind or Private()
    # A practice game teaches the standard rules.
    settings = tables.services.store.settings.server(0 if kind.teaches else reply.interaction.guild_id or 0)
    tables.check_load()
    table = new_table(reply, ui, request, settings)
    table = replace(table, guild_id=0, channel_id=0, kind=kind, rated=False, rematch_of=rematch_of)
    table.seed = seed or table.seed
    others = [live.table for live in private_tables_of(tables, person.id) if live.table.is_open]
    discardable = sum("discard" in each.kind.ways_out for each in others)
    if "discard" in kind.ways_out and discardable >= MOST_A_PERSON:
        raise Refusal("private-too-many", limit=MOST_A_PERSON).offering("button-my-games", button_id("games"))

    def begin(change: Change) -> None:
        seating.join(change, person)
        rivals = 0 if ui.game.is_cooperative(table.options) else ui.usual_seats - 1
        for _ in range(request.computers or rivals):
            seating.add_computer(change, person)
        seating.start(change, person)
        if change.table.clock.time_up_at:
            raise Refusal("private-no-clock")

    display = await tables.open(table, begin)
    display.note_visit(reply)
    return display


async def open_private(
    tables: TableDirectory,
    reply: Reply,
    request: TableRequest,
    kind: Kind | None = None,
    rematch_of: int | None = None,
) -> None:
    """Start at once, and answer with the hand."""
    await (await start_private(tables, reply, request, kind, rematch_of=rematch_of)).open_hand(reply)
