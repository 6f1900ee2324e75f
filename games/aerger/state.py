"""The state of a game of Nichts als Ärger, and what one seat may know of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NotRequired, TypedDict

from games.aerger.board import Board
from games.aerger.tasks import AskCounters, AskDefence, Task
from games.engine import clone


class Options(TypedDict):
    ending: Literal["race", "timed", "deck", "turns"]
    teams: Literal["off", "four", "three"]
    cards: Literal["on", "off"]
    drawing: Literal["auto", "strict"]
    minutes: NotRequired[int]
    # For each player.
    turns: NotRequired[int]
    # Without it, they are secret.
    counters: NotRequired[Literal["ready", "secret"]]
    hitting: NotRequired[Literal["free", "compulsory"]]
    shortcut: NotRequired[Literal["on", "off"]]
    # Copies by card. Without it, the deck is that of record format 1.
    deck: NotRequired[dict[str, int]]


class Trance(TypedDict):
    seat: int
    master: int
    # Still to be finished.
    turns: int


def _board(pawns: Sequence[Sequence[int]], options: Options) -> Board:
    must_hit, shortcut = options.get("hitting") == "compulsory", options.get("shortcut") != "off"
    return Board(pawns, options["teams"] != "off", must_hit, shortcut)


@dataclass
class State:
    options: Options
    pawns: list[list[int]]
    hands: list[list[str]]
    on_diet: list[bool]
    # Who has a turn under the Gesetz still to come.
    bound: list[bool]
    hits: list[int]
    losses: list[int]
    # The top card is first.
    deck: list[str] = field(default_factory=list)
    discards: list[str] = field(default_factory=list)
    # The next task is last.
    agenda: list[Task] = field(default_factory=list)
    turn: int = 0
    turns: int = 0
    under_gesetz: bool = False
    ask_id: int = 0
    # The last die as [seat, pips], and the last move as [owner, pawn, *the places it came by, to].
    die: list[int] | None = None
    last_move: list[int] | None = None
    # After a tie at the agreed time: the seats that can still win by bringing a pawn in.
    overtime: list[int] = field(default_factory=list)
    winners: list[int] = field(default_factory=list)
    # The card that is being carried out. None while a player's own roll is.
    cause: str | None = None
    trances: list[Trance] = field(default_factory=list)
    # Who has a Schneckenbonus running.
    snails: list[int] = field(default_factory=list)

    @property
    def board(self) -> Board:
        return _board(self.pawns, self.options)

    @property
    def holders(self) -> list[int]:
        return [seat for seat, hand in enumerate(self.hands) if hand]

    @property
    def free_holders(self) -> list[int]:
        """Those who hold cards and are allowed to play them."""
        hypnotised = [trance["seat"] for trance in self.trances]
        return [seat for seat in self.holders if seat not in hypnotised]

    @property
    def strike(self) -> AskDefence | None:
        """The hit that waits, if one does."""
        for task in self.agenda:
            if task["do"] == "strike":
                return task
        return None


@dataclass(frozen=True)
class View:
    seat: int | None
    options: Options
    pawns: tuple[tuple[int, ...], ...]
    hand: tuple[str, ...]
    hand_sizes: tuple[int, ...]
    on_diet: tuple[bool, ...]
    deck_size: int
    turn: int
    under_gesetz: bool
    # What is being asked; and every announced card that still waits, oldest first.
    task: Task
    windows: tuple[AskCounters, ...]
    own_pick: str | int | None
    die: tuple[int, ...] | None
    last_move: tuple[int, ...] | None
    overtime: tuple[int, ...]
    # Which of their own turns the player in `turn` is taking, counted from 1.
    own_turn: int = 1
    cause: str | None = None
    trances: tuple[Trance, ...] = ()
    snails: tuple[int, ...] = ()
    strike: AskDefence | None = None

    @property
    def board(self) -> Board:
        return _board(self.pawns, self.options)

    @property
    def holders(self) -> list[int]:
        return [seat for seat, size in enumerate(self.hand_sizes) if size]


def view_of(state: State, seat: int | None) -> View:
    agenda = clone(state.agenda)
    task: Task = agenda[-1] if agenda else {"do": "nothing"}
    picks = None
    if task["do"] == "give" or task["do"] == "number" or task["do"] == "sign":
        picks = task.pop("picks")
    return View(
        seat=seat,
        options=state.options.copy(),
        pawns=tuple(map(tuple, state.pawns)),
        hand=() if seat is None else tuple(state.hands[seat]),
        hand_sizes=tuple(map(len, state.hands)),
        on_diet=tuple(state.on_diet),
        deck_size=len(state.deck),
        turn=state.turn,
        under_gesetz=state.under_gesetz,
        task=task,
        windows=tuple(each for each in agenda if each["do"] == "window"),
        own_pick=picks[seat] if picks and seat is not None else None,
        die=tuple(state.die) if state.die else None,
        last_move=tuple(state.last_move) if state.last_move else None,
        overtime=tuple(state.overtime),
        cause=state.cause,
        trances=tuple(trance.copy() for trance in state.trances),
        snails=tuple(state.snails),
        strike=next((each for each in agenda if each["do"] == "strike"), None),
        own_turn=(state.turns - 1) // len(state.pawns) + 1,
    )
