"""A weekly event as it is stored. Its evenings are ordinary tournaments, and its table follows from them."""

import json
from dataclasses import dataclass
from typing import NamedTuple, Self

from data.connection import to_json

_DOCUMENT_VERSION = 1


class Regular(NamedTuple):
    user_id: int
    name: str
    locale: str
    # The evenings in a row whose call they did not answer.
    silences: int = 0


@dataclass
class Series:
    """Change it only by replacing a field: copies share the values."""

    id: int
    guild_id: int
    # The latest evening's usual time by the server's clock, as in "2027-01-08T20:00", even if it was moved.
    # It is None only for a league of an earlier release that has no date yet.
    slot: str | None
    # The next evening copies this one.
    latest_id: int
    # The evenings that have not been counted yet. One that is not stored is still to be opened.
    open_ids: tuple[int, ...]
    # It ends after so many evenings with a result, of which each player's best few may count.
    evenings: int | None = None
    best: int | None = None
    # The next evening's number of games, if that differs from the latest one's.
    games: int | None = None
    held: int = 0
    # How many evenings had been held when it was given an end.
    was_endless_for: int = 0
    # The evenings in a row for which too few came.
    empty_evenings: int = 0
    regulars: tuple[Regular, ...] = ()
    # No further evening is opened.
    is_ending: bool = False
    # Set once all its evenings are over.
    ended_at: float | None = None
    podium_id: int | None = None
    # A checksum of what the podium shows.
    shown: int = 0
    changed_at: float = 0

    @property
    def wants_more(self) -> bool:
        return not self.is_ending and (
            self.evenings is None or self.held + len(self.open_ids) < self.evenings
        )

    def number_of(self, evening_id: int) -> int:
        """Which evening that is, from 1, given that it is open."""
        return self.held + sum(each <= evening_id for each in self.open_ids)

    def has_regular(self, user_id: int) -> bool:
        return any(each.user_id == user_id for each in self.regulars)

    def drop_regular(self, user_id: int) -> None:
        self.regulars = tuple(each for each in self.regulars if each.user_id != user_id)

    def to_document(self) -> str:
        return to_json({"version": _DOCUMENT_VERSION, **vars(self)})

    @classmethod
    def from_document(cls, document: str | bytes) -> Self:
        fields = json.loads(document)
        if (version := fields.pop("version")) != _DOCUMENT_VERSION:
            raise ValueError(f"unknown series version {version}")
        fields["open_ids"] = tuple(fields["open_ids"])
        fields["regulars"] = tuple(Regular(*each) for each in fields["regulars"])
        return cls(**fields)
