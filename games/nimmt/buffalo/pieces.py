"""What Beat the Buffalo adds to the table: his pile, the special cards, and their marks on the rows."""

from typing import Final, Literal, NamedTuple, TypedDict, get_args

from games.nimmt.cards import ROW_LIMIT, ROWS, End, cost
from games.nimmt.row_rule import RowRule

# He stands in for a seat wherever a card has an owner.
BUFFALO: Final = -1
SEATS = range(1, 7)

Special = Literal["take7", "stop", "replace", "insert", "push", "first", "last", "sort"]
SPECIALS: tuple[Special, ...] = get_args(Special)
COPIES = 2
FACE_UP = 2
# By the number of players.
SPECIALS_DEALT = {1: 0, 2: 2, 3: 4, 4: 6, 5: 11, 6: 16}
_MOST_WHO_COUNT_DOUBLE = 2


class BuffaloState(TypedDict):
    # Face down, the top one first.
    pile: list[int]
    taken: list[int]
    # The first two lie face up.
    specials: list[Special]
    # The seats that have passed. None while the team is not conferring.
    passed: list[int] | None
    # While Sort is being used: its seat, and how many cards it has put in order.
    sorting: list[int]


class BuffaloView(NamedTuple):
    bullheads: int
    face_up: tuple[Special, ...]
    face_down: int
    is_conferring: bool
    sorting: tuple[int, ...]


def buffalo_view(state: BuffaloState) -> BuffaloView:
    specials = state["specials"]
    return BuffaloView(
        cost(state["taken"]),
        tuple(specials[:FACE_UP]),
        len(specials[FACE_UP:]),
        state["passed"] is not None,
        tuple(state["sorting"]),
    )


def factor(players: int) -> int:
    return 2 if players <= _MOST_WHO_COUNT_DOUBLE else 1


class BuffaloRule(RowRule):
    """Its marks are, by row, the turn in which a Stop was laid, and then by row whether a Take 7 lies."""

    def lay_out(self) -> None:
        self.marks[:] = [0] * (2 * ROWS)

    def stopped_in(self, row: int) -> int:
        """The turn, or 0 for a row that is open."""
        return self.marks[row]

    def stop(self, row: int, turn: int) -> None:
        self.marks[row] = turn

    def lift(self, row: int) -> None:
        self.marks[row] = 0

    def widen(self, row: int) -> None:
        self.marks[ROWS + row] = 1

    @property
    def open_rows(self) -> list[int]:
        return [row for row in range(ROWS) if not self.stopped_in(row)]

    def ends(self, card: int) -> list[End]:
        return [end for end in super().ends(card) if not self.stopped_in(end.row)]

    def limit(self, row: int) -> int:
        return ROW_LIMIT + self.marks[ROWS + row]

    def restart(self, card: int, row: int) -> list[int]:
        self.marks[ROWS + row] = 0
        return super().restart(card, row)

    def cheapest_row(self) -> int:
        """The buffalo's choice: of equally cheap ones, the one that ends highest."""
        return min(self.open_rows, key=lambda row: (cost(self.rows[row]), -self.rows[row][-1]))

    def squeeze_in(self, card: int, row: int) -> list[int]:
        """Where its number belongs. Returns what an overfilled row gives up: all but its last card."""
        *others, last = self.rows[row] = sorted([*self.rows[row], card])
        if self.room(row) >= 0:
            return []
        self.restart(last, row)
        return others
