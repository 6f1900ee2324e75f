"""Finding a lobby in another channel, and sitting down there."""

from collections.abc import Sequence

from cogs.core.answers.buttons import button_id, route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.screens.components import BLUE, Button, Component, framed, rows
from cogs.tables.channels import is_within_reach
from cogs.tables.directory import TableDirectory, person_behind
from cogs.tables.feature import Feature
from cogs.tables.flow import seating
from cogs.tables.hooks import Offer
from cogs.text import names
from cogs.text.catalogue import Words

_MOST_LISTED = 4


class OpenSeats(Feature):
    async def offers(self, reply: Reply) -> list[Offer]:
        return open_lobbies(self._tables, reply)

    @route("join-there", int)
    async def _join(self, reply: Reply, table_id: int) -> None:
        live = self._tables.in_memory.by_id.get(table_id)
        if (
            live is None
            or not live.table.kind.is_open_to_all
            or not is_within_reach(reply, live.table.channel_id)
        ):
            raise Refusal("table-over")
        async with live.change() as change:
            seating.sit_down(change, person_behind(reply))
        display = self._tables.display_of(live)
        try:
            await reply.show(framed(reply.words("seated-there", link=live.table.link)))
        finally:
            display.note_arrival(reply)


def open_lobbies(tables: TableDirectory, reply: Reply) -> list[Offer]:
    """Those that the user can see and join, the one with the latest tap first."""
    words, here = reply.words, tables.in_memory.in_channel(reply.channel_id)
    server = tables.in_memory.of_server(reply.interaction.guild_id or -1)
    lobbies = [
        live.table
        for live in dict.fromkeys(filter(None, [here, *server]))
        if live.table.seats
        and live.table.kind.is_open_to_all
        and seating.free_seats(live.game, live.table)
        and seating.is_welcome(live.table, reply.user_id)
        and is_within_reach(reply, live.table.channel_id)
    ]
    lobbies.sort(key=lambda table: -max(seat.seen_at for seat in table.seats))
    return [
        Offer(
            words(
                "offer-lobby",
                game=words(f"{table.game}-name"),
                link=table.link,
                names=words.listed(names.escaped(seat.name) for seat in table.seats if seat.is_person),
                timer=words("lobby-timer", time=words.duration(table.timer)),
            ),
            "button-join",
            button_id("join-there", table.id),
        )
        for table in lobbies
    ]


def listed(words: Words, title: str, offers: Sequence[Offer]) -> list[Component]:
    """The first few, each with its button."""
    parts: list[Component] = [title] if offers else []
    for text, label, tapped in offers[:_MOST_LISTED]:
        parts += [text, *rows([Button(words(label), tapped, BLUE)])]
    return parts
