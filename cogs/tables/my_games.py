"""/games."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.core.buttons import button_id, menu_id
from cogs.core.components import BLUE, Button, Menu, MenuOption, countdown, framed, lines, rows
from cogs.core.errors import Refusal
from cogs.core.replies import Reply
from cogs.tables.directory import TableDirectory
from cogs.tables.flow.live_table import LiveTable
from cogs.text.catalogue import described

_MOST_LISTED = 15


class MyGames(commands.Cog):
    def __init__(self, tables: TableDirectory) -> None:
        self._tables = tables
        tables.services.router.add("games", self._show)

    @app_commands.command(description=described("command-games"))
    async def games(self, interaction: discord.Interaction) -> None:
        async with self._tables.services.answering(interaction) as reply:
            await self._show(reply)

    async def _show(self, reply: Reply) -> None:
        words, user_id = reply.words, reply.user_id
        mine = sorted(
            self._tables.in_memory.played_by(user_id),
            key=lambda live: (
                _status(live, user_id) != "yours",
                not live.table.kind.is_personal,
                live.table.deadline or 0,
            ),
        )
        if not mine:
            raise Refusal("games-none")
        told, resuming, discarding = [], [], []
        for number, live in enumerate(mine[:_MOST_LISTED], start=1):
            table = live.table
            game, where = (
                words(f"{table.game}-name"),
                words("games-private") if table.kind.is_personal else table.link,
            )
            status = words(f"games-{_status(live, user_id)}", due=countdown(table.deadline or 0))
            told.append(f"{number}. **{game}** · {where}\n-# {status}")
            if table.kind.is_personal:
                resuming.append(
                    Button(words("button-resume", number=number), button_id("hand", table.id), BLUE)
                )
            if "discard" in table.kind.ways_out:
                discarding.append(MenuOption(f"{number}. {game}", button_id("discard", table.id)))
        more = words("games-more", count=len(mine) - len(told)) if len(mine) > len(told) else None
        menu = Menu(menu_id(), words("games-discard"), discarding) if discarding else None
        await reply.show(framed(lines(words("games-title"), *told, more), *rows(resuming), menu))


def _status(live: LiveTable, user_id: int) -> str:
    table, seat = live.table, live.table.seat_of(user_id)
    if table.kind.is_personal:
        return "kept"
    if table.phase != "playing":
        return table.phase
    return "yours" if any(ask.awaited and ask.seat == seat for ask in live.asks) else "theirs"
