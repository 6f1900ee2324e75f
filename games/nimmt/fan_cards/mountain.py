"""Mountain Climbing: the marked row runs downwards."""

from collections.abc import Iterator

from games.nimmt.cards import End
from games.nimmt.row_rule import MarkerMove, Reason, RowRule

TRAIL = (3, 2, 1, 0, 1, 2)


class Mountain(RowRule):
    """Its one mark is the marker's place on the trail."""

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
