"""A tournament as it is stored. A field added here needs a default, so that older documents still load."""

import json
from dataclasses import dataclass, field
from typing import Literal, Self

from data.connection import to_json
from data.models import link_to
from games.engine import Options

_DOCUMENT_VERSION = 1


@dataclass
class Entrant:
    """Their number is their index among the tournament's entrants, who are never removed once it runs."""

    user_id: int | None
    name: str
    locale: str
    # To be seated in the next game.
    is_in: bool = True
    is_kicked: bool = False
    # They ended the tournament, or kicked somebody, while playing in it.
    counts_last: bool = False
    # The achievements that their final place brought.
    earned: list[str] = field(default_factory=list)


@dataclass
class Pairing:
    """One table of one game."""

    table_id: int
    # By seat.
    entrants: list[int]
    thread_id: int | None = None
    is_opened: bool = False
    is_called: bool = False
    # By seat, once the table is over.
    points: list[float] | None = None
    winners: list[int] = field(default_factory=list)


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
    # Fixed at the start.
    options: Options = field(default_factory=dict)
    entrants: list[Entrant] = field(default_factory=list)
    # The tables of each game so far.
    rounds: list[list[Pairing]] = field(default_factory=list)
    # When the next game begins by itself.
    starts_at: float | None = None
    # When a sign-up closes, or a game's last tables are stopped.
    deadline: float | None = None
    ended_at: float | None = None
    message_id: int | None = None
    is_retired: bool = False

    @property
    def is_open(self) -> bool:
        return self.phase in ("signup", "running")

    @property
    def tables_at_play(self) -> list[Pairing]:
        return [pairing for game in self.rounds[-1:] for pairing in game if pairing.points is None]

    @property
    def link(self) -> str:
        return link_to(self.guild_id, self.channel_id, self.message_id)

    def number_of(self, user_id: int) -> int | None:
        return next((at for at, entrant in enumerate(self.entrants) if entrant.user_id == user_id), None)

    def forget(self, user_id: int) -> None:
        if self.organiser_id == user_id:
            self.organiser_id = None
        if (number := self.number_of(user_id)) is not None:
            self.entrants[number] = Entrant(
                None, "", "", is_in=False, counts_last=self.entrants[number].counts_last
            )

    def to_document(self) -> str:
        return to_json({"version": _DOCUMENT_VERSION, **vars(self)})

    @classmethod
    def from_document(cls, document: str | bytes) -> Self:
        fields = json.loads(document)
        if (version := fields.pop("version")) != _DOCUMENT_VERSION:
            raise ValueError(f"unknown tournament version {version}")
        fields["entrants"] = [Entrant(**entrant) for entrant in fields["entrants"]]
        fields["rounds"] = [[Pairing(**pairing) for pairing in game] for game in fields["rounds"]]
        return cls(**fields)
