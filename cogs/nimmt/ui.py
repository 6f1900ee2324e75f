"""/nimmt, and 6 nimmt!'s screens put together for the tables."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar

import discord
from discord import app_commands

from cogs.core.components import Component
from cogs.nimmt import coach, illustrations, narration, pages
from cogs.nimmt.picture import RowsShown
from cogs.nimmt.scene import NimmtScene
from cogs.tables.command_options import Timer, table_options
from cogs.tables.game_ui import GameUI, Illustration, Line, OpenTable, Page, Setting, TableRequest
from cogs.text.catalogue import Words, choices, described
from games import engine
from games.nimmt.achievements import ACHIEVEMENTS
from games.nimmt.cards import HAND_SIZE
from games.nimmt.events import Event
from games.nimmt.game import MAX_ROUNDS, MAX_TARGET, NIMMT
from games.nimmt.moves import Move
from games.nimmt.review import Lesson, accuracy, costliest_picks
from games.nimmt.state import VARIANTS, Options, State, View
from games.records import Record

_EXAMPLES = {
    "basics": RowsShown(((12, 14), (37, 39, 40, 41, 44), (55,), (83, 90))),
    "example": RowsShown(((12, 14, 20), (45,), (55, 61), (83, 90)), just_placed=(20, 45, 61)),
}
# By players: about the bullheads a round of whoever reaches the target first.
_WORST_ROUND = {2: 10, 3: 13, 4: 15, 5: 17, 6: 18}


class NimmtUI(GameUI[View, Move, Event, Options]):
    game = NIMMT
    average = ("bullheads", "rounds")
    finishing = "nimmt-finish"
    usual_seats = 5
    practice_options: ClassVar[engine.Options] = {"rounds": 1}
    achievements = ACHIEVEMENTS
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
            private: bool | None = None,
        ) -> None:
            options = {"target": target, "rounds": rounds, "variant": variant}
            await open_table(
                interaction, TableRequest(self.game.name, options, computers, level, timer, rated, private)
            )

        return nimmt

    def describe(self, words: Words, options: Options) -> str:
        return f"{_variant_name(words, options['variant'])} · {pages.goal(words, options)}"

    def position(self, scene: NimmtScene) -> Illustration:
        return illustrations.of_scene(scene)

    def final_position(self, scene: NimmtScene) -> Illustration:
        return illustrations.scores_by_round(scene) if len(scene.view.rounds) > 1 else self.position(scene)

    def narrate(self, scene: NimmtScene) -> list[str]:
        return [line.text for line in narration.story(scene)]

    def story(self, scene: NimmtScene) -> list[Line]:
        return narration.story(scene)

    def settings(self, words: Words) -> Sequence[Setting]:
        variants = [(_variant_name(words, name), {"variant": name}) for name in VARIANTS]
        targets = [
            (words("nimmt-length-target", target=n), {"target": n, "rounds": None}) for n in (33, 66, 100)
        ]
        rounds = [
            (words("nimmt-length-rounds", rounds=n), {"target": None, "rounds": n}) for n in range(1, 6)
        ]
        return [Setting("length", [*rounds, *targets]), Setting("variant", variants)]

    def tournament_options(self, timer: int) -> engine.Options:
        return {"rounds": 2}

    def expected_seconds(self, options: Options, players: int, seconds_a_wait: float) -> float:
        rounds = options.get("rounds") or 0.5 + options["target"] / _WORST_ROUND[min(players, 6)]
        return max(1, rounds) * _waits_a_round(options, players) * seconds_a_wait

    def shorter(self, options: Options, players: int, seconds_a_wait: float, seconds: int) -> engine.Options:
        rounds = int(seconds / seconds_a_wait / _waits_a_round(options, players))
        return {"target": None, "rounds": max(1, rounds)}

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
        view = lessons[page].view
        position = illustrations.of_rows(words, RowsShown(view.rows, both_ends=view.variant.both_ends))
        return coach.verdict(words, lessons[page]), position

    def retry_page(
        self, words: Words, lesson: Lesson, choice: int | None, id_of: Callable[[int], str]
    ) -> tuple[str, list[Component]]:
        return coach.retry(words, lesson, choice, id_of)

    def accuracy(self, record: Record, seat: int) -> float | None:
        return accuracy(record, seat)

    def hint(self, scene: NimmtScene, move: Move) -> str:
        return coach.hint(scene.words, move)

    def teach(self, scene: NimmtScene) -> Iterable[str]:
        return coach.rules_now(scene)

    def feats(self, state: State, seat: int) -> dict[str, int]:
        taken = [points[seat] for points in state.rounds]
        rounds = {"best_round": min(taken), "worst_round": max(taken)} if taken else {}
        return {**rounds, "drafted": int(state.variant.drafted), "both_ends": int(state.variant.both_ends)}

    def rules(self, words: Words, page: str) -> tuple[str, Illustration | None]:
        example = _EXAMPLES.get(page)
        return words(f"nimmt-rules-{page}"), illustrations.of_rows(words, example) if example else None


def _variant_name(words: Words, variant: str) -> str:
    return words(f"nimmt-variant-{variant.replace('+', '-')}")


def _waits_a_round(options: Options, players: int) -> int:
    """Nine picks and a few rows to choose, after the draft if there is one."""
    return HAND_SIZE + 2 + HAND_SIZE * players * VARIANTS[options["variant"]].drafted
