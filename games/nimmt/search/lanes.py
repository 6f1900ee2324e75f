"""Many tables at once, one to a lane of a uint8 array. A card that fits nowhere takes the cheapest row.

Selections are written as arithmetic on 0/1 masks, which NumPy runs far faster than `where` or indexing.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from games.nimmt.cards import ROW_LIMIT, ROWS, Rows, bullheads, cost

Bytes = NDArray[np.uint8]
Floats = NDArray[np.float32]

_BULLHEADS = bytes(bullheads(card) for card in range(256))
# Above every distance between two cards, and below every distance that wrapped around.
NO_FIT = 128
ROW_NUMBERS = np.arange(ROWS, dtype=np.uint8)[:, None]


def bullheads_of(cards: Bytes) -> Bytes:
    return np.frombuffer(cards.tobytes().translate(_BULLHEADS), np.uint8).reshape(cards.shape)


@dataclass
class Lanes:
    """Each array is (row, lane). `first` is kept only where cards may go on both ends."""

    last: Bytes
    length: Bytes
    heads: Bytes
    first: Bytes | None

    @classmethod
    def of(cls, tables: list[Rows], both_ends: bool) -> Self:
        facts = [[(row[-1], len(row), cost(row), row[0]) for row in rows] for rows in tables]
        last, length, heads, first = np.array(facts, np.uint8).T.copy()
        return cls(last, length, heads, first if both_ends else None)

    @classmethod
    def started_with(cls, cards: Bytes, both_ends: bool) -> Self:
        first = cards.copy() if both_ends else None
        return cls(cards.copy(), np.ones_like(cards, order="C"), bullheads_of(cards).copy(), first)

    def repeated(self, times: int) -> "Lanes":
        """All lanes, then all of them again."""
        return self._changed(lambda array: np.tile(array, times))

    def only(self, lanes: Any) -> "Lanes":
        return self._changed(lambda array: array[:, lanes])

    def _changed(self, change: Callable[[Bytes], Bytes]) -> "Lanes":
        first = None if self.first is None else change(self.first)
        return Lanes(change(self.last), change(self.length), change(self.heads), first)

    def turn(self, picks: Bytes) -> Bytes:
        """Place the (seat, lane) picks; returns the bullheads that each seat took."""
        taken = np.zeros(picks.shape, np.uint8)
        for card in ascending(picks):
            taken += mask(picks == card) * self.place(card)
        return taken

    def place(self, card: Bytes) -> Bytes:
        """Place one card a lane; returns the bullheads that it took."""
        return self.land(card)[0]

    def land(self, card: Bytes) -> tuple[Bytes, Bytes, NDArray[np.bool_]]:
        """The same, with its row as a (row, lane) mask, and whether it fitted nowhere."""
        right = card - self.last
        distance = fitting(right)
        if self.first is not None:
            left = fitting(self.first - card)
            goes_left = mask(left.min(axis=0) < distance.min(axis=0))
            distance += (left - distance) * goes_left
        # Without a fit, rows compete by their cost, and then by their number.
        rank = np.minimum(distance, self.heads * np.uint8(ROWS) + (ROW_NUMBERS + NO_FIT))
        best = rank.min(axis=0)
        hit = mask(rank == best)
        fits_none = best >= NO_FIT
        takes = hit & mask((self.length == ROW_LIMIT) | fits_none)
        taken = self.heads * takes
        if self.first is None:
            self.last += right * hit
        else:
            self.last += right * (takes | (hit & (goes_left ^ 1)))
            self.first += (card - self.first) * (takes | (hit & goes_left))
        self.length += hit - self.length * takes
        self.heads += hit * bullheads_of(card) - taken
        return taken.max(axis=0), hit, fits_none

    def play_out(self, plays: Bytes) -> Bytes:
        """Play (turn, seat, lane) cards; returns each seat's bullheads."""
        taken = np.zeros(plays.shape[1:], np.uint8)
        for picks in plays:
            taken += self.turn(picks)
        return taken


def shuffled(cards: Any, count: int, lanes: int, rng: np.random.Generator) -> Bytes:
    """`count` of the cards in each lane, in random order, as (count, lane)."""
    # The card rides in the low byte of a random key, so one sort shuffles every lane.
    keys = rng.integers(0, 2**32, (lanes, len(cards)), np.uint32) & np.uint32(0xFFFFFF00)
    keys |= np.asarray(cards, np.uint8)
    keys.sort(axis=1)
    drawn: Bytes = keys[:, :count].T.astype(np.uint8, order="C")
    return drawn


def fitting(distance: Bytes) -> Bytes:
    kept: Bytes = distance | -mask(distance >= NO_FIT)
    return kept


def mask(truth: Any) -> Bytes:
    ones: Bytes = truth.view(np.uint8)
    return ones


def ascending(picks: Bytes) -> list[Bytes]:
    cards = list(picks)
    for newest in range(1, len(cards)):
        for at in range(newest, 0, -1):
            pair = cards[at - 1], cards[at]
            cards[at - 1], cards[at] = np.minimum(*pair), np.maximum(*pair)
    return cards
