"""A weekly event as it is stored. Its evenings are ordinary tournaments, and its table follows from them."""

from dataclasses import dataclass
from typing import NamedTuple

from data.documents import MESSAGE, Document, Fields, take
from data.marks import mark_of

# A series ends after this many evenings in a row to which too few people came.
MOST_EMPTY_EVENINGS = 4


class Regular(NamedTuple):
    user_id: int
    name: str
    locale: str
    # The evenings in a row whose call they did not answer.
    silences: int = 0


@dataclass
class Series(Document):
    """Change it only by replacing a field: copies share the values."""

    version = 2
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
    held_before_its_end_was_set: int = 0
    # The evenings in a row for which too few came.
    empty_evenings: int = 0
    regulars: tuple[Regular, ...] = ()
    # The mark of whoever has changed the weekly time since the last evening that was held.
    moved_by: int | None = None
    # No further evening is opened.
    is_ending: bool = False
    # Set once all its evenings are over.
    ended_at: float | None = None

    @property
    def wants_more(self) -> bool:
        is_full = self.evenings is not None and self.held + len(self.open_ids) >= self.evenings
        return not (self.is_ending or is_full)

    def number_of(self, evening_id: int) -> int:
        """Which evening that is, from 1, given that it is open."""
        return self.held + sum(each <= evening_id for each in self.open_ids)

    def has_regular(self, user_id: int) -> bool:
        return any(each.user_id == user_id for each in self.regulars)

    def was_starved_by(self, user_id: int) -> bool:
        """Whether it has died at a time that they chose, which is as good as ending it."""
        return self.empty_evenings >= MOST_EMPTY_EVENINGS and self.moved_by == mark_of(user_id, self.id)

    def drop_regular(self, user_id: int) -> None:
        self.regulars = tuple(each for each in self.regulars if each.user_id != user_id)

    @property
    def is_open(self) -> bool:
        return self.ended_at is None

    @staticmethod
    def upgrade(stored: Fields, version: int) -> None:
        if version == 1:
            stored["held_before_its_end_was_set"] = stored.pop("was_endless_for", 0)
            stored["ledger"] = [[MESSAGE, 0, take(stored, "podium_id shown").get("podium_id"), "followed"]]
