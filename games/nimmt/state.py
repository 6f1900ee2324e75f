"""The state of a game of 6 nimmt!, and what one seat may know of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, NotRequired, TypedDict, TypeVar

from games.nimmt.buffalo.pieces import BuffaloRule, BuffaloState, BuffaloView, buffalo_view
from games.nimmt.cards import HAND_SIZE, HIGHEST_CARD, ROWS
from games.nimmt.fan_cards.flip import has_flipped, worth_flipping
from games.nimmt.fan_cards.markers import EvenOdd, JumpingCow, Mountain
from games.nimmt.row_rule import RowRule

T = TypeVar("T")


class Options(TypedDict):
    variant: str
    # A game has one of these two.
    target: NotRequired[int]
    rounds: NotRequired[int]


class Variant(NamedTuple):
    small_deck: bool
    drafted: bool
    both_ends: bool
    row_rule: type[RowRule] = RowRule
    # The networks know no fan card, so there is no review, and computers go by play-outs.
    is_fan_card: bool = False
    has_flips: bool = False
    has_buffalo: bool = False

    def highest_card(self, players: int) -> int:
        return HAND_SIZE * players + ROWS if self.small_deck else HIGHEST_CARD


VARIANTS = {
    "classic": Variant(False, False, False),
    "tactics": Variant(True, False, False),
    "logic": Variant(True, True, False),
    "professional": Variant(False, False, True),
    "tactics+professional": Variant(True, False, True),
    "logic+professional": Variant(True, True, True),
    "even-odd": Variant(False, False, False, EvenOdd, is_fan_card=True),
    "mountain": Variant(False, False, False, Mountain, is_fan_card=True),
    "cow": Variant(False, False, False, JumpingCow, is_fan_card=True),
    "flip": Variant(False, False, False, is_fan_card=True, has_flips=True),
    "buffalo": Variant(False, False, False, BuffaloRule, has_buffalo=True),
}


class PastTurn(NamedTuple):
    """The rows that everyone saw, and what they picked from hands of that size."""

    rows: tuple[tuple[int, ...], ...]
    picks: tuple[int, ...]
    hand_size: int


def remembered(past: Sequence[T], turn: T, hand_size: int) -> list[T]:
    """This round's turns and the last one's, where there was a choice."""
    if hand_size == HAND_SIZE:
        return [*past[1 - HAND_SIZE :], turn]
    return [*past, turn][2 - 2 * HAND_SIZE :] if hand_size > 1 else list(past)


@dataclass
class State:
    options: Options
    scores: list[int]
    hands: list[list[int]]
    picks: list[int | None]
    taken: list[list[int]]
    rows: list[list[int]] = field(default_factory=list)
    # Face-up cards that are still to be drafted.
    pool: list[int] = field(default_factory=list)
    # This turn's revealed cards that wait to be placed, lowest first, as [card, seat].
    unplaced: list[list[int]] = field(default_factory=list)
    just_placed: list[int] = field(default_factory=list)
    # Each finished round's bullheads, by seat.
    rounds: list[list[int]] = field(default_factory=list)
    # Each a PastTurn as lists.
    past: list[list[Any]] = field(default_factory=list)
    turn: int = 0
    ask_id: int = 0
    over: bool = False
    # See `RowRule.marks`.
    marks: list[int] = field(default_factory=list)
    # The seats whose secret pick is flipped, and this round's revealed flips as [card, seat].
    flipping: list[int] = field(default_factory=list)
    flips: list[list[int]] = field(default_factory=list)
    buffalo: BuffaloState | None = None

    @property
    def players(self) -> int:
        return len(self.scores)

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.options["variant"]]

    @property
    def row_rule(self) -> RowRule:
        """It works on this state's own rows and marks."""
        return self.variant.row_rule(self.rows, self.marks, self.variant.both_ends)


class View(NamedTuple):
    seat: int | None
    options: Options
    scores: tuple[int, ...]
    hand: tuple[int, ...]
    rows: tuple[tuple[int, ...], ...]
    # Every card shown this round.
    seen: frozenset[int]
    unplaced: tuple[tuple[int, int], ...] = ()
    pool: tuple[int, ...] = ()
    # After an open draft everybody knows every hand, this turn's secret picks included.
    open_hands: tuple[tuple[int, ...], ...] = ()
    just_placed: tuple[int, ...] = ()
    rounds: tuple[tuple[int, ...], ...] = ()
    # Read them as `past`. Only computers do, so a view for a screen is not worth converting them.
    past_turns: tuple[Sequence[Any], ...] = ()
    turn: int = 0
    over: bool = False
    marks: tuple[int, ...] = ()
    flips: tuple[tuple[int, int], ...] = ()
    buffalo: BuffaloView | None = None

    @property
    def players(self) -> int:
        return len(self.scores)

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.options["variant"]]

    @property
    def row_rule(self) -> RowRule:
        """It works on a copy, so cards can be tried out."""
        return self.variant.row_rule(list(map(list, self.rows)), list(self.marks), self.variant.both_ends)

    def may_flip(self, seat: int | None) -> bool:
        return self.variant.has_flips and not has_flipped(seat, self.flips)

    @property
    def flippable(self) -> list[int]:
        """The cards of the hand that the seat can still flip to some purpose."""
        return worth_flipping(self.hand) if self.may_flip(self.seat) else []

    @property
    def past(self) -> tuple[PastTurn, ...]:
        return tuple(
            PastTurn(tuple(map(tuple, rows)), tuple(picks), size) for rows, picks, size in self.past_turns
        )

    @property
    def unseen(self) -> list[int]:
        """The cards that others may hold."""
        deck = range(1, self.variant.highest_card(self.players) + 1)
        return [card for card in deck if card not in self.seen and card not in self.hand]


def view_of(state: State, seat: int | None) -> View:
    piles = [*state.rows, *state.taken, [card for card, _ in state.unplaced]]
    piles += [state.buffalo["taken"]] if state.buffalo else []
    return View(
        seat=seat,
        options=state.options.copy(),
        scores=tuple(state.scores),
        hand=() if seat is None else tuple(state.hands[seat]),
        rows=tuple(map(tuple, state.rows)),
        seen=frozenset().union(*piles),
        unplaced=tuple((card, owner) for card, owner in state.unplaced),
        pool=tuple(state.pool),
        open_hands=tuple(map(tuple, state.hands)) if state.variant.drafted else (),
        just_placed=tuple(state.just_placed),
        rounds=tuple(map(tuple, state.rounds)),
        past_turns=tuple(state.past),
        turn=state.turn,
        over=state.over,
        marks=tuple(state.marks),
        flips=tuple((card, owner) for card, owner in state.flips),
        buffalo=buffalo_view(state.buffalo) if state.buffalo else None,
    )
