"""The banner that crowns the winners of a game."""

import cmath
from functools import cache

from PIL import Image

from cogs.graphics.drawing import GOLD, INK, WHITE, Palette, Pen, mix
from cogs.graphics.lettering import plate

HEIGHT = 170
# A palette that shows a banner needs these edges.
EDGES = [(GOLD, INK), (GOLD, WHITE), (INK, WHITE)]


def banner(palette: Palette, width: int, winners: str) -> Image.Image:
    tile = _rays(palette, width).copy()
    tile.paste(plate(palette, winners, (width - 24, 66), INK, GOLD), (12, HEIGHT - 72))
    return tile


@cache
def _rays(palette: Palette, width: int) -> Image.Image:
    pen, middle = Pen((width, HEIGHT), INK), complex(width / 2, 62)
    for ray in range(0, 32, 2):
        tips = (middle + cmath.rect(width, cmath.tau * (ray + side) / 32) for side in (0.2, 0.8))
        pen.polygon([(each.real, each.imag) for each in (middle, *tips)], mix(GOLD, INK, 2 / 3))
    pen.crown((width / 2, 56), 52)
    pen.box((6, HEIGHT - 76, width - 7, HEIGHT - 3), 10, GOLD)
    return palette.tile(pen)
