"""/aerger, and Nichts als Ärger's screens put together for the tables."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import discord
from discord import app_commands

from cogs.aerger import narration, news, pages, picture
from cogs.aerger.coach import AergerTutor
from cogs.aerger.house import AergerHouseRules
from cogs.aerger.marks import targets_of
from cogs.aerger.pace import AergerPace
from cogs.aerger.phrases import Phrases, card_text, printed_as
from cogs.aerger.picture import BoardShown, Trail, draw_board
from cogs.aerger.scene import AergerScene
from cogs.core.screens.pictures import Picture
from cogs.tables.command_options import Timer, table_options
from cogs.tables.game_ui import GameUI, OpenTable, Setting, TableRequest
from cogs.tables.scene import Illustration, Line, Page
from cogs.text.catalogue import Words, choices, described
from cogs.text.lines import lines
from games import engine
from games.aerger import endings
from games.aerger.board import Pawn
from games.aerger.deck import CARDS, full_deck, preset_of
from games.aerger.events import Event
from games.aerger.game import AERGER, CHOICES, COUNTERS, HOUSE_RULES, TURN_CHOICES
from games.aerger.moves import Move
from games.aerger.state import Options, View
from games.engine import Outcome
from games.verdict import Verdict

_CARD_PAGES = {
    "sofort": [name for name, card in CARDS.items() if card.kind == "sofort"],
    "cards": [name for name, card in CARDS.items() if card.kind != "sofort" and card.source == "printed"],
    "described": [name for name, card in CARDS.items() if card.source == "described"],
    "house": [name for name, card in CARDS.items() if card.source == "house"],
}
_CHOICES = {**CHOICES, "counters": COUNTERS}
_OF_THE_COMMAND = ("ending", "teams", "cards", "counters")


class AergerUI(GameUI[View, Move, Event, Options]):
    game = AERGER
    average = ("hits", None)
    emoji = picture.EMOJI
    pace = AergerPace()
    house_rules = AergerHouseRules()
    tutor = AergerTutor()
    rule_pages = ("basics", "details", "cards", "sofort", "described", "house", "options", "rulings")

    def command(self, open_table: OpenTable) -> app_commands.Command[Any, ..., None]:
        @app_commands.command(description=described("command-aerger"))
        @table_options
        @app_commands.describe(**{name: described(f"aerger-option-{name}") for name in _OF_THE_COMMAND})
        @app_commands.choices(**{name: choices(f"aerger-{name}", _CHOICES[name]) for name in _OF_THE_COMMAND})
        async def aerger(
            interaction: discord.Interaction,
            computers: app_commands.Range[int, 0, 5] = 0,
            ending: str | None = None,
            teams: str | None = None,
            timer: Timer | None = None,
            private: bool | None = None,
            level: str = "normal",
            cards: str | None = None,
            counters: str | None = None,
            rated: bool = True,
        ) -> None:
            options = {"ending": ending, "teams": teams, "cards": cards, "counters": counters}
            request = TableRequest(self.game.name, options, computers, level, timer, rated, private)
            await open_table(interaction, request)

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
        table = BoardShown(
            view.pawns,
            None if scene.places else view.turn,
            view.die,
            *news.trails(scene),
            targets_of(scene),
            tuple(zip(scene.tags, view.hand_sizes, strict=True)),
            tuple(seat for seat, place in enumerate(scene.places[: board.players]) if place == 1)
            or tuple(endings.leading(board)),
            tuple(say.marks),
            " & ".join(scene.winners),
        )
        spoken = Phrases(scene._replace(is_spoken=True))
        places = [
            ", ".join(f"{number}: {spoken.place(seat, place)}" for number, place in enumerate(pawns, start=1))
            for seat, pawns in enumerate(view.pawns)
        ]
        ends = ", ".join(f"{each.letter}: {spoken.place(each.owner, each.place)}" for each in say.marks)
        alt = " ".join(f"{label}. {listed}." for label, listed in zip(scene.labels, places, strict=False))
        by_name = (f"**{name}** {listed}" for name, listed in zip(scene.names, places, strict=False))
        return Illustration(Picture(draw_board, table), f"{alt} {ends}".strip(), lines(*by_name, ends))

    def news(self, scene: AergerScene) -> list[Line]:
        return news.news(scene)

    def margin(self, scene: AergerScene, verdict: Verdict) -> str | None:
        board, places = scene.view.board, scene.places[: scene.view.board.players]
        if 1 not in places or any(each.exit for each in verdict.placings):
            return None
        first, progress = places.index(1), endings.progress(board)
        own, rival = progress[first], max(progress[seat] for seat in board.opponents(first))
        lead = max(0, own.covered - rival.covered) if own.in_goal == rival.in_goal else 0
        return scene.words("aerger-margin", pawns=own.in_goal, squares=lead)

    def tie_break(self, scene: AergerScene) -> Mapping[int, str]:
        board = scene.view.board
        scores, progress = board.scores(), endings.progress(board)
        level = [seat for seat, score in enumerate(scores) if scores.count(score) > 1 and not board.teams]
        return {seat: scene.words("aerger-squares", squares=progress[seat].covered) for seat in level}

    def highlights(self, scene: AergerScene, board: Outcome) -> Iterator[str]:
        winner = board.places.index(1)
        if (losses := board.tallies[winner]["losses"]) > 1 and scene.places[winner] == 1:
            yield scene.words("aerger-highlight-losses", name=scene.names[winner], times=losses)
        hits, seat = max((each["hits"], seat) for seat, each in enumerate(board.tallies))
        if hits > 1:
            yield scene.words("aerger-highlight-hits", name=scene.names[seat], pawns=hits)

    def latest(self, scene: AergerScene) -> Sequence[Event]:
        """Everybody's latest turn."""
        turns = [at for at, event in enumerate(scene.events) if event["type"] == "turn"]
        wanted = len(scene.view.pawns) + 1
        return scene.events[turns[-wanted] :] if len(turns) >= wanted else scene.events

    def progress(self, scene: AergerScene) -> str:
        view = scene.view
        return scene.words("aerger-progress", turn=view.own_turn, pawns=view.board.in_goal(scene.seat or 0))

    def how_it_ended(self, scene: AergerScene) -> str | None:
        view, kinds = scene.view, {event["type"] for event in scene.events}
        if "turns_out" in kinds:
            return scene.words("aerger-end-turns")
        if "deck_out" in kinds or ("time_up" in kinds and not view.overtime):
            return scene.words("aerger-end-count", can_tie=int("deck_out" in kinds))
        goal = "race" if view.options["teams"] == "off" else view.options["teams"]
        return scene.words(f"aerger-end-{'overtime' if view.overtime else goal}")

    def narrate(self, scene: AergerScene) -> list[str]:
        return narration.story(scene)

    def settings(self, words: Words) -> Sequence[Setting]:
        def ending(name: str, **length: int) -> engine.Options:
            return {"minutes": None, "turns": None, "ending": name, **length}

        offered = [(words(f"aerger-ending-{name}"), ending(name)) for name in ("race", "deck")]
        for minutes in (10, 20, 30, 60):
            label = words("aerger-length-timed", time=words.duration(60 * minutes))
            offered.append((label, ending("timed", minutes=minutes)))
        # A button names its choice by number, so new choices go last.
        offered += [(self.pace.name_of(words, turns), ending("turns", turns=turns)) for turns in TURN_CHOICES]
        wanted = (ending("race"), ending("turns", turns=20), ending("turns", turns=30))
        usual = [at for at, (_, each) in enumerate(offered) if each in wanted]
        others = [_setting(words, name) for name in _CHOICES if name != "ending"]
        others = [each._replace(is_offered=each.name in ("teams", "cards")) for each in others]
        return [Setting("ending", offered, usual=usual), *others]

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

    def idle_rule_pages(self, options: Options) -> Sequence[str]:
        return list(_CARD_PAGES) if options["cards"] == "off" else ()

    def rules(
        self, words: Words, page: str, options: Options, players: int
    ) -> tuple[str, Illustration | None]:
        deck = Counter(full_deck(players, options.get("deck")))
        cards = [
            f"- {card_text(words, name, printed_as(words, name))} ×{deck[name]}"
            for name in _CARD_PAGES.get(page, ())
            if deck[name]
        ]
        must_hit, has_cards = options.get("hitting") == "compulsory", options["cards"] == "on"
        opening = words(f"aerger-rules-{page}", must_hit=int(must_hit), has_cards=int(has_cards))
        text = lines(opening, *cards, _counts(words, deck) if page in _CARD_PAGES else None)
        if page != "basics":
            return text, None
        pawns = ((14, 41, -1, -1), (-1, 17, -1, -1), (0, 8, -1, -1), (3, 40, 43, -1))
        example = BoardShown(pawns, turn=0, die=(0, 4), trails=(Trail(Pawn(0, 0), tuple(range(10, 15))),))
        alt = words("aerger-rules-example")
        return text, Illustration(Picture(draw_board, example), alt, alt)


def _counts(words: Words, deck: Counter[str]) -> str:
    sources = Counter(CARDS[name].source for name in deck.elements())
    counts = {source: sources[source] for source in ("printed", "described", "house")}
    return words("aerger-rules-counts", cards=deck.total(), **counts)


def _setting(words: Words, name: str) -> Setting:
    return Setting(name, [(words(f"aerger-{name}-{value}"), {name: value}) for value in _CHOICES[name]])
