"""Many tables with a fan card at once. A card that fits nowhere takes the cheapest row.

A pick is coded as twice the number that it counts as, plus 1 unless it is flipped, so picks sort by turn.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from games.nimmt.cards import HIGHEST_CARD, ROW_LIMIT, ROWS, cost
from games.nimmt.fan_cards.flip import swapped
from games.nimmt.fan_cards.markers import TRAIL, EvenOdd, JumpingCow, Mountain
from games.nimmt.row_rule import RowRule
from games.nimmt.search.lanes import NO_FIT, ROW_NUMBERS, Bytes, ascending, bullheads_of, fitting, mask

_CARD_OF_PICK = bytes(min(pick // 2 if pick % 2 else swapped(pick // 2), HIGHEST_CARD) for pick in range(256))
_TRAIL = bytes(TRAIL[step % len(TRAIL)] for step in range(256))


def coded(cards: Bytes) -> Bytes:
    return cards * np.uint8(2) + np.uint8(1)


def coded_flip(card: int) -> int:
    return 2 * swapped(card)


class FanLanes:
    """Without a marker, as with flips. Arrays are (row, lane), and `mark` is by lane."""

    def __init__(self, tables: Sequence[RowRule], times: int) -> None:
        """Each table fills so many lanes, side by side."""
        facts = [[(row[-1], len(row), cost(row)) for row in table.rows] for table in tables]
        self.last, self.length, self.heads = np.array(facts, np.uint8).T.repeat(times, axis=2)
        marks = [table.marks[0] if table.marks else 0 for table in tables]
        self.mark = np.array(marks, np.uint8).repeat(times)

    def play_out(self, plays: Bytes) -> Bytes:
        """Play (turn, seat, lane) picks; returns each seat's bullheads."""
        taken = np.zeros(plays.shape[1:], np.uint8)
        for picks in plays:
            for pick in ascending(picks):
                taken += mask(picks == pick) * self.place(pick)
        return taken

    def place(self, pick: Bytes) -> Bytes:
        """Place one pick a lane; returns the bullheads that it took."""
        card = _looked_up(pick, _CARD_OF_PICK)
        distances = self._distances(pick >> np.uint8(1))
        rank = np.minimum(distances, self.heads * np.uint8(ROWS) + (ROW_NUMBERS + NO_FIT))
        best = rank.min(axis=0)
        hit = self._one_of(mask(rank == best))
        takes = hit & mask((self._filled() == ROW_LIMIT) | (best >= NO_FIT))
        taken = self.heads * takes
        self.last += (card - self.last) * hit
        self.length += hit - self.length * takes
        self.heads += hit * bullheads_of(card) - taken
        return self._after(hit, taken.max(axis=0))

    def _distances(self, number: Bytes) -> Bytes:
        return fitting(self._gaps(number))

    def _gaps(self, number: Bytes) -> Bytes:
        # Less one, so that a flipped card does not fit behind its equal.
        gaps: Bytes = number - self.last - np.uint8(1)
        return gaps

    def _one_of(self, nearest: Bytes) -> Bytes:
        return nearest

    def _filled(self) -> Any:
        return self.length

    def _after(self, hit: Bytes, taken: Bytes) -> Bytes:
        return taken

    def _marked(self) -> Bytes:
        return mask(self.mark == ROW_NUMBERS)

    def _move_mark(self, ends: Bytes, moves: Bytes) -> None:
        """To the row that ends lowest, in the lanes where it moves."""
        lowest = (mask(ends == ends.min(axis=0)) * ROW_NUMBERS).max(axis=0)
        self.mark += (lowest - self.mark) * moves


class _EvenOddLanes(FanLanes):
    def _distances(self, number: Bytes) -> Bytes:
        return fitting(self._gaps(number) | -(self._marked() & (number ^ self.last)))

    def _after(self, hit: Bytes, taken: Bytes) -> Bytes:
        self._move_mark(self.last, mask(taken > 0))
        return taken


class _MountainLanes(FanLanes):
    def _marked(self) -> Bytes:
        return mask(_looked_up(self.mark, _TRAIL) == ROW_NUMBERS)

    def _distances(self, number: Bytes) -> Bytes:
        # In the marked row every bit turns over, which gives the distance downwards.
        marked = self._marked()
        return fitting((self._gaps(number) ^ -marked) - marked)

    def _one_of(self, nearest: Bytes) -> Bytes:
        marked = self._marked()
        hit: Bytes = nearest & (marked | ((nearest & marked).max(axis=0) ^ 1))
        return hit

    def _after(self, hit: Bytes, taken: Bytes) -> Bytes:
        # A round has at most 100 takes, so the count cannot wrap around.
        self.mark += mask(taken > 0)
        return taken


class _CowLanes(FanLanes):
    def _filled(self) -> Any:
        return self.length + self._marked()

    def _after(self, hit: Bytes, taken: Bytes) -> Bytes:
        jumps = (hit & self._marked()).max(axis=0)
        while jumps.any():
            self._move_mark(self.last | -self._marked(), jumps)
            bursts = self._marked() & mask(self.length == ROW_LIMIT)
            lost = (self.heads - bullheads_of(self.last)) * bursts
            self.heads -= lost
            self.length -= bursts * np.uint8(ROW_LIMIT - 1)
            taken, jumps = taken + lost.max(axis=0), bursts.max(axis=0)
        return taken


_LANES: dict[type[RowRule], type[FanLanes]] = {
    RowRule: FanLanes,
    EvenOdd: _EvenOddLanes,
    Mountain: _MountainLanes,
    JumpingCow: _CowLanes,
}


def lanes_of(tables: Sequence[RowRule], times: int = 1) -> FanLanes:
    return _LANES[type(tables[0])](tables, times)


def _looked_up(values: Bytes, table: bytes) -> Bytes:
    return np.frombuffer(values.tobytes().translate(table), np.uint8)
