from pathlib import Path

import discord
from discord import app_commands

from cogs.chart import Chart, draw_chart
from cogs.pictures import Picture
from cogs.screens import button, rows
from cogs.tables.kit import Kit, Page, Position
from cogs.tables.opening import Timer, table_options
from cogs.words import described
from tests.third_game.rules import Sticks


class SticksKit(Kit):
    game = Sticks()
    average = ("sticks", None)
    rule_pages = ("basics",)
    catalogues = Path(__file__).parent

    def command(self, opener):
        @app_commands.command(description=described("sticks-pitch"))
        @table_options
        async def sticks(
            interaction: discord.Interaction,
            computers: int = 0,
            level: str = "normal",
            timer: Timer | None = None,
        ):
            await opener.open(interaction, self, {}, computers, level, timer)

        return sticks

    def describe(self, words, options):
        return words("sticks-ranking")

    def position(self, scene):
        text = scene.words("sticks-left", count=scene.view)
        return Position(Picture(draw_chart, Chart((("", (0, scene.view)),))), text, text)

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
            scene.words("hand-title"),
            controls=rows([button(str(move["take"]), scene.move_id(move)) for move in moves]),
        )
