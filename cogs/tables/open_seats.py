"""Sitting down in a lobby: from its message, a call, a list of offers, or Rematch."""

from collections.abc import Sequence

from cogs.core.access import access_of
from cogs.core.answers.buttons import route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.runtime import clock
from cogs.core.screens.components import BLUE, Button, Part
from cogs.tables import channels
from cogs.tables.directory import TableDirectory, TableGone, person_behind
from cogs.tables.feature import Feature
from cogs.tables.flow import seating
from cogs.tables.hooks import Offer
from cogs.tables.messages.lobby import join_id, terms
from cogs.tables.messages.shown_table import ShownTable
from cogs.text import names
from cogs.text.catalogue import Words


class OpenSeats(Feature):
    async def offers(self, reply: Reply) -> list[Offer]:
        return open_lobbies(self._tables, reply)

    @route("join", int)
    @route("join-on", int, int)
    async def _join(self, reply: Reply, table_id: int, seen_terms: int | None = None) -> None:
        live = self._tables.find(table_id)
        if not (live and live.table.kind.is_open_to_all and access_of(reply, live.table.channel_id).can_see):
            raise TableGone(table_id)
        is_here = reply.channel_id == live.table.channel_id
        live = self._tables.tapped(reply, table_id) if is_here else live
        if reply.is_on_a_screen_for_all and seen_terms is None and not live.table.kind.has_only_tokens:
            seen_terms = live.table.terms
        try:
            await answer_joining(live, reply, seen_terms, reply.is_on_a_screen_for_all)
        except Refusal as refusal:
            if is_here and refusal.message in ("lobby-full", "already-started"):
                channels.offer_thread(refusal, reply, table_id)
            raise


async def answer_joining(
    display: ShownTable, reply: Reply, seen_terms: int | None, is_on_lobby: bool = False
) -> None:
    """Seats the user if these are the terms that they have seen, and otherwise shows them the terms."""
    words = reply.words
    async with display.change() as change:
        table = change.table
        display.services.gate.require("seat", reply, table.channel_id, table.host_id)
        seating.require_seat(change, reply.user_id)
        if seen_terms == table.terms:
            seating.sit_down(change, person_behind(reply))
    if seen_terms != table.terms:
        await reply.show(*listed(words, words("join-terms"), [_offer(display, words)]))
        return
    try:
        if is_on_lobby:
            await display.answer_publicly(reply)
        else:
            # Others may still need the call that was tapped.
            await reply.show(words("seated-there", link=table.link))
    finally:
        display.note_arrival(reply)


def open_lobbies(tables: TableDirectory, reply: Reply) -> list[Offer]:
    """Those that the user can see and join, the one with the latest tap first."""
    here, gate = tables.in_channel(reply.channel_id), tables.services.gate
    server = tables.of_server(reply.interaction.guild_id or -1)
    lobbies = [
        live
        for live in dict.fromkeys(filter(None, [here, *server]))
        if (table := live.table).seats
        and table.kind.is_open_to_all
        and seating.has_seat_for(live.game, table, reply.user_id, clock.now())
        and seating.is_welcome(table, reply.user_id)
        and not gate.objection(
            "offer", reply.user_id, access_of(reply, table.channel_id), host_id=table.host_id
        )
    ]
    lobbies.sort(key=lambda live: -max(seat.seen_at for seat in live.table.seats))
    return [_offer(live, reply.words) for live in lobbies]


def _offer(display: ShownTable, words: Words) -> Offer:
    table = display.table
    text = words(
        "offer-lobby",
        game=words(f"{table.game}-name"),
        link=table.link,
        names=words.listed(names.escaped(seat.name) for seat in table.seats if seat.is_person),
        terms=terms(table, display.screens.ui, words, with_length=False),
    )
    return Offer(text, "button-join", join_id(table))


def listed(words: Words, title: str, offers: Sequence[Offer]) -> list[Part]:
    """Each with its button."""
    parts: list[Part] = [title] if offers else []
    for text, label, tapped in offers:
        parts += [text, Button(words(label), tapped, BLUE)]
    return parts
