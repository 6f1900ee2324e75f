"""/rules."""

import discord
from discord import app_commands

from cogs.core.answers.buttons import route
from cogs.core.answers.replies import Reply
from cogs.core.errors import Refusal
from cogs.core.screens.components import BLUE, Button, Menu, MenuOption, Screen, framed
from cogs.core.screens.controls import button_id
from cogs.tables.command_options import offer_games
from cogs.tables.directory import TableDirectory
from cogs.tables.feature import Feature
from cogs.tables.flow.options import checked_options
from cogs.tables.game_ui import AnyGameUI
from cogs.tables.messages.screens import hand_button
from cogs.text.catalogue import described
from data.models import Table
from games.engine import Options


class Rules(Feature):
    def __init__(self, tables: TableDirectory) -> None:
        super().__init__(tables)
        offer_games(tables.games, self.rules)

    @app_commands.command(description=described("command-rules"))
    @app_commands.describe(game=described("option-game"))
    async def rules(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with self._services.answering(interaction) as reply:
            game = game or self._tables.game_in(reply.channel_id)
            await self._show_rules(reply, game, self._tables.game(game).rule_pages[0])

    @route("table-rules", int)
    async def _open_rules_at(self, reply: Reply, table_id: int) -> None:
        table = self._tables.tapped(reply, table_id).table
        page = self._tables.game(table.game).first_rule_page(table.options)
        await reply.private(self._rules(reply, table.game, page, table_id))

    @route("rules", str, str)
    @route("rules-at", str, str, int)
    async def _show_rules(self, reply: Reply, game: str, page: str, table_id: int = 0) -> None:
        await reply.show(self._rules(reply, game, page, table_id))

    def _table_of(self, reply: Reply, game: str, table_id: int) -> Table | None:
        """The table that the reader came from, or that is in their channel."""
        live = self._tables.find(table_id) or self._tables.in_channel(reply.channel_id)
        return live.table if live and live.table.game == game else None

    def _options_here(self, reply: Reply, ui: AnyGameUI) -> Options:
        house = self._store.settings.server(reply.interaction.guild_id or 0).house
        return checked_options(ui.game, ui.house_options(house.get(ui.game.name, {})))

    def _rules(self, reply: Reply, game: str, page: str, table_id: int = 0) -> Screen:
        def id_of(game: str, page: str) -> str:
            return button_id("rules-at", game, page, table_id) if table_id else button_id("rules", game, page)

        words, ui = reply.words, self._tables.game(game)
        if page not in ui.rule_pages:
            raise Refusal("button-unknown")
        table = self._table_of(reply, game, table_id)
        options, players = (table.options, len(table.seats)) if table else (self._options_here(reply, ui), 0)
        text, position = ui.rules(words, page, options, max(players, ui.game.seats[0]))
        shown = position.shown(self._services.pictures_for(reply)) if position else None
        idle = ui.idle_rule_pages(options) if table else ()
        later = [each for each in ui.rule_pages[ui.rule_pages.index(page) + 1 :] if each not in idle]
        contents = [
            MenuOption(words(f"{name}-rules-{each}-title"), id_of(name, each), words(f"{name}-name"))
            for name, other in self._tables.games.items()
            for each in other.rule_pages
            if table is None or (name == game and each not in idle)
        ]
        onward = [
            Button(words("button-read-on", page=words(f"{game}-rules-{each}-title")), id_of(game, each), BLUE)
            for each in later[:1]
        ]
        title = f"### {words(f'{game}-name')} · {words(f'{game}-rules-{page}-title')}"
        menu = Menu(words("rules-contents"), contents)
        is_playing = table and table.in_game and table.seat_of(reply.user_id) is not None
        back = hand_button(words, table.id) if table and is_playing else []
        return framed(title, shown, text, onward, menu, *back)
