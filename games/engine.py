"""The engine that every game runs on: asks, moves, events and outcomes."""

import json
import pickle
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from random import Random
from typing import Any, ClassVar, Final, Generic, Literal, NamedTuple, TypedDict, TypeGuard, get_args

from typing_extensions import TypeVar

from games.achievements import Definitions
from games.chance import Chance, Entry

# As shared code sees them. Each game has types of its own for all three, made of TypedDicts.
Move = Mapping[str, object]
Event = Mapping[str, object]
Options = Mapping[str, object]
# By option: the values that it may have.
Allowed = Mapping[str, range | tuple[Any, ...]]
Level = Literal["easy", "normal", "expert"]
LEVELS: tuple[Level, ...] = get_args(Level)

ROUND_END: Final = "round_end"
TIME_UP: Entry = {"time": "up"}
FINISH_SOON: Entry = {"finish": "soon"}

S = TypeVar("S")
V = TypeVar("V")
T = TypeVar("T")
M = TypeVar("M", bound=Move, default=Any)
E = TypeVar("E", bound=Event, default=Any)
Opts = TypeVar("Opts", bound=Options, default=Any)


class RoundEnd(TypedDict):
    """The one event of a game that shared code reads."""

    type: Literal["round_end"]
    round: int
    # By seat.
    points: list[int]


class IllegalMove(Exception):
    """A move that the rules do not allow; the message says why."""


class BadOptions(ValueError):
    """Options that no table can have. `problem` names the message that players get."""

    def __init__(self, reason: str, problem: str = "options-invalid") -> None:
        super().__init__(reason)
        self.problem = problem


class Wait(Enum):
    """How long a table waits for an answer."""

    TURN = "turn"
    WINDOW = "window"
    MOMENT = "moment"


class Ask(NamedTuple, Generic[M]):
    """What one seat may do now. The id stays the same while other seats answer theirs."""

    id: int
    seat: int
    kind: str
    moves: Sequence[M]
    awaited: bool = True
    wait: Wait = Wait.TURN
    # Everybody can see that there is no choice, so the table may play the only move.
    forced: bool = False
    # Part of a turn that the seat has begun: one time-out covers all of it.
    continues: bool = False
    # Set where silence is a fair answer: the move that silence means.
    lapse: M | None = None
    # What the table plays for those who have left automatic play on.
    routine: M | None = None
    # An answer already given, which may still be changed.
    chosen: M | None = None
    # The table may answer an idle ask at once: it need not hide that the seat has nothing.
    may_skip: bool = False
    # What the table plays for those who have asked it to, while everybody can see that they have no choice.
    chore: M | None = None
    # Set where only those who want to be asked are. For the others the table plays the first of these
    # whose name they have not kept back, or else the lapse.
    reflexes: Mapping[str, M] | None = None

    @property
    def is_idle(self) -> bool:
        """Silence is the only answer: the seat is asked so that the others cannot tell."""
        return len(self.moves) == 1 and self.moves[0] == self.lapse

    def reflex(self, kept_back: Collection[str] = ()) -> M | None:
        if self.reflexes is None:
            return None
        return next((move for name, move in self.reflexes.items() if name not in kept_back), self.lapse)


@dataclass(frozen=True, slots=True)
class Outcome:
    """A finished game, by seat. Places count from 1 and ties share one."""

    places: list[int]
    scores: list[int]
    tallies: list[dict[str, int]]
    # Seats with the same number are rated as one side.
    teams: list[int] | None = None
    # All played together against the game, and so all have place 1 or all have place 2.
    is_cooperative: bool = False


@dataclass(slots=True)
class Step(Generic[S, E]):
    """One move under way: the state that rules change, and what they report."""

    state: S
    chance: Chance
    events: list[E] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)

    def report(self, event: E) -> None:
        """An event whose "only" is a seat is for that seat's eyes alone.

        A move that reports nothing and opens no new ask is secret: other seats' hands are not redrawn.
        """
        self.events.append(event)

    def by_chance(self, kind: str, make: Callable[[Random], T], check: Callable[[Any], None]) -> T:
        outcome = self.chance.outcome(kind, make, check)
        self.entries.append({kind: outcome})
        return clone(outcome)


class Game(ABC, Generic[S, V, M, E, Opts]):
    """A game's rules. S is its state, a dataclass of JSON values; V is what one seat may know.

    M, E and Opts are its moves, events and options. They may be left out, and are then not checked.
    """

    name: str
    seats: range
    state_type: type[S]
    state_version = 1
    # Its own, besides those that all games share.
    achievements: ClassVar[Definitions] = {}
    # The names that its asks give to reflexes.
    reflexes: ClassVar[Collection[str]] = ()

    @abstractmethod
    def options(self, given: Options, players: int | None) -> Opts:
        """Checked options with defaults filled in. `players` is None while a lobby is filling."""

    @abstractmethod
    def setup(self, players: int, options: Opts) -> S: ...

    @abstractmethod
    def begin(self, step: Step[S, E]) -> None:
        """Whatever chance decides before the first ask."""

    @abstractmethod
    def asks(self, state: S) -> list[Ask[M]]:
        """At most one ask a seat, all with one id; none once the game is over."""

    @abstractmethod
    def apply(self, step: Step[S, E], seat: int, move: M) -> None:
        """Carry out a legal move, up to the next ask."""

    @abstractmethod
    def view(self, state: S, seat: int | None) -> V:
        """All that a seat may know; None is a spectator."""

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None: ...

    @abstractmethod
    def summary(self, state: S) -> dict[str, Any]:
        """The position for `replay --json`, with at least `scores`."""

    @abstractmethod
    def choose(self, view: V, ask: Ask[M], level: Level, rng: Random, effort: float) -> M | None:
        """A computer's move; None only for an ask that is not awaited.

        `effort` runs from 1 (search in full) to 0 (answer at once).
        """

    def default(self, view: V, ask: Ask[M], rng: Random) -> M:
        """What a time-out plays."""
        return ask.lapse or self.choose(view, ask, "normal", rng, 0) or ask.moves[0]

    def recent(self, events: list[E]) -> list[E]:
        """The tail of the story that a table still tells."""
        return events[-20:]

    def chapter(self, events: list[E]) -> list[E]:
        """The tail of the story that a table keeps for those who look it up."""
        return self.recent(events)

    def why_illegal(self, state: S, ask: Ask[M], move: Move) -> str:
        return f"{json.dumps(move)[:80]} is not a legal move for seat {ask.seat} here"

    def time_limit(self, state: S) -> int | None:
        """Seconds of play after which `call_time` is due, while it has not been called."""
        return None

    def time_up(self, step: Step[S, E]) -> None:
        raise NotImplementedError(f"{self.name} has a time limit but no rule for it")

    def turn_number(self, state: S) -> int:
        """The turn under way, counted from 1 for the whole table."""
        return 1 + max((ask.id for ask in self.asks(state)), default=0)

    def teams(self, options: Opts, players: int) -> list[int] | None:
        """Each seat's team at the smallest table for so many players; None without teams."""
        return None

    def seats_for(self, options: Options) -> range:
        """The sizes of table that these options allow."""
        return self.seats

    def is_cooperative(self, options: Options) -> bool:
        return False

    def asks_everybody(self, options: Options) -> bool:
        """Whether players start out being asked where an ask has reflexes."""
        return False

    def reflexes_still_held(self, step: "Step[S]", seat: int) -> Collection[str]:
        """Those that the seat had before this step too. What it has kept back does not hold for a new one."""
        return ()

    def standing(self, state: S) -> Outcome:
        """The outcome of a game that is stopped here."""
        scores = self.summary(state)["scores"]
        return Outcome([1] * len(scores), scores, [{} for _ in scores])

    def finish_soon(self, step: Step[S, E]) -> bool:
        """Bring the end forward to the next fair moment. False if that is now, and `standing` decides."""
        return False

    def feats(self, state: S, seat: int) -> dict[str, int]:
        """Facts about a finished game that achievements ask for, beyond its outcome."""
        return {}

    def dump(self, state: S) -> dict[str, Any]:
        return {"version": self.state_version, **vars(state)}

    def load(self, stored: dict[str, Any]) -> S:
        """The state that `dump` wrote. A game that changes its state upgrades older ones here."""
        fields = dict(stored)
        version = fields.pop("version")
        if version != self.state_version:
            raise ValueError(f"{self.name} has no state version {version}")
        return self.state_type(**fields)


AnyGame = Game[Any, Any]


def clone(value: T) -> T:
    # Several times quicker than copy.deepcopy, and every move makes one.
    copy: T = pickle.loads(pickle.dumps(value, pickle.HIGHEST_PROTOCOL))
    return copy


def start(game: Game[S, V, M, E, Opts], players: int, options: Options, chance: Chance) -> Step[S, E]:
    step: Step[S, E] = Step(game.setup(players, game.options(options, players)), chance)
    game.begin(step)
    return step


def ask_for(seat: int | None, asks: Sequence[Ask[M]]) -> Ask[M] | None:
    return next((ask for ask in asks if ask.seat == seat), None)


def play(
    game: Game[S, V, M, E, Opts], state: S, seat: int, move: Move, chance: Chance, asks: Sequence[Ask[M]] = ()
) -> Step[S, E]:
    """The step that a move makes. `state` itself is left as it was; its `asks`, if known, save time."""
    step: Step[S, E] = Step(clone(state), chance)
    advance(game, step, seat, move, asks)
    return step


def advance(
    game: Game[S, V, M, E, Opts], step: Step[S, E], seat: int, move: Move, asks: Sequence[Ask[M]] = ()
) -> None:
    """Like `play`, but in place."""
    ask = ask_for(seat, asks or game.asks(step.state))
    if ask is None:
        over = game.outcome(step.state) is not None
        raise IllegalMove("the game is over" if over else f"seat {seat} has no move to make here")
    legal = next((known for known in ask.moves if known == move), None)
    # To Python, true and 1.0 equal 1; in a record they are mistakes.
    if legal is None or any(repr(move[key]) != repr(value) for key, value in legal.items()):
        raise IllegalMove(game.why_illegal(step.state, ask, move))
    step.entries.append({"seat": seat, **legal})
    game.apply(step, seat, legal)


def call_time(game: Game[S, V, M, E, Opts], step: Step[S, E]) -> None:
    if game.time_limit(step.state) is None:
        raise IllegalMove("no time limit is running")
    step.entries.append(TIME_UP)
    game.time_up(step)


def is_round_end(event: Event) -> TypeGuard[RoundEnd]:
    return event["type"] == ROUND_END


def visible(events: Sequence[E], seat: int | None) -> list[E]:
    return [event for event in events if "only" not in event or event["only"] == seat]


def places_by(keys: Sequence[Any]) -> list[int]:
    """Places for the lowest key first; equal keys share a place."""
    return [1 + sum(other < key for other in keys) for key in keys]


def is_whole(value: Any, allowed: range) -> bool:
    return type(value) is int and value in allowed


def check_options(given: Options, allowed: Allowed) -> None:
    for key, value in given.items():
        values = allowed.get(key)
        if values is None:
            raise BadOptions(f"unknown option {json.dumps(key[:40])}; known are {', '.join(allowed)}")
        if isinstance(values, range):
            if not is_whole(value, values):
                raise BadOptions(f'option "{key}" must be a whole number from {values[0]} to {values[-1]}')
        elif not any(type(value) is type(known) and value == known for known in values):
            raise BadOptions(f'option "{key}" must be one of {", ".join(map(json.dumps, values))}')
