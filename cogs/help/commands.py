"""/help and /rules."""

import discord
from discord import app_commands
from discord.ext import commands

from cogs.core.buttons import button_id, menu_id
from cogs.core.components import BLUE, Button, Menu, MenuOption, Screen, framed, lines, rows
from cogs.core.errors import Refusal
from cogs.core.replies import Reply
from cogs.tables.command_options import offer_games
from cogs.tables.directory import TableDirectory
from cogs.text.catalogue import described


class Help(commands.Cog):
    def __init__(self, tables: TableDirectory) -> None:
        self._tables = tables
        self._services = tables.services
        self._services.router.add("rules", self._show_rules, str, str)
        self._services.router.add("open-rules", self._open_rules, str)
        offer_games(tables.games, self.rules)

    @app_commands.command(description=described("command-help"))
    async def help(self, interaction: discord.Interaction) -> None:
        async with self._services.answering(interaction) as reply:
            words, games = reply.words, self._tables.games
            pitches = [f"- `/{name}` **{words(f'{name}-name')}**: {words(f'{name}-pitch')}" for name in games]
            practice = [
                Button(
                    words("button-practice", game=words(f"{name}-name")), button_id("practice", name), BLUE
                )
                for name in games
            ]
            buttons = [
                Button(
                    words("button-rules", game=words(f"{name}-name")),
                    button_id("rules", name, ui.rule_pages[0]),
                )
                for name, ui in games.items()
            ]
            await reply.private(
                framed(
                    lines(words("help-top"), *pitches, words("help-tournament"), words("help-daily")),
                    words("help-steps"),
                    *rows([*practice, *buttons], 1),
                    words("help-more"),
                )
            )

    @app_commands.command(description=described("command-rules"))
    @app_commands.describe(game=described("option-game"))
    async def rules(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with self._services.answering(interaction) as reply:
            game = game or self._tables.game_in(reply.channel_id)
            await self._show_rules(reply, game, self._tables.game(game).rule_pages[0])

    async def _open_rules(self, reply: Reply, game: str) -> None:
        """From a hand, which must stay."""
        await reply.private(self._rules(reply, game, self._tables.game(game).rule_pages[0]))

    async def _show_rules(self, reply: Reply, game: str, page: str) -> None:
        await reply.show(self._rules(reply, game, page))

    def _rules(self, reply: Reply, game: str, page: str) -> Screen:
        words, ui = reply.words, self._tables.game(game)
        if page not in ui.rule_pages:
            raise Refusal("button-unknown")
        text, position = ui.rules(words, page)
        shown = position.shown(self._services.pictures_for(reply)) if position else None
        contents = [
            MenuOption(
                words(f"{name}-rules-{each}-title"), button_id("rules", name, each), words(f"{name}-name")
            )
            for name, other in self._tables.games.items()
            for each in other.rule_pages
        ]
        onward = [
            Button(
                words("button-read-on", page=words(f"{game}-rules-{each}-title")),
                button_id("rules", game, each),
                BLUE,
            )
            for each in ui.rule_pages[ui.rule_pages.index(page) + 1 :][:1]
        ]
        title = f"### {words(f'{game}-name')} · {words(f'{game}-rules-{page}-title')}"
        menu = Menu(menu_id(), words("rules-contents"), contents)
        return framed(title, shown, text, *rows(onward), menu)
