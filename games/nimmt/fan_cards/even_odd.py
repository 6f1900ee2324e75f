"""Even and Odd: the marked row takes only even cards, or only odd ones."""

from collections.abc import Iterator

from games.nimmt.cards import End
from games.nimmt.row_rule import MarkerMove, Reason, RowRule


class EvenOdd(RowRule):
    """Its one mark is the marker's row. That row's last card tells which side is up."""

    def lay_out(self) -> None:
        self.marks[:] = [self.lowest_row()]

    @property
    def marked_row(self) -> int:
        return self.marks[0]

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
