"""A table as it is stored. A field added here needs a default, so that older documents still load."""

import json
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, Self, get_args
from zlib import crc32

from data.connection import to_json
from data.kinds import Daily, InChannel, Kind, OfTournament, Practice, Private, kind_from
from data.marks import kick_mark, mark_of
from games.achievements import Facts
from games.chance import Entry
from games.engine import Event, Level, Options, Outcome
from games.results import Ending, Exit, is_forfeit
from games.verdict import Sitting, Turns, Verdict, verdict

Phase = Literal["lobby", "playing", "paused", "finished", "closed"]
_DOCUMENT_VERSION = 5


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


class SentCall(NamedTuple):
    """A ping that has gone out. Its key says what it was about."""

    key: str
    channel_id: int
    # None if it is not to be deleted.
    message_id: int | None


class Invitation(NamedTuple):
    """One call to a lobby."""

    why: Literal["invited", "wish", "rematch"]
    by_id: int | None
    # Those who have not answered yet.
    user_ids: tuple[int, ...]
    # Until then, their seats are kept for them.
    fresh_until: float = 0


def link_to(guild_id: int, channel_id: int, message_id: int | None) -> str:
    channel = f"https://discord.com/channels/{guild_id or '@me'}/{channel_id}"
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
    kind: Kind = field(default_factory=InChannel)
    # Why the table is paused or closed. It is the last part of the id of the message that says so.
    reason: str = ""
    state: dict[str, Any] | None = None
    story: list[Event] = field(default_factory=list)
    # How many events there have been in all, and by seat, how many there were before its person last acted.
    told: int = 0
    acted_at: tuple[int, ...] = ()
    log_length: int = 0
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
    paused_at: float | None = None
    # When it was last stored.
    changed_at: float = 0
    # The same, if its message is known to show it as it was then. It is noted only for a pause.
    shown_at: float = 0
    message_id: int | None = None
    # Every shuffle and die follows from it. It is as secret as the hands.
    seed: str = field(default_factory=lambda: new_seed())
    rated: bool = True
    was_hinted: bool = False
    rematch_of: int | None = None
    # (user id, team) in that game.
    old_teams: tuple[tuple[int, int], ...] = ()
    # Those who finished that game and have not declined.
    expected: tuple[int, ...] = ()
    # Its `terms`, while the people are the same. On those, the lobby starts once all have sat down.
    rematch_terms: int | None = None
    # Its lobby starts by itself with so many people.
    starts_with: int | None = None
    # When its lobby is to call those who are expected, and those who want to be told about games.
    invites_at: float | None = None
    invitations: tuple[Invitation, ...] = ()
    # The marks of all whom its lobby has called, and of those who were kicked here or before a rematch.
    called_marks: tuple[int, ...] = ()
    kicked_marks: tuple[int, ...] = ()
    # The channel and the message that point to its thread, if the bot made one for it.
    signpost: tuple[int, int] | None = None
    # The marks of those who have sat in the game, and have asked to be forgotten.
    barred: tuple[int, ...] = ()
    former: tuple[Former, ...] = ()
    # By seat, once the game has begun.
    attendance: tuple[Attendance, ...] = ()
    # The seats that have agreed to finish early.
    finish_votes: tuple[int, ...] = ()
    # The last turn in which those votes hold.
    votes_until: int | None = None
    ending: Ending = "played"
    # Everybody is away, and computers are playing the game to its end.
    is_unattended: bool = False
    calls: tuple[SentCall, ...] = ()
    # What each feature that joined the end of the game has to say about it.
    notes: dict[str, Any] = field(default_factory=dict)

    @property
    def is_open(self) -> bool:
        return self.phase in ("lobby", "playing", "paused")

    @property
    def holds_channel(self) -> bool:
        return self.is_open and self.kind.has_message

    @property
    def sitters(self) -> list[Seat]:
        """The last player in each seat, and then the former ones: the order of a verdict's placings."""
        return [*self.seats, *(former.seat for former in self.former)]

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
        return self.rematch_terms == self.terms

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
        seated = zip(range(len(self.seats)), self.seats, self.attendance, strict=True)
        sittings = [
            Sitting(
                at,
                seat.since,
                seat.exit,
                None if seat.level else counts.as_turns(),
                seat.is_overruled,
                seat.is_unaware,
                seat.has_moved,
            )
            for at, seat, counts in (*seated, *self.former)
        ]
        return verdict(board, sittings, self.ending)

    def seat_of(self, user_id: int) -> int | None:
        return next(
            (at for at, seat in enumerate(self.seats) if seat.user_id == user_id and not seat.gone), None
        )

    def mentions(self, user_id: int) -> bool:
        invited = (each for call in self.invitations for each in (call.by_id, *call.user_ids))
        return self.has_seated(user_id) or user_id in (*invited, *dict(self.old_teams))

    def has_seated(self, user_id: int) -> bool:
        """Whether the user sits here now, or did earlier in this game."""
        return any(seat.user_id == user_id for seat in self.sitters)

    def is_barred(self, user_id: int) -> bool:
        return bool(self.barred) and mark_of(user_id, self.id) in self.barred

    def has_kicked(self, user_id: int) -> bool:
        return kick_mark(user_id, self.guild_id) in self.kicked_marks

    def has_called(self, user_id: int) -> bool:
        return mark_of(user_id, self.id) in self.called_marks

    def unseen_by(self, seat: int | None) -> int:
        """How many of the story's last events came with or after that seat's last move, or anybody's."""
        if not self.acted_at:
            return len(self.story)
        return min(len(self.story), self.told - (max(self.acted_at) if seat is None else self.acted_at[seat]))

    def note_action(self, seat: int) -> None:
        acted_at = self.acted_at or (0,) * len(self.seats)
        self.acted_at = (*acted_at[:seat], self.told, *acted_at[seat + 1 :])

    def stop_calling(self, user_id: int) -> None:
        self.invitations = tuple(
            each._replace(user_ids=tuple(called for called in each.user_ids if called != user_id))
            for each in self.invitations
        )

    def is_absent(self, seat: int) -> bool:
        """Whether they are away, and have missed too many turns to count as playing."""
        return self.seats[seat].away and not self.seats[seat].is_unaware and self.attendance[seat].is_too_low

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
        return to_json({"version": _DOCUMENT_VERSION, **vars(self), "kind": self.kind.to_fields()})

    @classmethod
    def from_document(cls, document: str | bytes) -> Self:
        fields = json.loads(document)
        version = fields.pop("version")
        if version not in range(1, _DOCUMENT_VERSION + 1):
            raise ValueError(f"unknown table version {version}")
        if version == 1:
            _upgrade_version_1(fields)
        if version <= 2:
            _upgrade_version_2(fields)
        if version <= 3:
            _upgrade_version_3(fields)
        if version <= 4:
            _upgrade_version_4(fields)
        fields["kind"] = kind_from(fields["kind"])
        fields["signpost"] = tuple(fields.get("signpost") or ()) or None
        for name, value in fields.items():
            if name in _LISTS:
                fields[name] = tuple(map(_LISTS[name], value))
        return cls(**fields)


def _seat_from(fields: dict[str, Any]) -> Seat:
    fields["kept_back"] = tuple(fields.get("kept_back", ()))
    return Seat(**fields)


# How to read an item of each field that is a tuple.
_LISTS: dict[str, Callable[[Any], object]] = {
    "seats": _seat_from,
    "former": lambda former: Former(former[0], _seat_from(former[1]), Attendance(*former[2])),
    "attendance": lambda counts: Attendance(*counts),
    "calls": lambda call: SentCall(*call),
    "old_teams": tuple,
    "expected": int,
    "invitations": lambda each: Invitation(each[0], each[1], tuple(each[2]), sum(each[3:])),
    "called_marks": int,
    "kicked_marks": int,
    "barred": int,
    "acted_at": int,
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


def _upgrade_version_2(fields: dict[str, Any]) -> None:
    origin, is_private = fields.pop("origin", {}), fields.pop("private", False)
    kind: Kind = Private(began_in_channel=bool(fields["guild_id"])) if is_private else InChannel()
    if fields.pop("is_practice", False):
        kind = Practice()
    elif "daily" in origin:
        kind = Daily.of(origin["daily"], origin["par"])
    elif "tournament" in origin:
        kind = OfTournament(origin["tournament"], origin["channel"], has_thread=True)
    fields.pop("is_repeatable", None)
    fields["told"] = len(fields["story"])
    fields["kind"] = kind.to_fields()
    # That version went on counting missed turns for those who had gone, and kept none for former players.
    fields["former"] = [[at, seat, [1]] for at, seat in fields.get("former", ())]
    fields["attendance"] = [
        [max(1, counts[0])] if seat["gone"] else counts
        for seat, counts in zip(fields["seats"], fields.get("attendance", ()), strict=False)
    ]


def _upgrade_version_3(fields: dict[str, Any]) -> None:
    for seat in (*fields["seats"], *(former[1] for former in fields["former"])):
        # Nobody has told these players of reflexes, so the table plays none of their cards unasked.
        seat["is_asked"], seat["seen_at"] = True, fields.get("changed_at", 0)
        seat.pop("auto_pass", None)
    for counts in (*fields["attendance"], *(former[2] for former in fields["former"])):
        counts[2:3] = [0] * len(counts[2:3])
    if "day" in (kind := fields["kind"]):
        fields["kind"] = Daily.of(kind["day"], kind["par"]).to_fields()
    fields["shown_at"] = fields.get("changed_at", 0)
    nudges = fields.pop("nudges", ())
    fields["nudges_due"] = int(
        any(ask_id is not None and ask_id == fields["ask_id"] for _, ask_id, *_ in nudges)
    )
    fields["calls"] = [
        ["lobby enough" if ask_id is None else f"turn {ask_id} 1 {seat}", *where]
        for seat, ask_id, *where in nudges
    ]


def _upgrade_version_4(fields: dict[str, Any]) -> None:
    """Its rematch becomes an ordinary lobby, because nobody knows whether the terms have changed."""
    fields["kicked_marks"] = [kick_mark(each, fields["guild_id"]) for each in fields.pop("banned", ())]
    called = [user_id for _, _, user_ids in fields.get("invitations", ()) for user_id in user_ids]
    fields["called_marks"] = [mark_of(each, fields["id"]) for each in called]
    sitters = [
        *zip(fields["seats"], fields["attendance"], strict=False),
        *(each[1:] for each in fields["former"]),
    ]
    for seat, counts in sitters:
        turns, missed, *_ = Attendance(*counts)
        seat["has_moved"] = not seat["level"] and (turns > missed or is_forfeit(seat.get("exit")))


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
