"""/leaderboard."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.core import clock
from cogs.core.buttons import button_id
from cogs.core.components import BLUE, GREY, Button, framed, lines, pager, rows
from cogs.core.errors import Refusal
from cogs.core.replies import Reply
from cogs.tables.command_options import offer_games
from cogs.tables.directory import TableDirectory
from cogs.tables.game_ui import AnyGameUI
from cogs.text import names
from cogs.text.catalogue import Words, choices, described
from data.ratings import UNRATED
from data.stores.standings import PERIODS, Ladder, Standing

_PAGE_SIZE = 10
_LAST_PAGE = 1_000_000


class Leaderboard(commands.Cog):
    def __init__(self, tables: TableDirectory) -> None:
        self._tables = tables
        self._services = tables.services
        self._services.router.add("board", self._show, str, str, int, str)
        offer_games(tables.games, self.leaderboard)

    @app_commands.command(description=described("command-leaderboard"))
    @app_commands.describe(game=described("option-game"), period=described("option-period"))
    @app_commands.choices(period=choices("period", PERIODS))
    async def leaderboard(
        self, interaction: discord.Interaction, game: str | None = None, period: str = "all"
    ) -> None:
        async with self._services.answering(interaction) as reply:
            await self._show(reply, game or self._tables.game_in(reply.channel_id), period, 0)

    async def _show(self, reply: Reply, game: str, period: str, page: int, _control: str = "") -> None:
        words, ui, store = reply.words, self._tables.game(game), self._services.store
        if period not in PERIODS or page > _LAST_PAGE:
            raise Refusal("button-unknown")
        season = store.settings.server(reply.guild_id).season
        ladder = Ladder.at(reply.guild_id, game, season, period, clock.now())
        standings = await store.standings.page(ladder, page * _PAGE_SIZE, _PAGE_SIZE + 1)
        own = await store.standings.of(ladder, reply.user_id)
        listed = [_line(words, ui, standing) for standing in standings[:_PAGE_SIZE]]
        periods = [
            Button(
                words(f"period-{each}"),
                button_id("board", game, each, 0, "period"),
                BLUE if each == period else GREY,
            )
            for each in PERIODS
        ]
        games = [
            Button(words(f"{each}-name"), button_id("board", each, period, 0, "game"))
            for each in self._tables.games
            if each != game
        ]
        await reply.show(
            framed(
                words(
                    "leaderboard-title",
                    game=words(f"{game}-name"),
                    period=words(f"period-{period}"),
                    season=season,
                ),
                lines(*listed) or words("leaderboard-empty", command=f"`/{game}`"),
                _own_place(words, ui, own, own in standings[:_PAGE_SIZE]),
                *pager(
                    words,
                    page,
                    len(standings) > _PAGE_SIZE,
                    lambda to: button_id("board", game, period, to, "page"),
                ),
                *rows(periods),
                *rows(games),
                words("leaderboard-note"),
            )
        )


def average(words: Words, ui: AnyGameUI, tallies: dict[str, int], games: int) -> str:
    counted, per = ui.average
    value = tallies.get(counted, 0) / max(1, tallies.get(per, 0) if per else games)
    return words(f"{ui.game.name}-average", value=round(value, 1))


def _own_place(words: Words, ui: AnyGameUI, own: Standing | None, is_listed: bool) -> str:
    if own is None:
        return words("leaderboard-not-on")
    return f"{words('leaderboard-own')} " + (f"**#{own.place}**" if is_listed else _line(words, ui, own))


def _line(words: Words, ui: AnyGameUI, standing: Standing) -> str:
    return words(
        "leaderboard-line",
        place=standing.place,
        name=names.escaped(standing.name),
        rating=words("unrated") if standing.rating == UNRATED else str(standing.rating),
        games=standing.games,
        wins=standing.wins,
        average=average(words, ui, standing.tallies, standing.games),
    )
