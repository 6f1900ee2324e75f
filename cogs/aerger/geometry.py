"""Where each square lies in the picture: a cross of four arms, or a star of six."""

import cmath
from functools import cache
from typing import NamedTuple

from cogs.graphics.drawing import Point
from games.aerger.board import GOAL_SQUARES, Layout

SIZE = 720
CENTRE: Point = (SIZE / 2, SIZE / 2)


class Plan(NamedTuple):
    track: list[Point]
    # By colour.
    goals: list[list[Point]]
    bases: list[list[Point]]
    names: list[Point]


@cache
def plan_of(layout: Layout) -> Plan:
    """Spots are complex numbers in squares: outwards along an arm, and clockwise across it."""
    if layout.arms == 4:
        unit, lane, corner = 64, [5.0, 4.0, 3.0, 2.0], 1.0
        base = [complex(along, across) for along in (4.45, 3.35) for across in (3.35, 4.45)]
    else:
        unit, lane, corner = 62, [5.2, 4.05, 2.9], 3**0.5
        base = [spot * cmath.rect(1, cmath.pi / 6) for spot in (5.1 - 0.55j, 5.1 + 0.55j, 4.2)]

    def on(arm: int, spot: complex) -> Point:
        turned = unit * spot * cmath.rect(1, cmath.pi + cmath.tau * arm / layout.arms)
        return CENTRE[0] + turned.real, CENTRE[1] + turned.imag

    track: list[Point] = []
    for arm in range(layout.arms):
        track += [on(arm, complex(along, 1)) for along in (*lane, corner)]
        track += [on(arm + 1, complex(along, -1)) for along in reversed(lane)]
        track.append(on(arm + 1, lane[0]))
    goals = [[on(arm, lane[0] - 1 - step) for step in range(GOAL_SQUARES)] for arm in range(layout.arms)]
    bases = [[on(arm, spot) for spot in base] for arm in range(layout.arms)]
    if layout.arms == 6:
        # The top and the bottom base make room for their names.
        for arm, shift in ((1, 26), (4, -26)):
            bases[arm] = [(x, y + shift) for x, y in bases[arm]]
    return Plan(track, goals, bases, [_name_spot(spots) for spots in bases])


def _name_spot(base: list[Point]) -> Point:
    """Above a base in the upper half, and below one in the lower."""
    across, down = (sum(values) / len(base) for values in zip(*base, strict=True))
    is_upper = down < CENTRE[1]
    if len(base) == 3 and abs(across - CENTRE[0]) > 1:
        # Beside a star there is room only in the corners.
        return 84 if across < CENTRE[0] else SIZE - 84, 60 if is_upper else SIZE - 60
    return across, min(y for _, y in base) - 50 if is_upper else max(y for _, y in base) + 50
