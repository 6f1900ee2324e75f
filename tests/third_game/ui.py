from pathlib import Path

import discord
from discord import app_commands

from cogs.core.screens.components import Button, rows
from cogs.core.screens.pictures import Picture
from cogs.graphics.chart import Chart, draw_chart
from cogs.tables.command_options import Timer, table_options
from cogs.tables.game_ui import GameUI, TableRequest
from cogs.tables.scene import Illustration, Page
from cogs.text.catalogue import described
from tests.third_game.rules import Sticks


class SticksUI(GameUI):
    game = Sticks()
    average = ("sticks", None)
    rule_pages = ("basics",)
    catalogues = Path(__file__).parent

    def command(self, open_table):
        @app_commands.command(description=described("sticks-pitch"))
        @table_options
        async def sticks(
            interaction: discord.Interaction,
            computers: int = 0,
            level: str = "normal",
            timer: Timer | None = None,
            rated: bool = True,
            private: bool | None = None,
        ):
            await open_table(
                interaction, TableRequest(self.game.name, {}, computers, level, timer, rated, private)
            )

        return sticks

    def describe(self, words, options):
        return words("sticks-ranking")

    def position(self, scene):
        text = scene.words("sticks-left", count=scene.view)
        return Illustration(Picture(draw_chart, Chart((0, scene.view))), text, text)

    def narrate(self, scene):
        return [
            scene.words("sticks-took", name=scene.names[event["seat"]], count=event["count"])
            for event in scene.events
        ]

    def table(self, scene):
        return Page(scene.words("sticks-name"))

    def hand(self, scene):
        moves = scene.ask.moves if scene.ask else []
        return Page(
            scene.words("sticks-name"),
            controls=rows([Button(str(move["take"]), scene.move_id(move)) for move in moves]),
        )
