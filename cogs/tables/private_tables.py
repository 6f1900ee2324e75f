"""Private tables: one person against computers, anywhere, in their hand alone."""

from typing import Any

from discord.ext import commands

from cogs.core.buttons import button_id
from cogs.core.components import RED, Button, framed
from cogs.core.confirming import confirmation
from cogs.core.errors import Refusal
from cogs.core.replies import Reply
from cogs.tables.directory import TableDirectory, person_behind
from cogs.tables.flow import seating, ways_out
from cogs.tables.flow.change import Change
from cogs.tables.flow.live_table import LiveTable
from cogs.tables.game_ui import TableRequest
from cogs.tables.new_table import new_table

MOST_A_PERSON = 5


class PrivateTables(commands.Cog):
    def __init__(self, tables: TableDirectory) -> None:
        self._tables = tables
        tables.services.router.add("discard", self._ask_to_discard, int)
        tables.services.router.add("discard-now", self._discard, int)

    async def _ask_to_discard(self, reply: Reply, table_id: int) -> None:
        self._discardable(reply, table_id)
        confirm = Button(reply.words("button-confirm-discard"), button_id("discard-now", table_id), RED)
        await reply.show(confirmation(reply.words, reply.words("discard-confirm"), confirm))

    async def _discard(self, reply: Reply, table_id: int) -> None:
        async with self._discardable(reply, table_id).change() as change:
            ways_out.leave(change, reply.user_id)
        await reply.show(framed(reply.words("ended")))

    def _discardable(self, reply: Reply, table_id: int) -> LiveTable:
        live = self._tables.tapped(reply, table_id).live
        if not live.table.private or live.table.origin:
            raise Refusal("button-unknown")
        return live


def private_tables_of(tables: TableDirectory, user_id: int) -> list[LiveTable]:
    """Also one that is just being opened, and has no seats yet."""
    return [
        live
        for live in tables.in_memory.by_id.values()
        if live.table.private and live.table.host_id == user_id
    ]


async def open_private(tables: TableDirectory, reply: Reply, request: TableRequest, **fields: Any) -> None:
    """Start at once, and answer with the hand. `fields` are further ones of the table."""
    ui, person = tables.game(request.game), person_behind(reply)
    settings = tables.services.store.settings.server(reply.interaction.guild_id or 0)
    table = new_table(reply, ui, request, settings)
    vars(table).update(guild_id=0, channel_id=0, private=True, rated=False, **fields)
    others = [
        live for live in private_tables_of(tables, person.id) if live.table.is_open and not live.table.origin
    ]
    if len(others) >= MOST_A_PERSON and not table.origin:
        raise Refusal("private-too-many", limit=MOST_A_PERSON).offering("button-my-games", button_id("games"))

    def begin(change: Change) -> None:
        seating.join(change, person)
        for _ in range(request.computers or ui.usual_seats - 1):
            seating.add_computer(change, person)
        seating.start(change, person)
        if change.table.time_up_at:
            raise Refusal("private-no-clock")

    display = tables.display_of(await tables.in_memory.open(table, begin))
    display.screens.pictures = tables.services.can_attach(reply)
    await display.open_hand(reply)
