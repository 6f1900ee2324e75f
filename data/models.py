"""A table as it is stored. A field added here needs a default, so that older documents still load."""

import json
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self, get_args

from data.connection import to_json
from games.chance import Entry
from games.engine import Event, Level, Options, Outcome

Phase = Literal["lobby", "playing", "paused", "finished", "closed"]
_DOCUMENT_VERSION = 1


@dataclass(frozen=True)
class Seat:
    name: str
    user_id: int | None = None
    # Set for a computer's own seat.
    level: Level | None = None
    locale: str = ""
    misses: int = 0
    away: bool = False
    gone: bool = False
    # The player does not want to be asked where silence is their only answer.
    auto_pass: bool = False
    # The hand as a direct message.
    dm_channel_id: int | None = None
    dm_message_id: int | None = None
    dm_closed: bool = False

    @property
    def is_person(self) -> bool:
        """Whether somebody still owns the seat, though they may be away."""
        return self.level is None and not self.gone

    @property
    def is_present(self) -> bool:
        return self.is_person and not self.away


@dataclass
class Table:
    """Change it only by replacing a field: copies share the values."""

    id: int
    guild_id: int
    channel_id: int
    game: str
    options: Options
    timer: int
    level: Level
    locale: str
    host_id: int | None
    seats: tuple[Seat, ...]
    phase: Phase = "lobby"
    # Why it is paused or closed: the end of a message id.
    reason: str = ""
    state: dict[str, Any] | None = None
    story: list[Event] = field(default_factory=list)
    log_length: int = 0
    # The ask that the deadline was set for.
    ask_id: int | None = None
    deadline: float | None = None
    nudge_at: float | None = None
    time_up_at: float | None = None
    paused_at: float | None = None
    message_id: int | None = None

    @property
    def is_open(self) -> bool:
        return self.phase in ("lobby", "playing", "paused")

    @property
    def in_game(self) -> bool:
        return self.phase in ("playing", "paused")

    @property
    def link(self) -> str:
        channel = f"https://discord.com/channels/{self.guild_id}/{self.channel_id}"
        return f"{channel}/{self.message_id}" if self.message_id else channel

    def seat_of(self, user_id: int) -> int | None:
        return next(
            (at for at, seat in enumerate(self.seats) if seat.user_id == user_id and not seat.gone), None
        )

    def change_seat(self, index: int, **changes: Any) -> None:
        seat = self.seats[index]
        if not changes.items() <= vars(seat).items():
            self.seats = (*self.seats[:index], replace(seat, **changes), *self.seats[index + 1 :])

    def check(self, most_seats: int) -> None:
        """Raises unless the fields that timers and seating rely on are sound."""
        times = (self.deadline, self.nudge_at, self.time_up_at, self.paused_at)
        if not (
            self.phase in get_args(Phase)
            and all(
                type(each) is int
                for each in (self.id, self.guild_id, self.channel_id, self.timer, self.log_length)
            )
            and all(each is None or type(each) in (int, float) for each in times)
            and self.is_open <= len(self.seats) <= most_seats
        ):
            raise ValueError("a field of the table is damaged")

    def to_document(self) -> str:
        return to_json(
            {"version": _DOCUMENT_VERSION, **vars(self), "seats": [vars(seat) for seat in self.seats]}
        )

    @classmethod
    def from_document(cls, document: str | bytes) -> Self:
        fields = json.loads(document)
        version = fields.pop("version")
        if version != _DOCUMENT_VERSION:
            raise ValueError(f"unknown table version {version}")
        return cls(**{**fields, "seats": tuple(Seat(**seat) for seat in fields["seats"])})


@dataclass
class TableUpdate:
    """Everything that one transaction stores about a table."""

    table: Table
    at: float
    entries: list[Entry] = field(default_factory=list)
    # Bullheads or the like by seat, for each round that ended.
    rounds: dict[int, list[int]] = field(default_factory=dict)
    outcome: Outcome | None = None
