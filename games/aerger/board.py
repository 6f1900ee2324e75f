"""The board: where pawns stand, and where they can go.

A pawn's place is its progress: BASE, then 0 on its own entry up to the last square of its lap, then the goal.
A square is a place on the ring that all colours share, counted from the first colour's entry.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

BASE = -1
GOAL_SQUARES = 4
SIX = 6
PIPS = range(1, SIX + 1)


class Layout(NamedTuple):
    arms: int
    spacing: int
    pawns_each: int

    @property
    def track(self) -> int:
        return self.arms * self.spacing


def layout_for(players: int) -> Layout:
    return Layout(4, 10, 4) if players <= 4 else Layout(6, 8, 3)


def colour_of(seat: int, players: int) -> int:
    """The arm of the board; two players sit opposite."""
    return 2 * seat if players == 2 else seat


class Pawn(NamedTuple):
    owner: int
    number: int


class Way(NamedTuple):
    """A pawn, and the place where it would land."""

    owner: int
    number: int
    to: int


class Board:
    __slots__ = ("entries", "layout", "must_hit", "pawns", "players", "shortcut", "teams", "track")

    def __init__(
        self,
        pawns: Sequence[Sequence[int]],
        teams: bool = False,
        must_hit: bool = False,
        shortcut: bool = True,
    ) -> None:
        self.pawns = pawns
        self.teams = teams
        self.must_hit = must_hit
        # Whether a pawn may go backwards over its own entry, to the end of its lap.
        self.shortcut = shortcut
        self.players = len(pawns)
        self.layout = layout_for(self.players)
        self.track = self.layout.track
        self.entries = [colour_of(seat, self.players) * self.layout.spacing for seat in range(self.players)]

    def side(self, seat: int) -> int:
        return seat % (self.players // 2) if self.teams else seat

    def team(self, seat: int) -> list[int]:
        return [other for other in range(self.players) if self.side(other) == self.side(seat)]

    def opponents(self, seat: int) -> list[int]:
        return [other for other in self.in_turn(seat) if self.side(other) != self.side(seat)]

    def in_turn(self, first: int) -> list[int]:
        return [(first + step) % self.players for step in range(self.players)]

    def place(self, pawn: Sequence[int]) -> int:
        return self.pawns[pawn[0]][pawn[1]]

    def on_track(self, place: int) -> bool:
        return 0 <= place < self.track

    def square(self, owner: int, place: int) -> int | None:
        return (self.entries[owner] + place) % self.track if 0 <= place < self.track else None

    def place_at(self, owner: int, square: int) -> int:
        return (square - self.entries[owner]) % self.track

    def in_goal(self, seat: int) -> int:
        return sum(place >= self.track for place in self.pawns[seat])

    def scores(self) -> list[int]:
        return [self.in_goal(seat) for seat in range(self.players)]

    def pawns_of(self, *owners: int) -> list[Pawn]:
        return [Pawn(owner, number) for owner in owners for number in range(len(self.pawns[owner]))]

    def squares(self, *owners: int) -> dict[Pawn, int]:
        """The track pawns of these players, or of all, and the squares they stand on."""
        return {
            Pawn(owner, number): (self.entries[owner] + place) % self.track
            for owner in owners or range(self.players)
            for number, place in enumerate(self.pawns[owner])
            if 0 <= place < self.track
        }

    def near(self, square: int, reach: int) -> list[Pawn]:
        first = square - reach
        return [pawn for pawn, at in self.squares().items() if (at - first) % self.track <= 2 * reach]

    def way(self, pawn: Sequence[int], steps: int) -> Way | None:
        """Forwards, or backwards for negative steps. None if the pawn cannot go so far in full."""
        owner, number = pawn[0], pawn[1]
        place = self.pawns[owner][number]
        if steps < 0:
            can_go = self.on_track(place) and (self.shortcut or place + steps >= 0)
            return Way(owner, number, (place + steps) % self.track) if can_go else None
        to = place + steps
        if to >= self.track and (to >= self.track + GOAL_SQUARES or to in self.pawns[owner]):
            return None
        return Way(owner, number, to)

    def path(self, origin: int, to: int, steps: int | None) -> list[int]:
        """Every place from where a pawn stands to where it lands. Without steps, it jumps."""
        if steps is None:
            return [origin, to]
        if steps < 0:
            return [place % self.track for place in range(origin, origin + steps - 1, -1)]
        return list(range(origin, to + 1))

    def ways(self, pawns: Iterable[Pawn], steps: int) -> list[Way]:
        return [way for pawn in self.distinct(pawns) if (way := self.way(pawn, steps))]

    def distinct(self, pawns: Iterable[Pawn]) -> list[Pawn]:
        """One pawn for all of a colour that stand in the same place."""
        first: dict[tuple[int, int], Pawn] = {}
        for pawn in pawns:
            first.setdefault((pawn.owner, self.place(pawn)), pawn)
        return list(first.values())

    def entering(self, seat: int) -> list[Way]:
        own = self.pawns[seat]
        return [Way(seat, own.index(BASE), 0)] if BASE in own else []

    def die_ways(self, seat: int, pips: int) -> list[Way]:
        """Rules 1 to 3."""
        own = self.pawns[seat]
        if BASE in own and pips == SIX:
            return self.entering(seat)
        if BASE in own and 0 in own:
            return [Way(seat, own.index(0), pips)]
        return self.ways((pawn for pawn in self.pawns_of(seat) if own[pawn.number] != BASE), pips)

    def met(self, way: Way) -> list[Pawn]:
        """Every pawn that a hit would send home; none unless another colour stands there."""
        square = self.square(way.owner, way.to)
        if square is None or self.place(way) == way.to:
            return []
        there = [
            Pawn(owner, number)
            for owner, places in enumerate(self.pawns)
            if (wanted := (square - self.entries[owner]) % self.track) in places
            for number, place in enumerate(places)
            if place == wanted
        ]
        return there if any(pawn.owner != way.owner for pawn in there) else []

    def after(self, ways: Iterable[Way] = (), sent_home: Iterable[Pawn] = ()) -> "Board":
        pawns = [list(places) for places in self.pawns]
        for owner, number in sent_home:
            pawns[owner][number] = BASE
        for owner, number, to in ways:
            pawns[owner][number] = to
        return Board(pawns, self.teams, self.must_hit, self.shortcut)
