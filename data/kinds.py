"""The kinds of table. Shared code asks a kind the questions of `Kind`, and never which kind it is."""

from dataclasses import asdict, dataclass, replace
from typing import Any, ClassVar, Literal, Self

# "call-off" is leaving or ending for free, in a game's first turns. "give-way" is making room for a new
# table while paused.
WayOut = Literal["leave", "discard", "kick", "end", "finish", "call-off", "give-way"]

_DAY = 24 * 3600
PRIVATE_DAYS = 30
CHALLENGE_SECONDS = 7 * _DAY


@dataclass(frozen=True)
class Kind:
    # Stored documents hold this name, so it must not change.
    name: ClassVar[str]
    ways_out: ClassVar[frozenset[WayOut]] = frozenset()
    # Only its one player sees it, and they can play it anywhere.
    is_personal: ClassVar[bool] = False
    has_clock: ClassVar[bool] = True
    has_host: ClassVar[bool] = True
    # Latecomers can take a seat.
    is_open_to_all: ClassVar[bool] = False
    has_rematch: ClassVar[bool] = True
    # The bot is no member where it is played, so it can post and edit only by the tokens of taps.
    has_only_tokens: ClassVar[bool] = False
    teaches: ClassVar[bool] = False
    # Computers search in full whatever the load, so that the same moves get the same answers.
    searches_in_full: ClassVar[bool] = False
    # Others wait for its result, so after a short pause computers play for all who are away.
    must_finish: ClassVar[bool] = False
    # How long it may lie paused, or idle if it has no clock.
    idle_seconds: ClassVar[int] = _DAY

    @property
    def has_message(self) -> bool:
        """Whether it has a public message. Such a table also holds that message's channel."""
        return False

    @property
    def has_hints(self) -> bool:
        return False

    @property
    def home_channel(self) -> int | None:
        """A channel where it can be played besides its own, and where it goes on if its own is lost."""
        return None

    @property
    def foreign_server(self) -> int:
        """The server that it is played in, if that does not have the bot."""
        return 0

    def without_message(self) -> "Kind":
        return self

    def to_fields(self) -> dict[str, Any]:
        return {"name": self.name, **asdict(self)}

    @staticmethod
    def from_fields(fields: dict[str, Any]) -> "Kind":
        return _BY_NAME[fields.pop("name")](**fields)


@dataclass(frozen=True)
class InChannel(Kind):
    name = "channel"
    ways_out = frozenset({"leave", "kick", "end", "finish", "call-off", "give-way"})
    is_open_to_all = True

    @property
    def has_message(self) -> bool:
        return True

    def without_message(self) -> Kind:
        return Private(began_in_channel=True)


@dataclass(frozen=True)
class AmongGuests(InChannel):
    """In a group DM, or in a server where only a player has the app. The table belongs to no server."""

    name = "guests"
    has_only_tokens = True

    server_id: int = 0

    @property
    def foreign_server(self) -> int:
        return self.server_id


@dataclass(frozen=True)
class Private(Kind):
    """One person against computers, in their hand alone."""

    name = "private"
    ways_out = frozenset({"leave", "discard", "end", "call-off"})
    is_personal = True
    has_clock = False
    idle_seconds = PRIVATE_DAYS * _DAY

    began_in_channel: bool = False

    @property
    def has_hints(self) -> bool:
        # A game that began in a channel still counts on that server's ladder.
        return not self.began_in_channel


@dataclass(frozen=True)
class Practice(Private):
    name = "practice"
    teaches = True


@dataclass(frozen=True)
class SetDeal(Kind):
    """One round that is the same for all who play it. It cannot be left, because the first attempt counts."""

    is_personal = True
    has_clock = False
    has_host = False
    has_rematch = False
    searches_in_full = True

    deal: int
    # From then on nobody can begin it.
    closes_at: float

    def counts_at(self, time: float) -> bool:
        """Whether an attempt that ends then gets on the board."""
        return time <= self.closes_at


@dataclass(frozen=True)
class Daily(SetDeal):
    """Its `deal` is the day, counted from 1970 by UTC."""

    name = "daily"

    @classmethod
    def of(cls, day: int) -> Self:
        return cls(day, (day + 1) * _DAY)

    def counts_at(self, time: float) -> bool:
        # Midnight by UTC is the middle of somebody's afternoon.
        return True


@dataclass(frozen=True)
class OfChallenge(SetDeal):
    """Its `deal` is the challenge's id."""

    name = "challenge"
    idle_seconds = CHALLENGE_SECONDS


@dataclass(frozen=True)
class OfTournament(Kind):
    name = "tournament"
    ways_out = frozenset({"leave", "kick", "end"})
    has_host = False
    has_rematch = False
    must_finish = True

    tournament_id: int
    channel_id: int
    has_thread: bool = False

    @property
    def has_message(self) -> bool:
        return self.has_thread

    @property
    def home_channel(self) -> int | None:
        return self.channel_id

    def without_message(self) -> Kind:
        return replace(self, has_thread=False)


_BY_NAME: dict[str, type[Kind]] = {
    kind.name: kind for kind in (InChannel, AmongGuests, Private, Practice, Daily, OfChallenge, OfTournament)
}
