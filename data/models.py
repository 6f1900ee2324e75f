"""A table as it is stored. A field added here needs a default, so that older documents still load."""

import json
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, Self, get_args

from data.connection import to_json
from games.chance import Entry
from games.engine import Event, Level, Options, Outcome
from games.results import Ending, Exit

Phase = Literal["lobby", "playing", "paused", "finished", "closed"]
_DOCUMENT_VERSION = 2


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
    # Set for the gone, and for those who play on but count as last.
    exit: Exit | None = None
    # The length of the log when a latecomer sat down.
    since: int = 0
    # The team that they would like to play in.
    team: int | None = None
    # The player does not want to be asked where silence is their only answer.
    auto_pass: bool = False
    # The table plays a move that is their only one, such as a roll.
    auto_chores: bool = False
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


class Attendance(NamedTuple):
    """How many of a person's turns they played themselves."""

    turns: int = 0
    missed: int = 0
    missed_this_round: int = 0
    # The last ask that was answered for them.
    missed_ask: int | None = None

    @property
    def is_too_low(self) -> bool:
        return 3 * self.missed > self.turns


class Nudge(NamedTuple):
    """A ping that is to be deleted once it has been answered."""

    seat: int
    # None in the lobby.
    ask_id: int | None
    channel_id: int
    message_id: int


def link_to(guild_id: int, channel_id: int, message_id: int | None) -> str:
    channel = f"https://discord.com/channels/{guild_id}/{channel_id}"
    return f"{channel}/{message_id}" if message_id else channel


def new_seed() -> str:
    return secrets.token_hex(16)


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
    # When it was last stored.
    changed_at: float = 0
    message_id: int | None = None
    # Every shuffle and die follows from it. It is as secret as the hands.
    seed: str = field(default_factory=lambda: new_seed())
    rated: bool = True
    # One person against computers, in their hand alone. It holds no channel and has no clock.
    private: bool = False
    # Computers search in full whatever the load, so that the same moves get the same answers.
    is_repeatable: bool = False
    is_practice: bool = False
    was_hinted: bool = False
    rematch_of: int | None = None
    # (user id, team) in that game.
    old_teams: tuple[tuple[int, int], ...] = ()
    # The kicked.
    banned: tuple[int, ...] = ()
    # (seat, who sat there) for each person whose seat a latecomer has taken.
    former: tuple[tuple[int, Seat], ...] = ()
    # By seat, once the game has begun.
    attendance: tuple[Attendance, ...] = ()
    # The seats that have agreed to finish early.
    finish_votes: tuple[int, ...] = ()
    ending: Ending = "played"
    nudges: tuple[Nudge, ...] = ()
    # The feature that opened it and chose its players, with what that needs to know at the end.
    origin: dict[str, Any] = field(default_factory=dict)
    # What each feature that joined the end of the game has to say about it.
    notes: dict[str, Any] = field(default_factory=dict)

    @property
    def is_open(self) -> bool:
        return self.phase in ("lobby", "playing", "paused")

    @property
    def holds_channel(self) -> bool:
        return self.is_open and not self.private

    @property
    def has_hints(self) -> bool:
        """Not a game that began in a channel, nor one that others play too."""
        return self.private and not self.guild_id and not self.origin

    @property
    def in_game(self) -> bool:
        return self.phase in ("playing", "paused")

    @property
    def link(self) -> str:
        return link_to(self.guild_id, self.channel_id, self.message_id)

    def seat_of(self, user_id: int) -> int | None:
        return next(
            (at for at, seat in enumerate(self.seats) if seat.user_id == user_id and not seat.gone), None
        )

    def mentions(self, user_id: int) -> bool:
        seats = (*self.seats, *(seat for _, seat in self.former))
        return user_id in (*(seat.user_id for seat in seats), *self.banned, *dict(self.old_teams))

    def change_seat(self, index: int, **changes: Any) -> None:
        seat = self.seats[index]
        if not changes.items() <= vars(seat).items():
            self.seats = (*self.seats[:index], replace(seat, **changes), *self.seats[index + 1 :])

    def set_attendance(self, seat: int, counts: Attendance) -> None:
        self.attendance = (*self.attendance[:seat], counts, *self.attendance[seat + 1 :])

    def check(self, most_seats: int) -> None:
        """Raises unless the fields that timers and seating rely on are sound."""
        times = (self.deadline, self.nudge_at, self.time_up_at, self.paused_at, self.changed_at)
        if not (
            self.phase in get_args(Phase)
            and all(
                type(each) is int
                for each in (self.id, self.guild_id, self.channel_id, self.timer, self.log_length)
            )
            and all(each is None or type(each) in (int, float) for each in times)
            and (not self.in_game or len(self.attendance) == len(self.seats))
            and self.is_open <= len(self.seats) <= most_seats
        ):
            raise ValueError("a field of the table is damaged")

    def to_document(self) -> str:
        return to_json({"version": _DOCUMENT_VERSION, **vars(self)})

    @classmethod
    def from_document(cls, document: str | bytes) -> Self:
        fields = json.loads(document)
        version = fields.pop("version")
        if version not in range(1, _DOCUMENT_VERSION + 1):
            raise ValueError(f"unknown table version {version}")
        if version == 1:
            _upgrade_version_1(fields)
        for name, value in fields.items():
            if name in _LISTS:
                fields[name] = tuple(map(_LISTS[name], value))
        return cls(**fields)


# How to read an item of each field that is a tuple.
_LISTS: dict[str, Callable[[Any], object]] = {
    "seats": lambda seat: Seat(**seat),
    "former": lambda pair: (pair[0], Seat(**pair[1])),
    "attendance": lambda counts: Attendance(*counts),
    "nudges": lambda nudge: Nudge(*nudge),
    "old_teams": tuple,
    "banned": int,
    "finish_votes": int,
}


def _upgrade_version_1(fields: dict[str, Any]) -> None:
    seats = fields["seats"]
    for seat in seats:
        seat["exit"] = "left" if seat["gone"] else None
    wait = min(max(900, 4 * fields["timer"]), 86_400) if fields["phase"] == "lobby" else fields["timer"]
    fields["changed_at"] = fields["paused_at"] or (fields["deadline"] or 0) - wait
    if fields["state"]:
        # Nobody knows who chose the moves so far, so they count as the players' own.
        fields["attendance"] = [[fields["log_length"] // len(seats)]] * len(seats)


@dataclass
class TableUpdate:
    """Everything that one transaction stores about a table."""

    table: Table
    at: float
    entries: list[Entry] = field(default_factory=list)
    # Bullheads or the like by seat, for each round that ended.
    rounds: dict[int, list[int]] = field(default_factory=dict)
    outcome: Outcome | None = None
    # The (round, seat) among those in which somebody else chose a move.
    helped: set[tuple[int, int]] = field(default_factory=set)


class FinishedTable(NamedTuple):
    table: Table
    outcome: Outcome
    ended_at: float
