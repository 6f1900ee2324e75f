"""/nimmt, and 6 nimmt!'s screens put together for the tables."""

from collections.abc import Sequence
from typing import Any

import discord
from discord import app_commands

from cogs.nimmt import narration, pages, positions
from cogs.nimmt.picture import Rows
from cogs.tables.kit import Kit, Page, Position, Scene
from cogs.tables.opening import Opener, Timer, table_options
from cogs.words import Words, choices, described
from games.engine import ROUND_END, Event, Options
from games.nimmt.game import MAX_ROUNDS, MAX_TARGET, NIMMT
from games.nimmt.review import Lesson, costliest_picks
from games.nimmt.state import VARIANTS
from games.records import Record

_EXAMPLES = {
    "basics": Rows(((12, 14), (37, 39, 40, 41, 44), (55,), (83, 90))),
    "example": Rows(((12, 14, 20), (45,), (55, 61), (83, 90)), just_placed=(20, 45, 61)),
}


class NimmtKit(Kit):
    game = NIMMT
    average = ("bullheads", "rounds")
    rule_pages = ("basics", "example", "variants")

    def command(self, opener: Opener) -> app_commands.Command[Any, ..., None]:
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
        ) -> None:
            options = {"target": target, "rounds": rounds, "variant": variant}
            await opener.open(interaction, self, options, computers, level, timer)

        return nimmt

    def describe(self, words: Words, options: Options) -> str:
        return (
            f"{words('nimmt-variant-' + options['variant'].replace('+', '-'))} · {pages.goal(words, options)}"
        )

    def position(self, scene: Scene) -> Position:
        return positions.of_view(scene.words, scene.view)

    def final_position(self, scene: Scene) -> Position:
        return positions.scores_by_round(scene)

    def narrate(self, scene: Scene) -> list[str]:
        return narration.narrate(scene)

    def table(self, scene: Scene) -> Page:
        return pages.table(scene)

    def hand(self, scene: Scene) -> Page:
        return pages.hand(scene)

    def is_break(self, event: Event) -> bool:
        return event["type"] in (ROUND_END, "draft_end")

    def review(self, record: Record, seat: int) -> Sequence[Lesson]:
        return costliest_picks(record, seat)

    def review_page(self, words: Words, lessons: Sequence[Lesson], page: int) -> tuple[str, Position | None]:
        view, card, better, difference = lessons[page]
        text = words(
            "nimmt-review",
            round=len(view.rounds) + 1,
            turn=view.turn,
            hand=positions.numbers(view.hand),
            card=card,
            better=better,
            difference=round(difference, 1),
        )
        return text, positions.of_rows(words, Rows(view.rows, both_ends=view.variant.both_ends))

    def rules(self, words: Words, page: str) -> tuple[str, Position | None]:
        example = _EXAMPLES.get(page)
        return words(f"nimmt-rules-{page}"), positions.of_rows(words, example) if example else None
