"""The markers on the rows, each drawn to fill a card's place of 95 by 110."""

from cogs.graphics.drawing import INK, WHITE, Colour, Pen, Point
from games.nimmt.buffalo.pieces import BuffaloRule
from games.nimmt.cards import ROW_LIMIT
from games.nimmt.row_rule import RowRule

_MUZZLE: Colour = (255, 184, 92)


def digits(pen: Pen, are_odd: bool, ink: Colour) -> None:
    """The last digits that the row takes, which need no language."""
    # Set like the pips of a die, so that they do not read as one number.
    places = ((25, 29), (69, 29), (47, 55), (25, 81), (69, 81))
    for at, digit in zip(places, "13579" if are_odd else "24680", strict=True):
        pen.text(at, digit, 31, ink)


def mountain(pen: Pen, ink: Colour, ground: Colour) -> None:
    pen.polygon([(14, 62), (38, 18), (52, 42), (60, 32), (80, 62)], ink)
    pen.polygon([(38, 18), (48, 35), (42, 32), (37, 39), (33, 32), (29, 35)], WHITE)
    pen.polygon([(40, 48), (54, 48), (54, 62), (40, 62)], ground)
    pen.polygon([(42, 51), (52, 51), (52, 76), (64, 76), (47, 96), (30, 76), (42, 76)], WHITE)


def cow(pen: Pen) -> None:
    for side in (-1, 1):
        pen.polygon([(47 + side * 9, 32), (47 + side * 22, 16), (47 + side * 19, 38)], _MUZZLE)
        pen.oval((47 + side * 25 - 11, 37, 47 + side * 25 + 11, 50), WHITE)
    pen.oval((25, 27, 69, 86), WHITE)
    pen.oval((49, 31, 66, 58), INK)
    pen.disc((38, 50), 3.5, INK)
    pen.disc((56, 50), 3, WHITE)
    pen.oval((25, 64, 69, 94), _MUZZLE)
    for x in (39, 55):
        pen.disc((x, 78), 3.5, INK)


def stop(pen: Pen, ink: Colour) -> None:
    pen.disc((47, 55), 31, ink)
    pen.box((25, 48, 69, 62), 3, WHITE)


def swap(pen: Pen, centre: Point, ink: Colour, ground: Colour) -> None:
    """A badge with two arrows, for a card that was flipped."""
    x, y = centre
    pen.disc(centre, 16, ground, ink, 2)
    for side in (-1, 1):
        level = y - side * 5
        pen.line([(x - side * 9, level), (x + side * 3, level)], ink, 3)
        pen.polygon([(x + side * 2, level - 6), (x + side * 11, level), (x + side * 2, level + 6)], ink)


def marker(variant: str, row_rule: RowRule) -> str | None:
    """Which marker lies on the table: even, odd, mountain or cow."""
    return None if row_rule.marked_row is None else side_up(variant, row_rule.rows[row_rule.marked_row][-1])


def side_up(variant: str, last: int) -> str:
    return ("even", "odd")[last % 2] if variant == "even-odd" else variant


def mark_on(row_rule: RowRule, row: int) -> str | None:
    """Which special card lies on the row. A Stop covers a Take 7."""
    if not isinstance(row_rule, BuffaloRule):
        return None
    return "stop" if row_rule.stopped_in(row) else "take7" if row_rule.limit(row) > ROW_LIMIT else None
