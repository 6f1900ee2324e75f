"""/leaderboard."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs import clock, names
from cogs.buttons import button_id
from cogs.game_option import offer_games
from cogs.replies import Refusal, Reply
from cogs.screens import BLUE, GREY, button, framed, lines, pager, rows
from cogs.tables.hall import Hall
from cogs.tables.kit import Kit
from cogs.words import Words, choices, described
from data.ratings import UNRATED
from data.standings import PERIODS, Board, Standing

_PAGE_SIZE = 10
_LAST_PAGE = 1_000_000


class Leaderboard(commands.Cog):
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._hub = hall.hub
        self._hub.router.add("board", self._show, str, str, int, str)
        offer_games(self._hub, self.leaderboard)

    @app_commands.command(description=described("command-leaderboard"))
    @app_commands.describe(game=described("option-game"), period=described("option-period"))
    @app_commands.choices(period=choices("period", PERIODS))
    async def leaderboard(
        self, interaction: discord.Interaction, game: str | None = None, period: str = "all"
    ) -> None:
        async with self._hub.answering(interaction) as reply:
            await self._show(reply, game or self._hall.game_in(reply.channel_id), period, 0)

    async def _show(self, reply: Reply, game: str, period: str, page: int, _control: str = "") -> None:
        words, kit, store = reply.words, self._hub.kit(game), self._hub.store
        if period not in PERIODS or page > _LAST_PAGE:
            raise Refusal("button-unknown")
        season = store.choices.server(reply.guild_id).season
        board = Board.at(reply.guild_id, game, season, period, clock.now())
        standings = await store.standings.page(board, page * _PAGE_SIZE, _PAGE_SIZE + 1)
        own = await store.standings.of(board, reply.user_id)
        listed = [_line(words, kit, standing) for standing in standings[:_PAGE_SIZE]]
        periods = [
            button(
                words(f"period-{each}"),
                button_id("board", game, each, 0, "period"),
                BLUE if each == period else GREY,
            )
            for each in PERIODS
        ]
        games = [
            button(words(f"{each}-name"), button_id("board", each, period, 0, "game"))
            for each in self._hub.kits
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
                _own_place(words, kit, own, own in standings[:_PAGE_SIZE]),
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


def average(words: Words, kit: Kit, tallies: dict[str, int], games: int) -> str:
    counted, per = kit.average
    value = tallies.get(counted, 0) / max(1, tallies.get(per, 0) if per else games)
    return words(f"{kit.game.name}-average", value=round(value, 1))


def _own_place(words: Words, kit: Kit, own: Standing | None, is_listed: bool) -> str:
    if own is None:
        return words("leaderboard-not-on")
    return f"{words('leaderboard-own')} " + (f"**#{own.place}**" if is_listed else _line(words, kit, own))


def _line(words: Words, kit: Kit, standing: Standing) -> str:
    return words(
        "leaderboard-line",
        place=standing.place,
        name=names.escaped(standing.name),
        rating=words("unrated") if standing.rating == UNRATED else str(standing.rating),
        games=standing.games,
        wins=standing.wins,
        average=average(words, kit, standing.tallies, standing.games),
    )
