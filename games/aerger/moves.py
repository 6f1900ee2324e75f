"""The moves of Nichts als Ärger, as records and buttons hold them. A pawn is [owner, number]."""

from typing import Literal, NotRequired, TypedDict, TypeGuard, final


@final
class Roll(TypedDict):
    roll: bool


@final
class DrawCard(TypedDict):
    draw: bool


Pass = TypedDict("Pass", {"pass": bool})


@final
class Throw(TypedDict):
    """Großmut's three dice."""

    dice: bool


@final
class PawnMove(TypedDict):
    pawn: list[int]
    # Only where it meets another colour.
    hit: NotRequired[bool]


# What a card is aimed at. Each card has the keys that it needs.
Target = TypedDict(
    "Target",
    {
        "pawn": list[int],
        "other": list[int],
        "steps": int,
        "square": int,
        "pawns": list[int],
        "opponent": int,
        "as": Literal["counter", "six"],
    },
    total=False,
)


@final
class CardPlay(Target):
    card: str


@final
class GiveCard(TypedDict):
    give: str


@final
class DiscardCard(TypedDict):
    discard: str


@final
class PickNumber(TypedDict):
    number: int


@final
class PickSign(TypedDict):
    sign: str


Move = Roll | DrawCard | Pass | Throw | PawnMove | CardPlay | GiveCard | DiscardCard | PickNumber | PickSign


def is_card_play(move: Move) -> TypeGuard[CardPlay]:
    return "card" in move


def is_pawn_move(move: Move) -> TypeGuard[PawnMove]:
    return "pawn" in move and "card" not in move


def picked(move: Move) -> str | int:
    """The card, number or sign of a move that names nothing else."""
    [pick] = move.values()
    assert isinstance(pick, str | int)
    return pick
