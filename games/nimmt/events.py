"""What can happen in 6 nimmt!. Saved games hold these names."""

from typing import Literal, NotRequired, TypedDict

from games.engine import RoundEnd
from games.nimmt.moves import UseSpecial
from games.nimmt.row_rule import Reason


class RoundStart(TypedDict):
    type: Literal["round_start"]
    round: int
    # Empty while the cards are still to be drafted.
    rows: list[int]


class Drafted(TypedDict):
    type: Literal["drafted"]
    seat: int
    card: int


class DraftEnd(TypedDict):
    type: Literal["draft_end"]
    rows: list[int]


class Reveal(TypedDict):
    type: Literal["reveal"]
    turn: int
    cards: list[int]


class FanFacts(TypedDict):
    """What a fan card adds to the story of a card."""

    because: NotRequired[Reason]
    # The marker's row at that moment.
    marked: NotRequired[int]
    flipped_to: NotRequired[int]


class Placed(FanFacts):
    type: Literal["placed"]
    seat: int
    card: int
    row: int
    left: bool


class Took(FanFacts):
    type: Literal["took"]
    seat: int
    card: int
    row: int
    cards: list[int]
    bullheads: int
    why: Literal["sixth", "chosen"]


class MarkerMoved(TypedDict):
    type: Literal["marker_moved"]
    # Whose card set it going, and what they had to take from its new row.
    seat: int
    row: int
    cards: list[int]
    bullheads: int
    # The last card of that row.
    last: int


class SpecialUsed(TypedDict):
    type: Literal["special"]
    seat: int
    move: UseSpecial


class Sorted(TypedDict):
    type: Literal["sorted"]
    seat: int
    cards: list[int]


class Overfilled(TypedDict):
    type: Literal["overfilled"]
    row: int
    cards: list[int]
    bullheads: int


class ScoredRound(RoundEnd):
    scores: list[int]


Event = (
    RoundStart
    | Drafted
    | DraftEnd
    | Reveal
    | Placed
    | Took
    | MarkerMoved
    | ScoredRound
    | SpecialUsed
    | Sorted
    | Overfilled
)
