"""The moves of 6 nimmt!, as records and buttons hold them."""

from typing import Literal, NotRequired, TypedDict, final

from games.nimmt.buffalo.pieces import Special


@final
class PlayCard(TypedDict):
    play: int
    flip: NotRequired[Literal[True]]


@final
class TakeRow(TypedDict):
    take: int


@final
class DraftCard(TypedDict):
    draft: int


@final
class UseSpecial(TypedDict):
    """Against the buffalo. "lift" takes a Stop away."""

    use: Special | Literal["lift"]
    card: NotRequired[int]
    row: NotRequired[int]


@final
class SortNext(TypedDict):
    next: int


@final
class Pass(TypedDict):
    passes: Literal[True]


Move = PlayCard | TakeRow | DraftCard | UseSpecial | SortNext | Pass


def played(card: int, is_flipped: bool = False) -> PlayCard:
    return {"play": card, "flip": True} if is_flipped else {"play": card}
