"""/games."""

import discord
from discord import app_commands

from cogs.core.answers.buttons import button_id, menu_id, route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.screens.components import (
    BLUE,
    Button,
    Component,
    Menu,
    MenuOption,
    Screen,
    countdown,
    framed,
    lines,
    rows,
)
from cogs.tables.channels import server_of
from cogs.tables.directory import TableDirectory
from cogs.tables.feature import Feature
from cogs.tables.flow.live_table import LiveTable
from cogs.tables.invitations import wish_button
from cogs.tables.messages.game_screen import scene_of
from cogs.tables.open_seats import listed
from cogs.text.catalogue import described

_MOST_LISTED = 10


class MyGames(Feature):
    @app_commands.command(description=described("command-games"))
    async def games(self, interaction: discord.Interaction) -> None:
        async with self._services.answering(interaction) as reply:
            await self._show(reply)

    @route("games")
    async def _show(self, reply: Reply) -> None:
        await reply.show(await list_of_games(self._tables, reply))


async def list_of_games(tables: TableDirectory, reply: Reply) -> Screen:
    words, server = reply.words, server_of(tables.services, reply)
    offers = [offer for feature in tables.features for offer in await feature.offers(reply)]
    own = _own_games(tables, reply)
    if not (own or offers or server):
        raise Refusal("games-none")
    switch = wish_button(words)
    if server and reply.user_id in await tables.services.store.invitations.wishing(server):
        switch = Button(words("button-stop-telling"), button_id("wish", 0))
    return framed(
        *(own if own or offers else [words("games-none")]),
        *listed(words, words("games-open"), offers),
        *rows([switch] if server else []),
    )


def _own_games(tables: TableDirectory, reply: Reply) -> list[Component | None]:
    words, user_id = reply.words, reply.user_id
    mine = sorted(
        tables.in_memory.played_by(user_id),
        key=lambda live: (
            _status(live, user_id) != "yours",
            "discard" not in live.table.kind.ways_out,
            not live.table.kind.is_personal,
            live.table.deadline or 0,
        ),
    )
    if not mine:
        return []
    told, resuming, discarding = [], [], []
    for number, live in enumerate(mine[:_MOST_LISTED], start=1):
        table, ui = live.table, tables.games[live.table.game]
        game = words(f"{table.game}-name")
        where = words(f"games-{table.kind.name}") if table.kind.is_personal else table.link
        progress = ui.progress(scene_of(live, words, table.seat_of(user_id))) if table.in_game else ""
        about = " · ".join(filter(None, [progress, words("games-seats", seats=len(table.seats))]))
        status = words(f"games-{_status(live, user_id)}", due=countdown(table.deadline or 0))
        told.append(f"{number}. **{game}** · {where}\n-# {about}\n-# {status}")
        if table.kind.is_personal:
            resuming.append(Button(words("button-resume", number=number), button_id("hand", table.id), BLUE))
        if "discard" in table.kind.ways_out:
            discarding.append(MenuOption(f"{number}. {game}", button_id("discard", table.id), about))
    more = words("games-more", count=len(mine) - len(told)) if len(mine) > len(told) else None
    menu = Menu(menu_id(), words("games-discard"), discarding) if discarding else None
    return [lines(words("games-title"), *told, more), *rows(resuming), menu]


def _status(live: LiveTable, user_id: int) -> str:
    table, seat = live.table, live.table.seat_of(user_id)
    if table.kind.is_personal:
        return "kept"
    if table.phase != "playing":
        return table.phase
    return "yours" if any(ask.awaited and ask.seat == seat for ask in live.asks) else "theirs"
