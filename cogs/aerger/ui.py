"""/aerger, and Nichts als Ärger's screens put together for the tables."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import discord
from discord import app_commands

from cogs.aerger import narration, pages
from cogs.aerger.coach import AergerTutor
from cogs.aerger.house import AergerHouseRules
from cogs.aerger.pace import AergerPace
from cogs.aerger.phrases import Phrases, card_text
from cogs.aerger.picture import BoardShown, draw_board
from cogs.aerger.scene import AergerScene
from cogs.core.screens.components import lines
from cogs.core.screens.pictures import Picture
from cogs.tables.command_options import Timer, table_options
from cogs.tables.game_ui import GameUI, OpenTable, Setting, TableRequest
from cogs.tables.scene import Illustration, Line, Page
from cogs.text.catalogue import Words, choices, described
from games import engine
from games.aerger.deck import CARDS, full_deck, preset_of
from games.aerger.events import Event
from games.aerger.game import AERGER, CHOICES, COUNTERS, HOUSE_RULES, MAX_MINUTES, TURN_CHOICES
from games.aerger.moves import Move
from games.aerger.state import Options, View

_CARD_PAGES = {
    "sofort": [name for name, card in CARDS.items() if card.kind == "sofort"],
    "cards": [name for name, card in CARDS.items() if card.kind != "sofort" and card.source == "printed"],
    "described": [name for name, card in CARDS.items() if card.described],
    "house": [name for name, card in CARDS.items() if card.house],
}
_CHOICES = {**CHOICES, "counters": COUNTERS}


class AergerUI(GameUI[View, Move, Event, Options]):
    game = AERGER
    average = ("hits", None)
    pace = AergerPace()
    house_rules = AergerHouseRules()
    tutor = AergerTutor()
    rule_pages = ("basics", "details", "cards", "sofort", "described", "house", "options", "rulings")

    def command(self, open_table: OpenTable) -> app_commands.Command[Any, ..., None]:
        @app_commands.command(description=described("command-aerger"))
        @table_options
        @app_commands.describe(
            **{name: described(f"aerger-option-{name}") for name in (*_CHOICES, "minutes")}
        )
        @app_commands.choices(
            **{name: choices(f"aerger-{name}", values) for name, values in _CHOICES.items()}
        )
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
            counters: str | None = None,
            rated: bool = True,
            private: bool | None = None,
        ) -> None:
            options = {
                "ending": ending,
                "minutes": minutes,
                "teams": teams,
                "cards": cards,
                "drawing": drawing,
                "counters": counters,
            }
            await open_table(
                interaction, TableRequest(self.game.name, options, computers, level, timer, rated, private)
            )

        return aerger

    def describe(self, words: Words, options: Options) -> str:
        chosen = dict(AERGER.options(options, None))
        named = [
            words(f"aerger-{name}-{chosen[name]}")
            for name, values in (_CHOICES | HOUSE_RULES).items()
            if name == "ending" or chosen.get(name, values[0]) != values[0]
        ]
        if "minutes" in options:
            named.insert(1, words("aerger-lasts", time=words.duration(60 * options["minutes"])))
        if "turns" in options:
            named.insert(1, words("aerger-length-turns", turns=options["turns"]))
        if options["cards"] == "on" and (preset := preset_of(options.get("deck"))) != "standard":
            named.append(words(f"aerger-preset-{preset}" if preset else "aerger-own-deck"))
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
            tuple(zip(scene.tags, view.hand_sizes, strict=True)),
        )
        places = [
            ", ".join(
                f"{number}: {say.place(seat, place)}"
                for number, place in enumerate(view.pawns[seat], start=1)
            )
            for seat in range(board.players)
        ]
        alt = " ".join(
            f"{say.colour(seat)}, {scene.labels[seat]}. {listed}." for seat, listed in enumerate(places)
        )
        entries = [say.words("aerger-enters-at", square=entry + 1) for entry in board.entries]
        text = lines(
            *(f"{say.look(seat).emoji} {listed} ({entries[seat]})" for seat, listed in enumerate(places))
        )
        return Illustration(Picture(draw_board, table), alt, text)

    def news(self, scene: AergerScene) -> Sequence[Event]:
        """Everybody's latest turn. The viewer's own goes once they have begun their next."""
        events, players = scene.events, len(scene.view.pawns)
        turns = [at for at, event in enumerate(events) if event["type"] == "turn"]
        has_begun = scene.seat == scene.view.turn and bool(turns) and len(events) - scene.unseen > turns[-1]
        wanted = players if has_begun else players + 1
        return events[turns[-wanted] :] if len(turns) >= wanted else events

    def progress(self, scene: AergerScene) -> str:
        view = scene.view
        return scene.words("aerger-progress", turn=view.own_turn, pawns=view.board.in_goal(scene.seat or 0))

    def how_it_ended(self, scene: AergerScene) -> str | None:
        view, kinds = scene.view, {event["type"] for event in scene.events}
        if "turns_out" in kinds:
            # The story's last line says it, with the figures.
            return None
        if "deck_out" in kinds or ("time_up" in kinds and not view.overtime):
            return scene.words("aerger-end-count")
        how = (
            "overtime"
            if view.overtime
            else "race"
            if view.options["teams"] == "off"
            else view.options["teams"]
        )
        return scene.words(f"aerger-end-{how}")

    def narrate(self, scene: AergerScene) -> list[str]:
        return [line.text for line in narration.story(scene)]

    def story(self, scene: AergerScene) -> list[Line]:
        # On the player's own turn the hand has just told the story, and a card's page needs the room.
        is_step_of_own_turn = scene.path and scene.ask and scene.ask.kind == "turn"
        return [] if is_step_of_own_turn else narration.story(scene)

    def settings(self, words: Words) -> Sequence[Setting]:
        endings: list[tuple[str, engine.Options]] = [
            (words(f"aerger-ending-{name}"), {"ending": name}) for name in ("race", "deck")
        ]
        endings += [
            (
                words("aerger-length-timed", time=words.duration(60 * minutes)),
                {"ending": "timed", "minutes": minutes},
            )
            for minutes in (10, 20, 30, 60)
        ]
        # A button names its choice by number, so new choices go last.
        endings += [
            (words("aerger-length-turns", turns=turns), {"ending": "turns", "turns": turns})
            for turns in TURN_CHOICES
        ]
        no_length = {"minutes": None, "turns": None}
        return [
            Setting("ending", [(label, {**no_length, **options}) for label, options in endings]),
            *(
                _setting(words, name)._replace(is_offered=name in ("teams", "cards"))
                for name in _CHOICES
                if name != "ending"
            ),
        ]

    def tournament_settings(self, words: Words) -> Sequence[Setting]:
        return [_setting(words, "cards"), _setting(words, "counters")]

    def table(self, scene: AergerScene) -> Page:
        return pages.table(scene)

    def hand(self, scene: AergerScene) -> Page:
        return pages.hand(scene)

    def is_break(self, event: Event) -> bool:
        # Once around the table.
        return event == {"type": "turn", "seat": 0}

    def too_late(self, code: str) -> str:
        return "aerger-card-too-late" if code.startswith("card=") else super().too_late(code)

    def rules(self, words: Words, page: str, options: Options) -> tuple[str, Illustration | None]:
        deck = Counter(full_deck(self.game.seats[0], options.get("deck")))
        cards = [
            f"- {card_text(words, name)} ×{deck[name]}" for name in _CARD_PAGES.get(page, ()) if deck[name]
        ]
        text = lines(
            words(f"aerger-rules-{page}"), *cards, _counts(words, deck) if page in _CARD_PAGES else None
        )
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


def _counts(words: Words, deck: Counter[str]) -> str:
    sources = Counter(CARDS[name].source for name in deck.elements())
    return words(
        "aerger-rules-counts",
        cards=deck.total(),
        printed=sources["printed"],
        described=sources["described"],
        house=sources["house"],
    )


def _setting(words: Words, name: str) -> Setting:
    return Setting(name, [(words(f"aerger-{name}-{value}"), {name: value}) for value in _CHOICES[name]])
