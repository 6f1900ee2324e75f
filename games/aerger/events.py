"""What can happen in Nichts als Ärger. Saved games hold these names. A pawn is [owner, number]."""

from collections.abc import Sequence
from typing import Literal, TypedDict

from games.aerger.moves import CardPlay


class TurnBegan(TypedDict):
    type: Literal["turn"]
    seat: int


class Rolled(TypedDict):
    type: Literal["rolled", "bonus"]
    seat: int
    pips: int


class Moved(TypedDict):
    type: Literal["moved"]
    seat: int
    pawn: list[int]
    origin: int
    to: int
    # The other colours on that square, where it did not hit.
    joined: list[int]


class Hit(TypedDict):
    type: Literal["hit"]
    seat: int
    pawns: list[list[int]]


class Swapped(TypedDict):
    type: Literal["swapped"]
    seat: int
    pawn: list[int]
    other: list[int]


class LinedUp(TypedDict):
    type: Literal["lined_up"]
    seat: int
    pawn: list[int]
    # The others, from the square in front of it onwards.
    pawns: list[list[int]]
    square: int


class RollsFor(TypedDict):
    type: Literal["rolls_for"]
    seat: int
    master: int


class OfSeat(TypedDict):
    type: Literal[
        "no_draw", "stuck", "stayed", "sat_out", "discarded", "diet_over", "drew", "woke", "bonus_over"
    ]
    seat: int


class Announced(TypedDict):
    type: Literal["announced"]
    seat: int
    play: CardPlay


class OfCard(TypedDict):
    type: Literal["sofort", "voided", "lapsed"]
    seat: int
    card: str


class DrewCard(TypedDict):
    type: Literal["drew_card"]
    only: int
    seat: int
    card: str


class Handed(TypedDict):
    type: Literal["handed"]
    count: int


class Gave(TypedDict):
    type: Literal["gave"]
    only: int
    to: int
    card: str


class Got(TypedDict):
    type: Literal["got"]
    only: int
    giver: int
    card: str


class ChampionRolled(TypedDict):
    type: Literal["champion"]
    highest: list[int]


class NumbersShown(TypedDict):
    type: Literal["numbers"]
    picks: list[int]
    alone: list[int]


class SignsShown(TypedDict):
    type: Literal["signs"]
    picks: list[str]


class TimeUp(TypedDict):
    type: Literal["time_up"]
    tied: list[int]


class TurnsOut(TypedDict):
    type: Literal["turns_out"]
    # By seat: the squares that its side has covered.
    covered: list[int]


class OfTable(TypedDict):
    type: Literal["reshuffled", "deck_out", "signs_tied"]


Event = (
    TurnBegan
    | Rolled
    | Moved
    | Hit
    | Swapped
    | LinedUp
    | RollsFor
    | OfSeat
    | Announced
    | OfCard
    | DrewCard
    | Handed
    | Gave
    | Got
    | ChampionRolled
    | NumbersShown
    | SignsShown
    | TimeUp
    | TurnsOut
    | OfTable
)


def since_last_act(events: Sequence[Event], seat: int | None) -> Sequence[Event]:
    """From the start of the seat's last finished turn that it neither sat out nor spent in a trance."""
    turns = [at for at, event in enumerate(events) if event["type"] == "turn"]
    for at in reversed(turns[:-1]):
        has_acted = events[at + 1]["type"] not in ("sat_out", "rolls_for")
        if events[at] == {"type": "turn", "seat": seat} and has_acted:
            return events[at:]
    return events
