"""The podium's picture."""

from typing import NamedTuple

from cogs.graphics.drawing import INK, WHITE, Colour, Palette, Pen, encode
from cogs.graphics.lettering import plate

_WIDTH, _LOWEST_HEIGHT = 720, 380
_NAME_HEIGHT = 44
_MOST_NAMES = 12
_GROUND: Colour = (34, 38, 46)
_METALS: dict[int, Colour] = {1: (255, 214, 64), 2: (204, 212, 224), 3: (216, 150, 96)}
_PALETTE = Palette(
    [(_GROUND, WHITE), *((metal, other) for metal in _METALS.values() for other in (INK, _GROUND))]
)
_STEP = 224
# The left edge of each place's step.
_LEFTS = {1: 248, 2: 16, 3: 480}


class Tier(NamedTuple):
    place: int
    points: int
    # All who share the place.
    names: tuple[str, ...]


def draw_podium(steps: tuple[Tier, ...]) -> bytes:
    shown = {step.place: _shortened(step.names) for step in steps}
    # The picture grows upwards to hold the tallest pile of names.
    extra = max(0, *(len(shown[place]) * _NAME_HEIGHT + 20 - _top(place) for place in shown))
    height = _LOWEST_HEIGHT + extra
    pen = Pen((_WIDTH, height), _GROUND)
    for place, points, _ in steps:
        left, top = _LEFTS[place], extra + _top(place)
        pen.box((left, top, left + _STEP, height + 20), 16, _METALS[place])
        pen.text((left + _STEP / 2, top + 54), str(place), 84, INK)
        pen.text((left + _STEP / 2, top + 124), str(points), 38, INK)
    canvas = _PALETTE.tile(pen)
    for place, names in shown.items():
        for at, name in enumerate(reversed(names), start=1):
            corner = (_LEFTS[place], extra + _top(place) - 10 - at * _NAME_HEIGHT)
            canvas.paste(plate(_PALETTE, name, (_STEP, _NAME_HEIGHT), WHITE, _GROUND), corner)
    return encode(canvas)


def _shortened(names: tuple[str, ...]) -> tuple[str, ...]:
    kept = _MOST_NAMES - 1
    return names if len(names) <= _MOST_NAMES else (*names[:kept], f"+{len(names) - kept}")


def _top(place: int) -> int:
    return 20 + 65 * place
