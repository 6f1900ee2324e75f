"""What a game may bring besides its screens. Each is an object of its own on the game's `GameUI`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import ClassVar, Generic

from cogs.core.screens.components import Component
from cogs.tables.scene import Illustration, Scene
from cogs.text.catalogue import Words
from games.engine import E, M, Options, Opts, V
from games.records import Record


class Pace(Generic[Opts]):
    """How long a game takes, and how to set that. This base class suits a game that cannot estimate it."""

    # The seconds that people at a quick table usually take to answer a question.
    seconds_a_wait = 15
    # The same for people who look in four times a day.
    seconds_a_slow_wait = 8 * 3600
    # The numbers of rounds or turns that a tournament's games can have.
    lengths: Sequence[int] = ()
    usual_length = 0
    # The options of the "short" and the "full" game, between which a lobby lets its host choose.
    short_and_full: ClassVar[Mapping[str, Options]] = {}

    def expected_seconds(self, options: Opts, players: int, seconds_a_wait: float) -> float | None:
        return None

    def shorter(self, options: Opts, players: int, seconds_a_wait: float, seconds: int) -> Options:
        """The options to replace so that a game takes about `seconds` at most."""
        return {}

    def of_length(self, length: int) -> Options:
        """The options to replace so that a game is sure to end after so many rounds or turns."""
        return {}

    def name_of(self, words: Words, length: int) -> str:
        return str(length)


class HouseRules(ABC):
    """What a server can set for all its tables of the game."""

    # The options that only house rules set.
    names: Sequence[str]

    @abstractmethod
    def options(self, stored: Options) -> Options:
        """What a new table gets, given the house rules that its server has stored."""

    @abstractmethod
    def page(self, words: Words, stored: Options, step: str) -> tuple[Options, list[Component]]:
        """The house rules after this step in /settings, and the page that follows it."""


class Tutor(ABC, Generic[V, M, E]):
    """Helps during a private game."""

    practice_options: ClassVar[Options] = {}

    def has_hint(self, scene: Scene[V, M, E]) -> bool:
        return True

    @abstractmethod
    def hint(self, scene: Scene[V, M, E], move: M) -> str:
        """The expert's move in words."""

    def reason(self, scene: Scene[V, M, E], move: M) -> str:
        """Why the hinted move is good. This may be slow, and is run off the event loop."""
        return ""

    @abstractmethod
    def teach(self, scene: Scene[V, M, E]) -> Iterable[str]:
        """In a practice game: the rules that matter now. The first that is new is shown."""


class Reviewer(ABC):
    """Judges a finished game. A lesson is a document of the game's own, which is stored and names nobody.

    `accuracy`, `lessons` and `answer` may be slow, and are run off the event loop.
    """

    def can_judge(self, options: Options) -> bool:
        """Whether a game with these options gets a Review button."""
        return True

    @abstractmethod
    def accuracy(self, record: Record, seat: int, since: int) -> float | None:
        """From 0 to 100: how well the person chose who sat there after `since` log entries."""

    @abstractmethod
    def lessons(self, record: Record, seat: int, since: int) -> list[str]: ...

    @abstractmethod
    def position(self, words: Words, lesson: str) -> Illustration: ...

    @abstractmethod
    def page(self, words: Words, lesson: str) -> tuple[str, str]:
        """The reasons at length, and what goes with the picture: what was chosen and what was better."""

    @abstractmethod
    def question(self, words: Words, lesson: str, id_of: Callable[[int], str]) -> tuple[str, list[Component]]:
        """The lesson as a puzzle, which gives nothing away."""

    @abstractmethod
    def answer(self, words: Words, lesson: str, choice: int) -> tuple[bool, str]:
        """Whether the choice is a good one, and the verdict on it. Further lines give the reasons."""
