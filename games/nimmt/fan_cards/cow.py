"""The Jumping Cow: she fills a place in her row, and jumps whenever a card comes to it."""

from collections.abc import Iterator

from games.nimmt.cards import ROW_LIMIT
from games.nimmt.row_rule import MarkerMove, Reason, RowRule


class JumpingCow(RowRule):
    """Its one mark is her row."""

    def lay_out(self) -> None:
        self.marks[:] = [self.lowest_row()]

    @property
    def marked_row(self) -> int:
        return self.marks[0]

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
