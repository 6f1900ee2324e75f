"""The moves of 6 nimmt!, as records and buttons hold them."""

from typing import TypedDict, final


@final
class PlayCard(TypedDict):
    play: int


@final
class TakeRow(TypedDict):
    take: int


@final
class DraftCard(TypedDict):
    draft: int


Move = PlayCard | TakeRow | DraftCard
