"""The fan cards that put a marker on a row: Even and Odd, Mountain Climbing, and the Jumping Cow."""

from collections.abc import Iterator

from games.nimmt.cards import ROW_LIMIT, End
from games.nimmt.row_rule import MarkerMove, Reason, RowRule

TRAIL = (3, 2, 1, 0, 1, 2)


class _OnLowestRow(RowRule):
    """Its one mark is the marker's row, which at first is the one that ends lowest."""

    def lay_out(self) -> None:
        self.marks[:] = [self.lowest_row()]

    @property
    def marked_row(self) -> int:
        return self.marks[0]


class EvenOdd(_OnLowestRow):
    """The marked row takes only even cards, or only odd ones. Its last card tells which side is up."""

    def ends(self, card: int) -> list[End]:
        return [end for end in super().ends(card) if not self._refuses(end)]

    def after(self, row: int, was_taken: bool) -> Iterator[MarkerMove]:
        if was_taken:
            self.lay_out()
            yield MarkerMove(self.marked_row)

    def reason(self, card: int) -> Reason | None:
        usual = min(super().ends(card), default=None)
        if usual and self._refuses(usual):
            return "only-even" if card % 2 else "only-odd"
        return None

    def _refuses(self, end: End) -> bool:
        return end.row == self.marked_row and end.distance % 2 == 1


class Mountain(RowRule):
    """Mountain Climbing: the marked row runs downwards. Its one mark is the marker's place on the trail."""

    def lay_out(self) -> None:
        self.marks[:] = [0]

    @property
    def marked_row(self) -> int:
        return TRAIL[self.marks[0]]

    @property
    def next_row(self) -> int:
        return TRAIL[(self.marks[0] + 1) % len(TRAIL)]

    def ends(self, card: int) -> list[End]:
        drop = self.rows[self.marked_row][-1] - card
        upwards = [end for end in super().ends(card) if end.row != self.marked_row]
        return [End(drop, False, self.marked_row), *upwards] if drop > 0 else upwards

    def end_for(self, card: int) -> End | None:
        return min(self.ends(card), key=lambda end: (end.distance, end.row != self.marked_row), default=None)

    def after(self, row: int, was_taken: bool) -> Iterator[MarkerMove]:
        if was_taken:
            self.marks[0] = (self.marks[0] + 1) % len(TRAIL)
            yield MarkerMove(self.marked_row)

    def reason(self, card: int) -> Reason | None:
        ends = self.end_for(card), min(super().ends(card), default=None)
        return "downwards" if any(end and end.row == self.marked_row for end in ends) else None


class JumpingCow(_OnLowestRow):
    """She fills a place in her row, and jumps whenever a card comes to it."""

    def limit(self, row: int) -> int:
        return ROW_LIMIT - (row == self.marked_row)

    def after(self, row: int, was_taken: bool) -> Iterator[MarkerMove]:
        jumps = row == self.marked_row
        while jumps:
            row = self.marks[0] = self.lowest_row(besides=row)
            jumps = self.room(row) < 0
            taken = self.restart(self.rows[row][-1], row)[:-1] if jumps else []
            yield MarkerMove(row, tuple(taken))

    def reason(self, card: int) -> Reason | None:
        end = self.end_for(card)
        return "cow" if end and end.row == self.marked_row and self.is_full(end.row) else None
