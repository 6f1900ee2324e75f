"""What a game brings to Discord: its command, its screens and its picture."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from discord import app_commands

from cogs.buttons import button_id, move_code
from cogs.pictures import Picture
from cogs.screens import ACCENT, Component, gallery
from cogs.words import Words
from games.engine import AnyGame, Ask, Event, Move, Options
from games.records import Record

if TYPE_CHECKING:
    from cogs.tables.opening import Opener


class Scene(NamedTuple):
    """A position as one person, or the public, may see it."""

    words: Words
    view: Any
    events: Sequence[Event]
    # By seat: `names` are escaped for message text, `labels` are plain for buttons and alt text.
    names: Sequence[str]
    labels: Sequence[str]
    # By seat: a sign for a computer, or a player who is away or gone.
    marks: Sequence[str] = ()
    # By seat, once the game is over.
    places: Sequence[int] = ()
    seat: int | None = None
    # The viewer's own ask; the public has none.
    ask: Ask | None = None
    ask_id: int = 0
    table_id: int = 0
    # The private steps taken so far towards a move.
    path: tuple[str, ...] = ()
    automatic: bool = True
    auto_pass: bool = False

    def move_id(self, move: Move) -> str:
        return button_id("move", self.table_id, self.ask_id, move_code(move))

    def step_id(self, *path: str) -> str:
        return button_id("step", self.table_id, self.ask_id, "/".join(path))

    def automatic_id(self, on: bool) -> str:
        return button_id("automatic", self.table_id, int(on))

    def auto_pass_id(self, on: bool) -> str:
        return button_id("auto-pass", self.table_id, int(on))


class Position(NamedTuple):
    """A picture, with the same position as alt text and as message text."""

    picture: Picture
    alt: str
    text: str

    def shown(self, pictures: bool) -> tuple[Component | str, Picture | None]:
        """The part of a screen that shows it, and the picture to attach."""
        return (gallery(self.alt), self.picture) if pictures else (self.text, None)


class Page(NamedTuple):
    """A game's share of the table or of a hand."""

    title: str
    scores: str = ""
    prompt: str = ""
    controls: Sequence[Component] = ()
    accent: int = ACCENT


class Kit(ABC):
    """Messages that shared code looks up for a game `g` are listed in docs/architecture.md."""

    game: AnyGame
    # The leaderboard's last column is the first tally divided by the second; None divides by games.
    average: tuple[str, str | None]
    rule_pages: Sequence[str]
    catalogues: Path | None = None

    @abstractmethod
    def command(self, opener: Opener) -> app_commands.Command[Any, ..., None]: ...

    @abstractmethod
    def describe(self, words: Words, options: Options) -> str:
        """The table's options in one line."""

    @abstractmethod
    def position(self, scene: Scene) -> Position: ...

    @abstractmethod
    def narrate(self, scene: Scene) -> list[str]:
        """The scene's events as lines, oldest first."""

    @abstractmethod
    def table(self, scene: Scene) -> Page: ...

    @abstractmethod
    def hand(self, scene: Scene) -> Page: ...

    def news(self, scene: Scene) -> Sequence[Event]:
        """Those of the table's recent events that this viewer is told."""
        return scene.events

    def final_position(self, scene: Scene) -> Position:
        return self.position(scene)

    def is_break(self, event: Event) -> bool:
        """Whether this is a natural moment to post a buried table anew."""
        return False

    def too_late(self, code: str) -> str:
        """The message for a move whose ask has passed."""
        return "move-too-late"

    def rules(self, words: Words, page: str) -> tuple[str, Position | None]:
        return words(f"{self.game.name}-rules-{page}"), None

    @property
    def has_review(self) -> bool:
        return type(self).review is not Kit.review

    def review(self, record: Record, seat: int) -> Sequence[Any]:
        """Slow work, run off the event loop: the lessons of a finished game for one seat."""
        return []

    def review_page(self, words: Words, lessons: Sequence[Any], page: int) -> tuple[str, Position | None]:
        raise NotImplementedError(f"{self.game.name} has a review but no page for it")
