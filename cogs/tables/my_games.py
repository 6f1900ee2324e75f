"""/games."""

from collections.abc import Sequence
from math import inf

import discord
from discord import app_commands

from cogs.core.answers.buttons import route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.runtime import clock
from cogs.core.screens.components import BLUE, Button, Component, Menu, MenuOption, Screen, framed, rows
from cogs.core.screens.controls import button_id, pager
from cogs.tables.channels import server_of
from cogs.tables.directory import TableDirectory
from cogs.tables.feature import Feature
from cogs.tables.flow.live_table import LiveTable
from cogs.tables.hooks import OFFERS_A_PAGE
from cogs.tables.invitations import wish_button
from cogs.tables.messages.game_screen import scene_of
from cogs.tables.messages.screens import reminder
from cogs.tables.open_seats import listed
from cogs.text.catalogue import described
from cogs.text.lines import countdown, lines
from data.kinds import OfChallenge
from data.models import Table

_MOST_LISTED = 10


class MyGames(Feature):
    @app_commands.command(description=described("command-games"))
    async def games(self, interaction: discord.Interaction) -> None:
        async with self._services.answering(interaction) as reply:
            await self._show(reply)

    @route("games")
    @route("games-page", int)
    async def _show(self, reply: Reply, page: int = 0) -> None:
        await reply.show(await list_of_games(self._tables, reply, page))


async def list_of_games(tables: TableDirectory, reply: Reply, page: int = 0) -> Screen:
    words, server = reply.words, server_of(tables.services, reply)
    offers = [offer for feature in tables.features for offer in await feature.offers(reply)]
    mine = tables.played_by(reply.user_id)
    mine.sort(key=lambda live: (_status(live, reply.user_id) != "yours", _ends_at(live.table)))
    last = max(0, (len(mine) - 1) // _MOST_LISTED, (len(offers) - 1) // OFFERS_A_PAGE)
    page = min(page, last)
    own = _own_games(tables, reply, list(enumerate(mine, start=1))[page * _MOST_LISTED :][:_MOST_LISTED])
    if not (own or offers or server):
        raise Refusal("games-none")
    switch = wish_button(words)
    if server and reply.user_id in await tables.services.store.invitations.wishing(server):
        switch = Button(words("button-stop-telling"), button_id("wish", 0))
    return framed(
        *(own if own or offers else [words("games-none")]),
        *listed(words, words("games-open"), offers[page * OFFERS_A_PAGE :][:OFFERS_A_PAGE]),
        *pager(words, page, page < last, lambda to: button_id("games-page", to)),
        [switch] if server else [],
    )


def _ends_at(table: Table) -> float:
    """A challenge's attempt can be finished after its board has closed, but no longer counts then."""
    counts_until = table.kind.closes_at if isinstance(table.kind, OfChallenge) else inf
    return min(table.clock.deadline or 0, counts_until if counts_until > clock.now() else inf)


def _own_games(
    tables: TableDirectory, reply: Reply, mine: Sequence[tuple[int, LiveTable]]
) -> list[Component | None]:
    words, user_id = reply.words, reply.user_id
    if not mine:
        return []
    told, resuming, discarding = [], [], []
    for number, live in mine:
        table, ui = live.table, tables.games[live.table.game]
        game = words(f"{table.game}-name")
        where = words(f"games-{table.kind.name}") if table.kind.is_personal else table.link
        progress = ui.progress(scene_of(live, words, table.seat_of(user_id))) if table.in_game else ""
        about = " · ".join(filter(None, [progress, words("games-seats", seats=len(table.seats))]))
        status = words(f"games-{_status(live, user_id)}", due=countdown(table.clock.deadline or 0))
        told += [
            f"{number}. **{game}** · {where}",
            f"-# {about}",
            reminder(table.kind, words) or f"-# {status}",
        ]
        if table.kind.is_personal:
            resuming.append(Button(words("button-resume", number=number), button_id("hand", table.id), BLUE))
        if "discard" in table.kind.ways_out:
            discarding.append(MenuOption(f"{number}. {game}", button_id("discard", table.id), about))
    menu = Menu(words("games-discard"), discarding) if discarding else None
    return [lines(words("games-title"), *told), *rows(resuming), menu]


def _status(live: LiveTable, user_id: int) -> str:
    table, seat = live.table, live.table.seat_of(user_id)
    if table.kind.is_personal:
        return "kept"
    if table.phase != "playing":
        return table.phase
    return "yours" if any(ask.awaited and ask.seat == seat for ask in live.asks) else "theirs"
