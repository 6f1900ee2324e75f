"""/aerger, and Nichts als Ärger's screens put together for the tables."""

from collections.abc import Sequence
from typing import Any

import discord
from discord import app_commands

from cogs.aerger import narration, pages
from cogs.aerger.phrases import Phrases, card_text
from cogs.aerger.picture import BoardShown, draw_board
from cogs.aerger.scene import AergerScene
from cogs.core.components import lines
from cogs.graphics.pictures import Picture
from cogs.tables.command_options import Timer, table_options
from cogs.tables.game_ui import GameUI, Illustration, OpenTable, Page, TableRequest
from cogs.text.catalogue import Words, choices, described
from games.aerger.deck import CARDS
from games.aerger.events import Event
from games.aerger.game import AERGER, CHOICES, MAX_MINUTES
from games.aerger.moves import Move
from games.aerger.state import Options, View

_CARD_PAGES = {
    "sofort": [name for name, card in CARDS.items() if card.kind == "sofort"],
    "cards": [name for name, card in CARDS.items() if card.kind != "sofort" and not card.house],
    "house": [name for name, card in CARDS.items() if card.house],
}


class AergerUI(GameUI[View, Move, Event, Options]):
    game = AERGER
    average = ("hits", None)
    rule_pages = ("basics", "details", "cards", "sofort", "house", "options", "rulings")

    def command(self, open_table: OpenTable) -> app_commands.Command[Any, ..., None]:
        @app_commands.command(description=described("command-aerger"))
        @table_options
        @app_commands.describe(**{name: described(f"aerger-option-{name}") for name in (*CHOICES, "minutes")})
        @app_commands.choices(**{name: choices(f"aerger-{name}", values) for name, values in CHOICES.items()})
        async def aerger(
            interaction: discord.Interaction,
            computers: app_commands.Range[int, 0, 5] = 0,
            level: str = "normal",
            timer: Timer | None = None,
            ending: str | None = None,
            minutes: app_commands.Range[int, 1, MAX_MINUTES] | None = None,
            teams: str | None = None,
            cards: str | None = None,
            drawing: str | None = None,
            rated: bool = True,
        ) -> None:
            options = {
                "ending": ending,
                "minutes": minutes,
                "teams": teams,
                "cards": cards,
                "drawing": drawing,
            }
            await open_table(
                interaction, TableRequest(self.game.name, options, computers, level, timer, rated)
            )

        return aerger

    def describe(self, words: Words, options: Options) -> str:
        chosen = dict(options)
        named = [
            words(f"aerger-{name}-{chosen[name]}")
            for name, values in CHOICES.items()
            if name == "ending" or chosen[name] != values[0]
        ]
        if "minutes" in options:
            named.insert(1, words.duration(60 * options["minutes"]))
        return " · ".join(named)

    def position(self, scene: AergerScene) -> Illustration:
        say = Phrases(scene)
        view, board = say.view, say.board
        bombs = [window["play"]["square"] for window in view.windows if "square" in window["play"]]
        table = BoardShown(
            view.pawns,
            None if scene.places else view.turn,
            view.die,
            view.last_move,
            bombs[0] if bombs else None,
        )
        places = [
            ", ".join(
                f"{number}: {say.place(seat, place)}"
                for number, place in enumerate(view.pawns[seat], start=1)
            )
            for seat in range(board.players)
        ]
        alt = " ".join(f"{say.colour(seat)}. {listed}." for seat, listed in enumerate(places))
        entries = [say.words("aerger-enters-at", square=entry + 1) for entry in board.entries]
        text = lines(
            *(f"{say.look(seat).emoji} {listed} ({entries[seat]})" for seat, listed in enumerate(places))
        )
        return Illustration(Picture(draw_board, table), alt, text)

    def news(self, scene: AergerScene) -> Sequence[Event]:
        return narration.since_last_turn(scene.events, scene.seat)

    def narrate(self, scene: AergerScene) -> list[str]:
        return narration.narrate(scene)

    def table(self, scene: AergerScene) -> Page:
        return pages.table(scene)

    def hand(self, scene: AergerScene) -> Page:
        return pages.hand(scene)

    def is_break(self, event: Event) -> bool:
        # Once around the table.
        return event == {"type": "turn", "seat": 0}

    def too_late(self, code: str) -> str:
        return "aerger-card-too-late" if code.startswith("card=") else super().too_late(code)

    def rules(self, words: Words, page: str) -> tuple[str, Illustration | None]:
        cards = [f"- {card_text(words, name)} ×{CARDS[name].copies}" for name in _CARD_PAGES.get(page, ())]
        text = lines(words(f"aerger-rules-{page}"), *cards, words("aerger-rules-counts") if cards else None)
        if page != "basics":
            return text, None
        example = BoardShown(
            ((14, 41, -1, -1), (-1, 17, -1, -1), (0, 8, -1, -1), (3, 40, 43, -1)),
            0,
            (0, 4),
            (0, 0, *range(10, 15)),
        )
        alt = words("aerger-rules-example")
        return text, Illustration(Picture(draw_board, example), alt, alt)
