"""A tournament as it is stored: who is in, and its plan of tables. Its points are never stored.

A field added here needs a default, so that older documents still load.
"""

import json
from dataclasses import dataclass, field
from typing import Any, Literal, Self

from data.connection import to_json
from data.marks import mark_of
from data.models import SentCall, link_to
from games.engine import Options

_DOCUMENT_VERSION = 4


Revision = Literal["time", "weekly-time", "terms"]


@dataclass
class Entrant:
    """A person in a tournament. Their number is their index in `entrants`, which is fixed once it runs."""

    user_id: int | None
    name: str
    locale: str
    # Whether they will be seated in the next game.
    is_in: bool = True
    is_kicked: bool = False
    # They have stepped in as an organiser, and so give up their place here.
    counts_last: bool = False
    # They give up their points in its series so far, and any title from before this time.
    has_resigned: bool = False
    resigned_at: float | None = None
    # They had nothing at stake then, and have not joined since.
    is_neutral: bool = False
    # The game that they last tapped Join for. They are seated in it however the one before went.
    joined_for: int = 0
    # They were dropped for being away, and so are called once.
    is_owed_a_word: bool = False
    has_checked_in: bool = False
    # The series signed them up, and they have said nothing about this evening yet.
    is_presumed: bool = False
    # When they last said that they are there, since the last game began.
    seen_at: float = 0
    # The games, counted from 0, that earned them the average without a seat. Only in documents of version 3.
    excused_from: list[int] = field(default_factory=list)


@dataclass
class Pairing:
    """One table of one game."""

    table_id: int
    # The number of the entrant in each seat.
    entrants: list[int]
    is_opened: bool = False
    # It has a thread or will get none, so its players can be called.
    is_called: bool = False
    is_over: bool = False
    is_second_deal: bool = False
    # Its second deal had no result either.
    is_left_out: bool = False
    dealt_at: float | None = None
    # Somebody at it was dropped for being away.
    has_dropped: bool = False
    # Points by seat, only in documents of version 1. They count if the table has no verdict.
    awarded: list[float] | None = None


@dataclass
class Thread:
    """A thread that the bot made for a table, and has not archived yet."""

    id: int
    table_id: int


@dataclass
class Tournament:
    id: int
    guild_id: int
    channel_id: int
    organiser_id: int | None
    locale: str
    game: str
    games: int
    # None is the game's usual number.
    seats: int | None
    timer: int
    phase: Literal["signup", "running", "finished", "closed"] = "signup"
    # A game's rounds or turns. None is the game's usual number.
    length: int | None = None
    name: str = ""
    rated: bool = True
    # Opened by a moderator, a server manager or the role chosen under /club. Only such a tournament is listed
    # as a Discord event and moves the champion role.
    is_official: bool = False
    # The game's own options that the organiser has chosen.
    chosen: dict[str, object] = field(default_factory=dict)
    # The date and time that it was set for, by the server's clock, as in "2027-01-08T20:00".
    local_start: str | None = None
    # The next start as people have been told it, which an outage does not move.
    announced_at: float | None = None
    # That time before any short delays.
    planned_at: float | None = None
    # Who has given a sign-up without a time a start at short notice, while they had no stake in it.
    hurried_by: int | None = None
    # When the last long outage in the current game ended.
    resumed_at: float = 0
    # When everybody was asked to confirm that the next game can start at once, and whether with a ping.
    asked_at: float | None = None
    is_ask_called: bool = False
    # The next game could not start on time, and has moved to another day.
    is_put_off: bool = False
    # An outage during the last game was so long that people have stopped waiting.
    was_interrupted: bool = False
    # When to ping those who have signed up, whether that has happened, and when it last did.
    calls_at: float | None = None
    has_called: bool = False
    called_at: float | None = None
    # Only those who check in after that ping are seated.
    has_check_in: bool = False
    is_paused: bool = False
    # The series that it is an evening of, and whether that ends with it.
    series_id: int | None = None
    ends_series: bool = False
    # When an organiser last changed it or called it off, and who did. The others are told of that.
    revised_at: float | None = None
    revised_by: int | None = None
    revision: Revision = "time"
    # Why it did not start at its time.
    no_start: Literal["missed", "too-few", "skipped"] | None = None
    # Fixed at the start.
    options: Options = field(default_factory=dict)
    entrants: list[Entrant] = field(default_factory=list)
    # Hashes (`mark_of`) of those who may not join: they used /forget-me after a game, a kick or stepping in.
    barred: list[int] = field(default_factory=list)
    # The tables of each game so far.
    rounds: list[list[Pairing]] = field(default_factory=list)
    threads: list[Thread] = field(default_factory=list)
    calls: list[SentCall] = field(default_factory=list)
    # When the next game begins by itself.
    starts_at: float | None = None
    # When a sign-up that nobody starts is closed.
    deadline: float | None = None
    ended_at: float | None = None
    message_id: int | None = None
    # The podium has been posted at the bottom of the channel.
    has_podium: bool = False
    is_retired: bool = False

    @property
    def is_open(self) -> bool:
        return self.phase in ("signup", "running")

    @property
    def pairings(self) -> list[Pairing]:
        return [pairing for game in self.rounds for pairing in game]

    @property
    def tables_at_play(self) -> list[Pairing]:
        """The tables that are not over."""
        return [pairing for pairing in self.pairings if not pairing.is_over]

    @property
    def is_checking_in(self) -> bool:
        return self.phase == "signup" and self.has_check_in and self.has_called

    @property
    def link(self) -> str:
        return link_to(self.guild_id, self.channel_id, self.message_id)

    def game_of(self, table_id: int) -> int:
        """The number of the game that the table belongs to, from 1."""
        return next(
            (
                number
                for number, game in enumerate(self.rounds, start=1)
                for each in game
                if each.table_id == table_id
            ),
            len(self.rounds),
        )

    def number_of(self, user_id: int) -> int | None:
        return next((at for at, entrant in enumerate(self.entrants) if entrant.user_id == user_id), None)

    def has_seated(self, user_id: int) -> bool:
        number = self.number_of(user_id)
        return any(number in pairing.entrants for pairing in self.pairings)

    def has_as_rival(self, user_id: int) -> bool:
        """Whether the user is signed up or has played, and could still win."""
        if (number := self.number_of(user_id)) is None or self.entrants[number].counts_last:
            return False
        return self.entrants[number].is_in or self.has_seated(user_id)

    def is_barred(self, user_id: int) -> bool:
        return mark_of(user_id, self.id) in self.barred

    def forget(self, user_id: int) -> None:
        if self.organiser_id == user_id:
            self.organiser_id = None
        if self.revised_by == user_id:
            self.revised_by = None
        if self.hurried_by == user_id:
            self.hurried_by = None
        if (number := self.number_of(user_id)) is None:
            return
        entrant = self.entrants[number]
        if self.is_open and (entrant.is_kicked or entrant.counts_last or self.has_seated(user_id)):
            self.barred.append(mark_of(user_id, self.id))
        if self.phase == "signup":
            del self.entrants[number]
        else:
            self.entrants[number] = Entrant(None, "", "", is_in=False, counts_last=entrant.counts_last)

    def to_document(self) -> str:
        return to_json({"version": _DOCUMENT_VERSION, **vars(self)})

    @classmethod
    def from_document(cls, document: str | bytes) -> Self:
        fields = json.loads(document)
        version = fields.pop("version")
        if version not in range(1, _DOCUMENT_VERSION + 1):
            raise ValueError(f"unknown tournament version {version}")
        if version == 1:
            _upgrade_version_1(fields)
        if version <= 2:
            _upgrade_version_2(fields)
        if version <= 3:
            _upgrade_version_3(fields)
        fields["entrants"] = [Entrant(**entrant) for entrant in fields["entrants"]]
        fields["rounds"] = [[Pairing(**pairing) for pairing in game] for game in fields["rounds"]]
        fields["threads"] = [Thread(**thread) for thread in fields["threads"]]
        fields["calls"] = [SentCall(*call) for call in fields["calls"]]
        return cls(**fields)


def _upgrade_version_1(fields: dict[str, Any]) -> None:
    fields["threads"], fields["has_podium"] = [], fields["is_retired"]
    if fields["phase"] != "signup":
        fields["deadline"] = None
    for entrant in fields["entrants"]:
        del entrant["earned"]
    for pairing in (pairing for game in fields["rounds"] for pairing in game):
        del pairing["winners"]
        pairing["awarded"] = pairing.pop("points")
        pairing["is_over"] = pairing["awarded"] is not None
        if (thread_id := pairing.pop("thread_id")) and not fields["is_retired"]:
            fields["threads"].append({"id": thread_id, "table_id": pairing["table_id"]})


def _upgrade_version_2(fields: dict[str, Any]) -> None:
    """Notes the pings that have gone out under the keys of their calls, so that none is sent again."""
    for name in ("listing", "is_league", "repeats", "next_id", "empty_evenings"):
        fields.pop(name, None)
    if fields["phase"] == "running":
        fields["announced_at"] = fields["starts_at"]
        fields["has_called"] = False
    start = f"start {fields.get('called_at')}" if fields.get("has_called") else None
    keys = [start] if start else []
    for number, game in enumerate(fields["rounds"], start=1):
        called = [
            f"table {each['table_id']}" for each in game if each.get("is_called") and not each["is_over"]
        ]
        keys += [f"game {number}", *called] if called else []
    channel_id, pings = fields["channel_id"], fields.pop("pings", [])
    fields["calls"] = [[key, channel_id, None] for key in keys]
    fields["calls"] += [[start or f"game {game}", channel_id, message_id] for game, message_id in pings]


def _upgrade_version_3(fields: dict[str, Any]) -> None:
    told_at = fields.pop("told_at", 0)
    fields["resumed_at"], fields["planned_at"] = told_at, fields.get("announced_at")
    fields["revision"] = "weekly-time" if fields.pop("is_revised_for_good", False) else "time"
    for call in fields["calls"]:
        call[0] = f"moved {fields.get('announced_at')}" if call[0] == f"moved {told_at}" else call[0]
    for entrant in fields["entrants"]:
        entrant.pop("is_unaware", None)
    for pairing in (pairing for game in fields["rounds"] for pairing in game):
        pairing.pop("unaware", None)
