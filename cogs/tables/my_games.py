"""/games."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.core.buttons import button_id
from cogs.core.components import BLUE, Button, countdown, framed, lines, rows
from cogs.core.errors import Refusal
from cogs.tables.directory import TableDirectory
from cogs.tables.flow.live_table import LiveTable
from cogs.text.catalogue import described

_MOST_LISTED = 15


class MyGames(commands.Cog):
    def __init__(self, tables: TableDirectory) -> None:
        self._tables = tables

    @app_commands.command(description=described("command-games"))
    async def games(self, interaction: discord.Interaction) -> None:
        async with self._tables.services.answering(interaction) as reply:
            words, user_id = reply.words, reply.user_id
            mine = sorted(
                self._tables.played_by(user_id),
                key=lambda live: (_status(live, user_id) != "yours", live.table.deadline or 0),
            )
            if not mine:
                raise Refusal("games-none")
            told, buttons = [], []
            for number, live in enumerate(mine[:_MOST_LISTED], start=1):
                table = live.table
                game, where = (
                    words(f"{table.game}-name"),
                    words("games-private") if table.private else table.link,
                )
                status = words(f"games-{_status(live, user_id)}", due=countdown(table.deadline or 0))
                told.append(f"{number}. **{game}** · {where}\n-# {status}")
                if table.private:
                    buttons.append(
                        Button(words("button-resume", number=number), button_id("hand", table.id), BLUE)
                    )
            more = words("games-more", count=len(mine) - len(told)) if len(mine) > len(told) else None
            await reply.private(framed(lines(words("games-title"), *told, more), *rows(buttons)))


def _status(live: LiveTable, user_id: int) -> str:
    table, seat = live.table, live.table.seat_of(user_id)
    if table.private:
        return "kept"
    if table.phase != "playing":
        return table.phase
    return "yours" if any(ask.awaited and ask.seat == seat for ask in live.asks) else "theirs"
