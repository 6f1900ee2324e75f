"""The table's own events, which stand in its story beside the game's. Each is also a message id."""

from typing import Literal, TypedDict, TypeGuard, get_args

from games.engine import Event

SeatNews = Literal[
    "table-timed-out",
    "table-went-away",
    "table-gone",
    "table-kicked",
    "table-plays-on",
    "table-called-back",
    "table-back",
    "table-sat-down",
    "table-new-host",
]
SEAT_NEWS: tuple[SeatNews, ...] = get_args(SeatNews)


class SeatEvent(TypedDict):
    type: SeatNews
    seat: int


def is_seat_event(event: Event) -> TypeGuard[SeatEvent]:
    return event["type"] in SEAT_NEWS
