"""What a game brings to Discord: its command, its screens and its picture."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterable, Sequence
from enum import IntEnum
from pathlib import Path
from typing import Any, ClassVar, Generic, NamedTuple

import discord
from discord import app_commands

from cogs.core.buttons import button_id, move_code
from cogs.core.components import ACCENT, Component, Gallery
from cogs.graphics.lettering import tag
from cogs.graphics.pictures import Picture
from cogs.text.catalogue import Words
from games.achievements import Definitions
from games.engine import Ask, E, Game, M, Options, Opts, V
from games.records import Record


class Scene(NamedTuple, Generic[V, M, E]):
    """A position as one person, or the public, may see it."""

    words: Words
    view: V
    events: Sequence[E]
    # By seat: `names` are escaped for message text, `labels` are plain for buttons and alt text.
    names: Sequence[str]
    labels: Sequence[str]
    # By seat: a sign for a computer, or a player who is away or gone.
    marks: Sequence[str] = ()
    # By seat, once the game is over.
    places: Sequence[int] = ()
    seat: int | None = None
    # The viewer's own ask; the public has none.
    ask: Ask[M] | None = None
    ask_id: int = 0
    table_id: int = 0
    # The private steps taken so far towards a move.
    path: tuple[str, ...] = ()
    automatic: bool = True
    auto_pass: bool = False
    auto_chores: bool = False
    # The seats that the table is waiting for.
    awaited: Sequence[int] = ()
    # The viewer's secret answer was given by a computer or a time-out.
    chosen_for_me: bool = False
    # There is room for the whole story.
    in_full: bool = False

    @property
    def tags(self) -> tuple[str, ...]:
        """By seat: the name for a picture."""
        return tuple(tag(label, seat) for seat, label in enumerate(self.labels))

    def move_id(self, move: M) -> str:
        return button_id("move", self.table_id, self.ask_id, move_code(move))

    def step_id(self, *path: str) -> str:
        return button_id("step", self.table_id, self.ask_id, "/".join(path))

    def automatic_id(self, on: bool) -> str:
        return button_id("automatic", self.table_id, int(on))

    def auto_pass_id(self, on: bool) -> str:
        return button_id("auto-pass", self.table_id, int(on))

    def auto_chores_id(self, on: bool) -> str:
        return button_id("auto-chores", self.table_id, int(on))


class Weight(IntEnum):
    """Where a screen has no room for the whole story, the heavier lines stay."""

    PICTURED = 0
    PLAIN = 1
    NOTABLE = 2
    MINE = 3


class Line(NamedTuple):
    text: str
    weight: Weight = Weight.PLAIN


class Illustration(NamedTuple):
    """A picture, with what it shows as alt text and as message text."""

    picture: Picture
    alt: str
    text: str
    # The picture's height over its width.
    shape: float = 1

    def shown(self, pictures: bool) -> Component:
        return Gallery(self.picture, self.alt, self.text) if pictures else self.text


class Page(NamedTuple):
    """A game's share of the table or of a hand."""

    title: str
    scores: str = ""
    prompt: str = ""
    controls: Sequence[Component] = ()
    accent: int = ACCENT
    # Stands in for scores that would crowd a hand.
    own_score: str = ""
    # The question has little time, and goes above the picture.
    is_urgent: bool = False
    is_final: bool = False
    # It shows a step of the scene's path.
    is_step: bool = False
    # Lower than `controls`, for when those leave no room for what the viewer must be told.
    compact_controls: Sequence[Component] = ()


class Setting(NamedTuple):
    """One menu of the lobby's Options."""

    name: str
    # Each choice's label, and the options that it replaces. None removes one.
    choices: Sequence[tuple[str, Options]]


class TableRequest(NamedTuple):
    """What a game's command asks for. None stands for an option that was left out."""

    game: str
    options: Options
    computers: int
    level: str
    timer: int | None
    rated: bool = True
    # None is private only where no table can be posted.
    private: bool | None = None


OpenTable = Callable[[discord.Interaction, TableRequest], Awaitable[None]]


class GameUI(ABC, Generic[V, M, E, Opts]):
    """Messages that shared code looks up for a game are listed in docs/architecture.md."""

    game: Game[Any, V, M, E, Opts]
    # The leaderboard's last column is the first tally divided by the second; None divides by games.
    average: tuple[str, str | None]
    rule_pages: Sequence[str]
    # The message that says what finishing early means.
    finishing = "finish-now"
    catalogues: Path | None = None
    # How long people at a live table keep each other waiting, each time.
    seconds_a_wait = 15
    has_house_rules = False
    # At a tournament's tables.
    usual_seats = 4
    achievements: ClassVar[Definitions] = {}
    practice_options: ClassVar[Options] = {}

    @abstractmethod
    def command(self, open_table: OpenTable) -> app_commands.Command[Any, ..., None]: ...

    @abstractmethod
    def describe(self, words: Words, options: Opts) -> str:
        """The table's options in one line."""

    @abstractmethod
    def position(self, scene: Scene[V, M, E]) -> Illustration: ...

    @abstractmethod
    def narrate(self, scene: Scene[V, M, E]) -> list[str]:
        """The scene's events as lines, oldest first."""

    @abstractmethod
    def table(self, scene: Scene[V, M, E]) -> Page: ...

    @abstractmethod
    def hand(self, scene: Scene[V, M, E]) -> Page: ...

    def story(self, scene: Scene[V, M, E]) -> list[Line]:
        """`narrate`, with what each line matters to this viewer."""
        return [Line(text) for text in self.narrate(scene)]

    def settings(self, words: Words) -> Sequence[Setting]:
        return ()

    def expected_seconds(self, options: Opts, players: int, seconds_a_wait: float) -> float | None:
        return None

    def shorter(self, options: Opts, players: int, seconds_a_wait: float, seconds: int) -> Options:
        """The options to replace so that a game takes about `seconds` at most."""
        return {}

    def tournament_options(self, timer: int) -> Options:
        """For a short game, so that tables end together."""
        return {}

    def house_options(self, stored: Options) -> Options:
        """What a server's new tables get, given the house rules that it has stored."""
        return stored

    def house_page(self, words: Words, stored: Options, step: str) -> tuple[Options, list[Component]]:
        """The house rules after this step in /settings, and the page that follows it."""
        raise NotImplementedError(f"{self.game.name} has house rules but no page for them")

    def news(self, scene: Scene[V, M, E]) -> Sequence[E]:
        """Those of the table's recent events that this viewer is told."""
        return scene.events

    def final_position(self, scene: Scene[V, M, E]) -> Illustration:
        return self.position(scene)

    def is_break(self, event: E) -> bool:
        """Whether this is a natural moment to post a buried table anew."""
        return False

    def too_late(self, code: str) -> str:
        """The message for a move whose ask has passed."""
        return "move-too-late"

    def rules(self, words: Words, page: str) -> tuple[str, Illustration | None]:
        return words(f"{self.game.name}-rules-{page}"), None

    def hint(self, scene: Scene[V, M, E], move: M) -> str:
        """The expert's move in words."""
        return move_code(move)

    def teach(self, scene: Scene[V, M, E]) -> Iterable[str]:
        """In a practice game: the rules that matter now. The first that is new is shown."""
        return ()

    def feats(self, state: Any, seat: int) -> dict[str, int]:
        """Facts about a finished game that achievements ask for, beyond its outcome."""
        return {}

    def accuracy(self, record: Record, seat: int) -> float | None:
        """Slow work: how well the seat chose, from 0 to 100."""
        return None

    def retry_page(
        self, words: Words, lesson: Any, choice: int | None, id_of: Callable[[int], str]
    ) -> tuple[str, list[Component]]:
        """Slow work: a lesson's position to choose in again, with the verdict on a choice."""
        raise NotImplementedError(f"{self.game.name} has a review but no page to try again")

    @property
    def has_review(self) -> bool:
        return type(self).review is not GameUI.review

    def review(self, record: Record, seat: int) -> Sequence[Any]:
        """Slow work, run off the event loop: the lessons of a finished game for one seat."""
        return []

    def review_page(self, words: Words, lessons: Sequence[Any], page: int) -> tuple[str, Illustration | None]:
        raise NotImplementedError(f"{self.game.name} has a review but no page for it")


AnyScene = Scene[Any, Any, Any]
AnyGameUI = GameUI[Any, Any, Any, Any]
