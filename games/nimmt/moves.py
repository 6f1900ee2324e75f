"""The moves of 6 nimmt!, as records and buttons hold them."""

from typing import Literal, NotRequired, TypedDict, final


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


Move = PlayCard | TakeRow | DraftCard


def played(card: int, is_flipped: bool = False) -> PlayCard:
    return {"play": card, "flip": True} if is_flipped else {"play": card}
