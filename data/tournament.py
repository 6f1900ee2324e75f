"""A tournament as it is stored: who is in, and its plan of tables."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from data import tournament_upgrades
from data.documents import Document, Fields, link_to
from data.marks import mark_of
from games.engine import Options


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
    was_dropped: bool = False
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
class Terms:
    """What people sign up for."""

    game: str
    games: int
    timer: int
    # The people at a table, and a game's rounds or turns. None is the game's usual number.
    seats: int | None = None
    length: int | None = None
    rated: bool = True
    # The game's own options that the organiser has chosen.
    chosen: dict[str, object] = field(default_factory=dict)
    # Those for its tables, fixed at the start.
    options: Options = field(default_factory=dict)
    # Only those who check in after the reminder are seated.
    has_check_in: bool = False


NoStart = Literal["missed", "too-few", "skipped"]


@dataclass
class Unset:
    """The next game has no time."""

    # When a sign-up that nobody starts is closed.
    closes_at: float | None = None
    # The time that it had, and why it did not start then.
    announced_at: float | None = None
    no_start: NoStart | None = None
    name: Literal["unset"] = "unset"


@dataclass
class Scheduled:
    """The next game begins by itself."""

    at: float
    # That time as people have been told it, which an outage does not move, and before any short delays.
    announced_at: float
    planned_at: float
    # When to remind those who are in, or that this has happened.
    reminder: float | Literal["sent"] | None = None
    # It could not start on time, and has moved to another day.
    is_put_off: bool = False
    # Who has given a sign-up this start at short notice, while they had no stake in it.
    hurried_by: int | None = None
    name: Literal["announced"] = "announced"


class Asking(NamedTuple):
    """Everybody is asked to confirm that the next game can start at once."""

    since: float
    is_pinged: bool


Revised = Literal["time", "weekly-time", "terms"]


class Revision(NamedTuple):
    """An organiser has changed it or called it off, which the others are told."""

    at: float
    by_id: int | None
    what: Revised
    due_at: float = 0


class Outage(NamedTuple):
    """The last long one in the current game."""

    ended_at: float = 0
    # It was so long that people have stopped waiting.
    has_ended_the_evening: bool = False


@dataclass
class Tournament(Document):
    version = 4
    channel_id: int
    organiser_id: int | None
    locale: str
    terms: Terms
    phase: Literal["signup", "running", "finished", "closed"] = "signup"
    name: str = ""
    # Opened by a moderator, a server manager or the role chosen under /club. Only such a tournament is listed
    # as a Discord event and moves the champion role.
    is_official: bool = False
    # The series that it is an evening of, and whether that ends with it.
    series_id: int | None = None
    ends_series: bool = False
    # The date and time that it was set for, by the server's clock, as in "2027-01-08T20:00".
    local_start: str | None = None
    start: Unset | Scheduled = field(default_factory=Unset)
    # When people were last reminded of a start.
    reminded_at: float | None = None
    asking: Asking | None = None
    is_paused: bool = False
    outage: Outage = field(default_factory=Outage)
    revision: Revision | None = None
    entrants: list[Entrant] = field(default_factory=list)
    # The marks of those who used /forget-me after a game, a kick or stepping in, and may not join again.
    forgotten_marks: list[int] = field(default_factory=list)
    # The tables of each game so far.
    games: list[list[Pairing]] = field(default_factory=list)
    threads: list[Thread] = field(default_factory=list)
    ended_at: float | None = None

    @property
    def announced(self) -> Scheduled | None:
        return self.start if isinstance(self.start, Scheduled) else None

    @property
    def starts_at(self) -> float | None:
        return self.start.at if isinstance(self.start, Scheduled) else None

    @property
    def no_start(self) -> NoStart | None:
        return self.start.no_start if isinstance(self.start, Unset) else None

    @property
    def closes_at(self) -> float | None:
        return self.start.closes_at if isinstance(self.start, Unset) else None

    @property
    def reminds_at(self) -> float | None:
        return None if not self.announced or self.announced.reminder == "sent" else self.announced.reminder

    @property
    def has_reminded(self) -> bool:
        return isinstance(self.start, Scheduled) and self.start.reminder == "sent"

    @property
    def is_put_off(self) -> bool:
        return isinstance(self.start, Scheduled) and self.start.is_put_off

    @property
    def is_open(self) -> bool:
        return self.phase in ("signup", "running")

    @property
    def pairings(self) -> list[Pairing]:
        return [pairing for game in self.games for pairing in game]

    @property
    def tables_at_play(self) -> list[Pairing]:
        """The tables that are not over."""
        return [pairing for pairing in self.pairings if not pairing.is_over]

    @property
    def is_checking_in(self) -> bool:
        return self.phase == "signup" and self.terms.has_check_in and self.has_reminded

    @property
    def link(self) -> str:
        return link_to(self.guild_id, self.channel_id, self.message_id)

    def game_of(self, table_id: int) -> int:
        """The number of the game that the table belongs to, from 1."""
        for number, game in enumerate(self.games, start=1):
            if any(each.table_id == table_id for each in game):
                return number
        return len(self.games)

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

    def has_forgotten(self, user_id: int) -> bool:
        return mark_of(user_id, self.id) in self.forgotten_marks

    def forget(self, user_id: int) -> None:
        if self.organiser_id == user_id:
            self.organiser_id = None
        if self.revision and self.revision.by_id == user_id:
            self.revision = self.revision._replace(by_id=None)
        if self.announced and self.announced.hurried_by == user_id:
            self.announced.hurried_by = None
        if (number := self.number_of(user_id)) is None:
            return
        entrant = self.entrants[number]
        if self.is_open and (entrant.is_kicked or entrant.counts_last or self.has_seated(user_id)):
            self.forgotten_marks.append(mark_of(user_id, self.id))
        if self.phase == "signup":
            del self.entrants[number]
        else:
            self.entrants[number] = Entrant(None, "", "", is_in=False, counts_last=entrant.counts_last)

    @staticmethod
    def upgrade(stored: Fields, version: int) -> None:
        for step in tournament_upgrades.STEPS[version - 1 :]:
            step(stored)
