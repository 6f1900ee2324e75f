"""The podium's picture."""

from cogs.graphics.drawing import INK, WHITE, Colour, Palette, Pen, encode
from cogs.graphics.lettering import plate

_SIZE = (720, 380)
_GROUND: Colour = (34, 38, 46)
_METALS: dict[int, Colour] = {1: (255, 214, 64), 2: (204, 212, 224), 3: (216, 150, 96)}
_PALETTE = Palette(
    [(_GROUND, WHITE), *((metal, other) for metal in _METALS.values() for other in (INK, _GROUND))]
)
_STEP = 224
# Of the first, second and third.
_LEFTS = (248, 16, 480)


def draw_podium(best: tuple[tuple[int, str, int], ...]) -> bytes:
    """Up to three (place, name, points)."""
    pen = Pen(_SIZE, _GROUND)
    for (place, _, points), left in zip(best, _LEFTS, strict=False):
        top = _top(place)
        pen.box((left, top, left + _STEP, _SIZE[1] + 20), 16, _METALS[place])
        pen.text((left + _STEP / 2, top + 54), str(place), 84, INK)
        pen.text((left + _STEP / 2, top + 124), str(points), 38, INK)
    canvas = _PALETTE.tile(pen)
    for (place, name, _), left in zip(best, _LEFTS, strict=False):
        canvas.paste(plate(_PALETTE, name, (_STEP, 44), WHITE, _GROUND), (left, _top(place) - 54))
    return encode(canvas)


def _top(place: int) -> int:
    return 20 + 65 * place
