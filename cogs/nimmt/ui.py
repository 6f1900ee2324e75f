"""/nimmt, and 6 nimmt!'s screens put together for the tables."""

from collections.abc import Sequence
from typing import Any

import discord
from discord import app_commands

from cogs.nimmt import illustrations, narration, pages
from cogs.nimmt.picture import RowsShown
from cogs.nimmt.scene import NimmtScene
from cogs.tables.command_options import Timer, table_options
from cogs.tables.game_ui import GameUI, Illustration, OpenTable, Page, TableRequest
from cogs.text.catalogue import Words, choices, described
from games.nimmt.events import Event
from games.nimmt.game import MAX_ROUNDS, MAX_TARGET, NIMMT
from games.nimmt.moves import Move
from games.nimmt.review import Lesson, costliest_picks
from games.nimmt.state import VARIANTS, Options, View
from games.records import Record

_EXAMPLES = {
    "basics": RowsShown(((12, 14), (37, 39, 40, 41, 44), (55,), (83, 90))),
    "example": RowsShown(((12, 14, 20), (45,), (55, 61), (83, 90)), just_placed=(20, 45, 61)),
}


class NimmtUI(GameUI[View, Move, Event, Options]):
    game = NIMMT
    average = ("bullheads", "rounds")
    finishing = "nimmt-finish"
    rule_pages = ("basics", "example", "variants")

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
        ) -> None:
            options = {"target": target, "rounds": rounds, "variant": variant}
            await open_table(
                interaction, TableRequest(self.game.name, options, computers, level, timer, rated)
            )

        return nimmt

    def describe(self, words: Words, options: Options) -> str:
        return (
            f"{words('nimmt-variant-' + options['variant'].replace('+', '-'))} · {pages.goal(words, options)}"
        )

    def position(self, scene: NimmtScene) -> Illustration:
        return illustrations.of_view(scene.words, scene.view)

    def final_position(self, scene: NimmtScene) -> Illustration:
        return illustrations.scores_by_round(scene)

    def narrate(self, scene: NimmtScene) -> list[str]:
        return narration.narrate(scene)

    def table(self, scene: NimmtScene) -> Page:
        return pages.table(scene)

    def hand(self, scene: NimmtScene) -> Page:
        return pages.hand(scene)

    def is_break(self, event: Event) -> bool:
        return event["type"] in ("round_end", "draft_end")

    def review(self, record: Record, seat: int) -> Sequence[Lesson]:
        return costliest_picks(record, seat)

    def review_page(
        self, words: Words, lessons: Sequence[Lesson], page: int
    ) -> tuple[str, Illustration | None]:
        view, card, better, difference = lessons[page]
        text = words(
            "nimmt-review",
            round=len(view.rounds) + 1,
            turn=view.turn,
            hand=illustrations.numbers(view.hand),
            card=card,
            better=better,
            difference=round(difference, 1),
        )
        return text, illustrations.of_rows(words, RowsShown(view.rows, both_ends=view.variant.both_ends))

    def rules(self, words: Words, page: str) -> tuple[str, Illustration | None]:
        example = _EXAMPLES.get(page)
        return words(f"nimmt-rules-{page}"), illustrations.of_rows(words, example) if example else None
