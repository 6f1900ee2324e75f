"""/nimmt, and 6 nimmt!'s screens put together for the tables."""

from collections.abc import Iterable, Sequence
from typing import Any

import discord
from discord import app_commands

from cogs.nimmt import highlights, illustrations, narration, pages, picture
from cogs.nimmt.buffalo import pages as buffalo_pages
from cogs.nimmt.buffalo import telling
from cogs.nimmt.coach import NimmtReviewer, NimmtTutor
from cogs.nimmt.pace import NimmtPace
from cogs.nimmt.picture import RowsShown
from cogs.nimmt.scene import NimmtScene
from cogs.tables.command_options import Timer, table_options
from cogs.tables.game_ui import GameUI, OpenTable, Setting, TableRequest
from cogs.tables.scene import Illustration, Line, Page
from cogs.text.catalogue import Words, choices, described
from cogs.text.lines import lines
from games.engine import Outcome
from games.nimmt.buffalo.pieces import SPECIALS
from games.nimmt.events import Event
from games.nimmt.game import MAX_ROUNDS, MAX_TARGET, NIMMT
from games.nimmt.moves import Move
from games.nimmt.state import VARIANTS, Options, View
from games.verdict import Verdict

_USUAL_VARIANTS = ("classic", "tactics", "professional", "buffalo")
_EXAMPLES = {
    "basics": RowsShown(((12, 14), (37, 39, 40, 41, 44), (55,), (83, 90))),
    "example": RowsShown(((12, 14, 20), (45,), (55, 61), (83, 90)), just_placed=(20, 45, 61)),
    "even-odd": RowsShown(((12, 14), (21, 27), (55,), (83, 90)), variant="even-odd", marks=(0,)),
    "mountain": RowsShown(((12, 14), (37, 40), (55,), (90, 83)), variant="mountain", marks=(0,)),
    "cow": RowsShown(((12, 14), (37, 39, 40, 41, 44), (55,), (83, 90)), variant="cow", marks=(0,)),
    "flip": RowsShown(((12, 14), (37, 40), (55, 68, 27), (83, 90)), (27,), variant="flip", flipped=(27,)),
}


class NimmtUI(GameUI[View, Move, Event, Options]):
    game = NIMMT
    average = ("bullheads", "rounds")
    finishing = "nimmt-finish"
    best_with = 5
    emoji = picture.EMOJI
    pace = NimmtPace()
    tutor = NimmtTutor()
    reviewer = NimmtReviewer()
    rule_pages = ("basics", "example", "variants", "even-odd", "mountain", "cow", "flip", "buffalo")

    def command(self, open_table: OpenTable) -> app_commands.Command[Any, ..., None]:
        @app_commands.command(description=described("command-nimmt"))
        @table_options
        @app_commands.describe(
            **{name: described(f"nimmt-option-{name}") for name in ("target", "rounds", "variant")}
        )
        @app_commands.choices(variant=choices("nimmt-variant", VARIANTS))
        async def nimmt(
            interaction: discord.Interaction,
            computers: app_commands.Range[int, 0, 9] = 0,
            level: str = "normal",
            timer: Timer | None = None,
            target: app_commands.Range[int, 1, MAX_TARGET] | None = None,
            rounds: app_commands.Range[int, 1, MAX_ROUNDS] | None = None,
            variant: str | None = None,
            rated: bool = True,
            private: bool | None = None,
        ) -> None:
            options = {"target": target, "rounds": rounds, "variant": variant}
            request = TableRequest(self.game.name, options, computers, level, timer, rated, private)
            await open_table(interaction, request)

        return nimmt

    def describe(self, words: Words, options: Options) -> str:
        return f"{_variant_name(words, options['variant'])} · {pages.goal(words, options)}"

    def pitch(self, words: Words, options: Options) -> str:
        return words("buffalo-pitch") if self.game.is_cooperative(options) else super().pitch(words, options)

    def position(self, scene: NimmtScene) -> Illustration:
        return illustrations.of_scene(telling.with_buffalo(scene))

    def margin(self, scene: NimmtScene, verdict: Verdict) -> str | None:
        return highlights.margin(scene, verdict)

    def highlights(self, scene: NimmtScene, board: Outcome) -> Iterable[str]:
        return highlights.highlights(scene)

    def narrate(self, scene: NimmtScene) -> list[str]:
        return narration.story(telling.with_buffalo(scene))

    def news(self, scene: NimmtScene) -> list[Line]:
        return narration.news(telling.with_buffalo(scene))

    def aid(self, scene: NimmtScene) -> tuple[str, Illustration] | None:
        return None if scene.view.pool else (scene.words("nimmt-gone"), illustrations.of_cards_gone(scene))

    def settings(self, words: Words) -> Sequence[Setting]:
        rounds = [(self.pace.name_of(words, n), self.pace.of_length(n)) for n in self.pace.lengths]
        targets = [
            (words("nimmt-length-target", target=n), {"target": n, "rounds": None}) for n in (33, 66, 100)
        ]
        return [Setting("length", [*rounds, *targets]), _variant_setting(words, list(VARIANTS))]

    def idle_settings(self, options: Options) -> Sequence[str]:
        return ("rated", "length") if self.game.is_cooperative(options) else ()

    def tournament_settings(self, words: Words) -> Sequence[Setting]:
        with_rivals = [name for name, variant in VARIANTS.items() if not variant.has_buffalo]
        return [_variant_setting(words, with_rivals)]

    def table(self, scene: NimmtScene) -> Page:
        return buffalo_pages.table(scene) if scene.view.buffalo else pages.table(scene)

    def hand(self, scene: NimmtScene) -> Page:
        return buffalo_pages.hand(scene) if scene.view.buffalo else pages.hand(scene)

    def progress(self, scene: NimmtScene) -> str:
        view = scene.view
        variant = _variant_name(scene.words, view.options["variant"])
        return f"{variant} · {pages.stage(scene)} · {view.scores[scene.seat or 0]} 🐮"

    def how_it_ended(self, scene: NimmtScene) -> str:
        view, words = scene.view, scene.words
        if view.buffalo:
            return telling.score(words, view)
        if "rounds" in view.options:
            return words("nimmt-end-rounds", rounds=len(view.rounds))
        target = view.options["target"]
        over = [name for name, score in zip(scene.names, view.scores, strict=True) if score >= target]
        return words("nimmt-end-target", names=words.listed(over), count=len(over), target=target)

    def is_break(self, event: Event) -> bool:
        return event["type"] in ("round_end", "draft_end")

    def first_rule_page(self, options: Options) -> str:
        return options["variant"] if options["variant"] in self.rule_pages else self.rule_pages[0]

    def rules(
        self, words: Words, page: str, options: Options, players: int
    ) -> tuple[str, Illustration | None]:
        example = _EXAMPLES.get(page)
        specials = (f"- {telling.special(words, each)}" for each in SPECIALS if page == "buffalo")
        text = words(f"nimmt-rules-{page}", rounds=options.get("rounds", 0), target=options.get("target", 0))
        return lines(text, *specials), illustrations.of_rows(words, example) if example else None


def _variant_name(words: Words, variant: str) -> str:
    return words(f"nimmt-variant-{variant.replace('+', '-')}")


def _variant_setting(words: Words, variants: Sequence[str]) -> Setting:
    named = [(_variant_name(words, name), {"variant": name}) for name in variants]
    usual = [at for at, name in enumerate(variants) if name in _USUAL_VARIANTS]
    return Setting("variant", named, usual=usual)
