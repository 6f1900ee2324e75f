"""A line chart that reads on a phone: one line, and few numbers."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from cogs.graphics.drawing import GOLD, Colour, Palette, Pen, encode

_SIZE = (720, 420)
_LEFT, _RIGHT, _TOP, _BOTTOM = 92, 680, 28, 366
_GROUND: Colour = (34, 38, 46)
_GRID: Colour = (62, 68, 80)
_CHALK: Colour = (196, 202, 214)
_PALETTE = Palette([(_GROUND, _GRID), (_GROUND, _CHALK), (_GROUND, GOLD)])


class Chart(NamedTuple):
    # At equal steps from the left.
    values: tuple[int, ...]
    first_step: int = 0


def draw_chart(chart: Chart) -> bytes:
    values, steps = chart.values, len(chart.values) - 1
    grid = _round_step(max(values) - min(values), 5)
    low, high = min(values) // grid * grid, (max(values) // grid + 1) * grid

    def spot(step: int, value: int) -> tuple[float, float]:
        across, up = step / max(steps, 1), (value - low) / (high - low)
        return _LEFT + (_RIGHT - _LEFT) * across, _BOTTOM - (_BOTTOM - _TOP) * up

    canvas = _PALETTE.canvas(_SIZE, _GROUND)
    draw = ImageDraw.Draw(canvas)
    for value in range(low, high + 1, grid):
        y = spot(0, value)[1]
        draw.line([(_LEFT, y), (_RIGHT, y)], _PALETTE.index(_GRID), 2)
        canvas.paste(_number(value), (4, round(y) - 16))
    for step in range(0, steps + 1, _round_step(steps, 6)):
        canvas.paste(_number(step + chart.first_step), (round(spot(step, low)[0]) - 40, _BOTTOM + 16))
    points = [spot(step, value) for step, value in enumerate(values)]
    draw.line(points, _PALETTE.index(GOLD), 5)
    for across, down in points if steps <= 30 else points[-1:]:
        draw.ellipse((across - 6, down - 6, across + 6, down + 6), _PALETTE.index(GOLD))
    return encode(canvas)


def _round_step(span: int, most: int) -> int:
    steps: list[int] = [step * 10**power for power in range(12) for step in (1, 2, 5)]
    return next(step for step in steps if span < step * most)


@lru_cache(maxsize=256)
def _number(value: int) -> Image.Image:
    pen = Pen((80, 32), _GROUND)
    pen.text((40, 16), str(value), 26, _CHALK)
    return _PALETTE.tile(pen)
