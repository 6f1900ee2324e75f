"""Where a card goes and what follows from it. Rules, buttons, review and simple computers all ask here."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

from games.nimmt.cards import ROW_LIMIT, End, cost, ends_for

# How a marker changed what became of a card. Saved games hold these names.
Reason = Literal["only-even", "only-odd", "downwards", "cow"]


class MarkerMove(NamedTuple):
    row: int
    # What the owner of the card that set the marker going must take from that row.
    taken: tuple[int, ...] = ()


@dataclass
class RowRule:
    """The classic rules, on the lists that it is given, which it changes in place.

    A variant overrides `ends`, `limit`, `lay_out` or `after`.
    """

    rows: list[list[int]]
    # What a variant keeps on the table beside the cards. Only its own subclass knows what they mean.
    marks: list[int]
    both_ends: bool = False

    def ends(self, card: int) -> list[End]:
        """Every end of a row that would take the card."""
        return ends_for(card, self.rows, self.both_ends)

    def limit(self, row: int) -> int:
        """How many cards the row holds. One more takes them."""
        return ROW_LIMIT

    def lay_out(self) -> None:
        """Set the marks for rows that have just been dealt."""

    def after(self, row: int, was_taken: bool) -> Iterator[MarkerMove]:
        """Do what follows once a card has joined or restarted the row, and tell of each step."""
        return iter(())

    def reason(self, card: int) -> Reason | None:
        """For the story, where the card is about to fare otherwise than in the classic game."""
        return None

    @property
    def marked_row(self) -> int | None:
        return None

    def end_for(self, card: int) -> End | None:
        """Where the card must go, or None if its owner must choose a row."""
        return min(self.ends(card), default=None)

    def room(self, row: int) -> int:
        return self.limit(row) - len(self.rows[row])

    def is_full(self, row: int) -> bool:
        return self.room(row) <= 0

    def join(self, card: int, end: End) -> None:
        row = self.rows[end.row]
        row.insert(0 if end.left else len(row), card)

    def restart(self, card: int, row: int) -> list[int]:
        """Returns the cards that lay there."""
        taken, self.rows[row] = self.rows[row], [card]
        return taken

    def cheapest_row(self) -> int:
        return min(range(len(self.rows)), key=lambda row: cost(self.rows[row]))

    def lowest_row(self, besides: int | None = None) -> int:
        """The one whose last card is lowest."""
        return min((row[-1], at) for at, row in enumerate(self.rows) if at != besides)[1]

    def place(self, card: int, number: int | None = None) -> list[int]:
        """All of it at once, taking the cheapest row if none fits. Returns every card taken.

        `number` is what the card counts as on its way, if not as itself.
        """
        end = self.end_for(number or card)
        if end is None or self.is_full(end.row):
            return self.take(card, end.row if end else self.cheapest_row())
        self.join(card, end)
        return [each for move in self.after(end.row, False) for each in move.taken]

    def take(self, card: int, row: int) -> list[int]:
        """Restart the row, with all that follows. Returns every card taken."""
        return self.restart(card, row) + [each for move in self.after(row, True) for each in move.taken]

    def row_costs(self, card: int) -> list[int]:
        """What choosing each row for the card would cost its owner, with all that follows."""
        return [cost(self.copy().take(card, row)) for row in range(len(self.rows))]

    def copy(self) -> Self:
        return replace(self, rows=[list(row) for row in self.rows], marks=list(self.marks))
