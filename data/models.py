"""A table as it is stored: its seats, its stage, its clock and its play."""

import json
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple
from zlib import crc32

from data import table_upgrades
from data.documents import Document, Fields, link_to
from data.kinds import InChannel, Kind
from data.marks import kick_mark, mark_of
from games.achievements import Facts
from games.chance import Entry
from games.engine import Event, Level, Options, Outcome
from games.results import Ending, Exit
from games.verdict import Sitting, Turns, Verdict, verdict


@dataclass(frozen=True)
class Seat:
    name: str
    user_id: int | None = None
    # Set for a computer's own seat.
    level: Level | None = None
    locale: str = ""
    misses: int = 0
    away: bool = False
    # The game counts for them from their first move of their own, and until then their hand shows any terms
    # that have changed since they sat down. Nobody else sees either, so they make no seat look different.
    has_moved: bool = field(default=False, compare=False)
    has_new_terms: bool = field(default=False, compare=False)
    # The game went on after a long stop, and they have not looked since.
    is_unaware: bool = False
    # When they last did something in the lobby.
    seen_at: float = 0
    gone: bool = False
    # Set for those who have gone, and for those who play on but count as last.
    exit: Exit | None = None
    # The others agreed to finish early while they were away.
    is_overruled: bool = False
    # The length of the log when a latecomer sat down.
    since: int = 0
    # The team that they would like to play in.
    team: int | None = None
    # The player wants to be asked where the table would otherwise play their reflex.
    is_asked: bool = False
    # The names of the reflexes that the table must not play.
    kept_back: tuple[str, ...] = ()
    # The table plays a move that is their only one, such as a roll.
    auto_chores: bool = False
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
    # Those of the missed turns that passed while they were unaware.
    unaware: int = 0
    # The last ask that was answered for them.
    missed_ask: int | None = None
    # They came back in time for that ask, so it does not count as missed.
    is_made_up: bool = False

    @property
    def is_too_low(self) -> bool:
        return self.as_turns().are_too_few

    def as_turns(self) -> Turns:
        return Turns(self.turns, self.missed, self.unaware)


class Former(NamedTuple):
    """A person whose seat a latecomer has taken."""

    at: int
    seat: Seat
    attendance: Attendance


class Invitation(NamedTuple):
    """One call to a lobby."""

    why: Literal["invited", "wish", "rematch"]
    by_id: int | None
    # Those who have not answered yet.
    user_ids: tuple[int, ...]
    # Until then, their seats are kept for them.
    fresh_until: float = 0


def new_seed() -> str:
    return secrets.token_hex(16)


@dataclass
class Lobby:
    # (user id, team) in the game that it is a rematch of.
    old_teams: tuple[tuple[int, int], ...] = ()
    # Those who finished that game and have not declined.
    expected: tuple[int, ...] = ()
    # Its `terms`, while the people are the same. On those, the lobby starts once all have sat down.
    rematch_terms: int | None = None
    # It starts by itself with so many people.
    starts_with: int | None = None
    # When it is to call those who are expected, and those who want to be told about games.
    invites_at: float | None = None
    invitations: tuple[Invitation, ...] = ()
    # The marks of all whom it has called.
    called_marks: tuple[int, ...] = ()
    name: Literal["lobby"] = "lobby"


@dataclass(frozen=True)
class Playing:
    # Everybody is away, and computers are playing the game to its end.
    is_unattended: bool = False
    name: Literal["playing"] = "playing"


PauseReason = Literal["away", "briefly", "unanswered", "access", "deleted"]
CloseReason = Literal["empty", "ended", "idle", "abandoned", "replaced", "superseded", "vanished"]


@dataclass(frozen=True)
class Paused:
    reason: PauseReason
    since: float
    name: Literal["paused"] = "paused"


@dataclass(frozen=True)
class Finished:
    name: Literal["finished"] = "finished"


@dataclass(frozen=True)
class Closed:
    """Without a result."""

    reason: CloseReason
    name: Literal["closed"] = "closed"


@dataclass
class Clock:
    # The ask that the deadline was set for.
    ask_id: int | None = None
    deadline: float | None = None
    nudge_at: float | None = None
    # How many nudges have come due for this ask.
    nudges_due: int = 0
    # When those who are unaware were called, and until when their turns wait for them.
    called_at: float | None = None
    waits_until: float | None = None
    time_up_at: float | None = None


@dataclass
class Play:
    state: dict[str, Any] | None = None
    story: list[Event] = field(default_factory=list)
    # How many events there have been in all, and by seat, how many there were before its person last acted.
    told: int = 0
    acted_at: tuple[int, ...] = ()
    log_length: int = 0
    # By seat.
    attendance: tuple[Attendance, ...] = ()
    former: tuple[Former, ...] = ()
    # The seats that have agreed to finish early, and the last turn in which those votes hold.
    finish_votes: tuple[int, ...] = ()
    votes_until: int | None = None
    ending: Ending = "played"
    was_hinted: bool = False


@dataclass
class Table(Document):
    """Change it only by replacing a field, here or in one of its parts: copies share the values."""

    version = 6
    channel_id: int
    game: str
    options: Options
    timer: int
    level: Level
    locale: str
    host_id: int | None
    seats: tuple[Seat, ...]
    kind: Kind = field(default_factory=InChannel)
    rated: bool = True
    # Every shuffle and die follows from it. It is as secret as the hands.
    seed: str = field(default_factory=lambda: new_seed())
    rematch_of: int | None = None
    stage: Lobby | Playing | Paused | Finished | Closed = field(default_factory=Lobby)
    clock: Clock = field(default_factory=Clock)
    play: Play = field(default_factory=Play)
    # The marks of those who were kicked, here or before a rematch.
    kicked_marks: tuple[int, ...] = ()
    # The marks of those who have sat in the game, and have asked to be forgotten.
    forgotten_marks: tuple[int, ...] = ()
    # What each feature that joined the end of the game has to say about it.
    notes: dict[str, Any] = field(default_factory=dict)

    def __copy__(self) -> "Table":
        other = Table(**vars(self))
        other.clock, other.play = Clock(**vars(self.clock)), Play(**vars(self.play))
        other.stage = replace(self.stage) if isinstance(self.stage, Lobby) else self.stage
        return other

    @property
    def phase(self) -> str:
        return self.stage.name

    @property
    def lobby(self) -> Lobby:
        """An empty one once the game has begun."""
        return self.stage if isinstance(self.stage, Lobby) else Lobby()

    @property
    def reason(self) -> str:
        """Why it is paused or closed. It is the last part of the id of the message that says so."""
        return self.stage.reason if isinstance(self.stage, Paused | Closed) else ""

    @property
    def paused_at(self) -> float | None:
        return self.stage.since if isinstance(self.stage, Paused) else None

    @property
    def is_open(self) -> bool:
        return self.phase in ("lobby", "playing", "paused")

    @property
    def holds_channel(self) -> bool:
        return self.is_open and self.kind.has_message

    @property
    def sitters(self) -> list[Seat]:
        """The last player in each seat, and then the former ones: the order of a verdict's placings."""
        return [*self.seats, *(former.seat for former in self.play.former)]

    @property
    def is_solo(self) -> bool:
        """Whether one person sits here, and no other has played from the start."""
        has_had_a_rival = any(seat.gone for seat in self._starters)
        return sum(seat.is_person for seat in self.seats) == 1 and not has_had_a_rival

    @property
    def is_against_computers(self) -> bool:
        """Latecomers and those who never moved do not change that, or a friend could undo a loss."""
        began = sum(not (seat.level or seat.since) for seat in self.sitters)
        return len(self._starters) == 1 and began < len(self.seats)

    @property
    def _starters(self) -> list[Seat]:
        return [seat for seat in self.sitters if seat.has_moved and not seat.since]

    @property
    def terms(self) -> int:
        """A checksum of all that somebody agrees to by sitting down."""
        return crc32(json.dumps([self.game, self.options, self.timer, self.rated], sort_keys=True).encode())

    @property
    def is_rematch(self) -> bool:
        return self.lobby.rematch_terms == self.terms

    @property
    def is_litter(self) -> bool:
        """Whether it has closed without two people ever having played at it."""
        return self.phase == "closed" and self.kind.is_open_to_all and len(self._starters) < 2

    @property
    def voters(self) -> list[int]:
        """The seats that must agree to finish early."""
        return [
            at
            for at, seat in enumerate(self.seats)
            if seat.is_person and not (self.is_absent(at) or (seat.away and seat.is_unaware))
        ]

    @property
    def unaware(self) -> list[int]:
        return [at for at, seat in enumerate(self.seats) if seat.is_person and seat.is_unaware]

    @property
    def is_blocked(self) -> bool:
        """Whether it is paused because the bot may not post."""
        return self.phase == "paused" and self.reason == "access"

    @property
    def in_game(self) -> bool:
        return self.phase in ("playing", "paused")

    @property
    def link(self) -> str:
        return link_to(self.guild_id or self.kind.foreign_server, self.channel_id, self.message_id)

    def verdict(self, board: Outcome) -> Verdict:
        seated = zip(range(len(self.seats)), self.seats, self.play.attendance, strict=True)
        sittings = []
        for at, seat, counts in (*seated, *self.play.former):
            turns = None if seat.level else counts.as_turns()
            sittings.append(
                Sitting(at, seat.since, seat.exit, turns, seat.is_overruled, seat.is_unaware, seat.has_moved)
            )
        return verdict(board, sittings, self.play.ending)

    def seat_of(self, user_id: int) -> int | None:
        theirs = (at for at, seat in enumerate(self.seats) if seat.user_id == user_id and not seat.gone)
        return next(theirs, None)

    def mentions(self, user_id: int) -> bool:
        invited = (each for call in self.lobby.invitations for each in (call.by_id, *call.user_ids))
        return self.has_seated(user_id) or user_id in (*invited, *dict(self.lobby.old_teams))

    def has_seated(self, user_id: int) -> bool:
        """Whether the user sits here now, or did earlier in this game."""
        return any(seat.user_id == user_id for seat in self.sitters)

    def has_forgotten(self, user_id: int) -> bool:
        return bool(self.forgotten_marks) and mark_of(user_id, self.id) in self.forgotten_marks

    def has_kicked(self, user_id: int) -> bool:
        return kick_mark(user_id, self.guild_id) in self.kicked_marks

    def has_called(self, user_id: int) -> bool:
        return mark_of(user_id, self.id) in self.lobby.called_marks

    def unseen_by(self, seat: int | None) -> int:
        """How many of the story's last events came with or after that seat's last move, or anybody's."""
        if not self.play.acted_at:
            return len(self.play.story)
        acted_at = max(self.play.acted_at) if seat is None else self.play.acted_at[seat]
        return min(len(self.play.story), self.play.told - acted_at)

    def note_action(self, seat: int) -> None:
        acted_at = self.play.acted_at or (0,) * len(self.seats)
        self.play.acted_at = (*acted_at[:seat], self.play.told, *acted_at[seat + 1 :])

    def stop_calling(self, user_id: int) -> None:
        self.lobby.invitations = tuple(
            each._replace(user_ids=tuple(called for called in each.user_ids if called != user_id))
            for each in self.lobby.invitations
        )

    def is_absent(self, seat: int) -> bool:
        """Whether they are away, and have missed too many turns to count as playing."""
        sitter = self.seats[seat]
        return sitter.away and not sitter.is_unaware and self.play.attendance[seat].is_too_low

    def change_seat(self, index: int, **changes: Any) -> None:
        seat = self.seats[index]
        if not changes.items() <= vars(seat).items():
            self.seats = (*self.seats[:index], replace(seat, **changes), *self.seats[index + 1 :])

    def set_attendance(self, seat: int, counts: Attendance) -> None:
        self.play.attendance = (*self.play.attendance[:seat], counts, *self.play.attendance[seat + 1 :])

    def check(self, most_seats: int) -> None:
        """Raises unless the fields that timers and seating rely on are sound."""
        clock = self.clock
        numbers = (self.id, self.guild_id, self.channel_id, self.timer, self.play.log_length)
        times = (clock.deadline, clock.nudge_at, clock.time_up_at, self.paused_at, self.changed_at)
        if not (
            all(type(each) is int for each in numbers)
            and all(each is None or type(each) in (int, float) for each in times)
            and (not self.in_game or len(self.play.attendance) == len(self.seats))
            and self.is_open <= len(self.seats) <= most_seats
        ):
            raise ValueError("a field of the table is damaged")

    def to_fields(self) -> Fields:
        return vars(self) | {"kind": self.kind.to_fields()}

    @staticmethod
    def upgrade(stored: Fields, version: int) -> None:
        for step in table_upgrades.STEPS[version - 1 :]:
            step(stored)


# The achievements that a seat of a finished game has earned, given the facts that all games share.
Feats = Callable[[int, Facts], list[str]]


def _no_feats(seat: int, facts: Facts) -> list[str]:
    return []


@dataclass
class TableUpdate:
    """Everything that one transaction stores about a table."""

    table: Table
    at: float
    entries: list[Entry] = field(default_factory=list)
    # Bullheads or the like by seat, for each round that ended.
    rounds: dict[int, list[int]] = field(default_factory=dict)
    # Set when the game ends: how the seats stand, whoever played them.
    outcome: Outcome | None = None
    feats: Feats = _no_feats


class FinishedTable(NamedTuple):
    table: Table
    outcome: Outcome
    verdict: Verdict
    ended_at: float
    feats: Feats = _no_feats
