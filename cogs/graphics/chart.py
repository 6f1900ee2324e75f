"""A line chart that reads on a phone: few numbers, and each line named at its end."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from cogs.graphics.drawing import INK, Colour, Palette, Pen, encode
from cogs.graphics.lettering import plate

_SIZE = (720, 420)
_LEFT, _RIGHT, _TOP, _BOTTOM = 92, 530, 28, 366
_PLATE = (160, 34)
_GROUND: Colour = (34, 38, 46)
_GRID: Colour = (62, 68, 80)
_CHALK: Colour = (196, 202, 214)
_DANGER: Colour = (255, 92, 80)
_LINES: tuple[Colour, ...] = (
    (255, 214, 64),
    (120, 196, 255),
    (255, 150, 96),
    (112, 220, 160),
    (220, 160, 255),
    (240, 240, 240),
    (255, 140, 180),
    (96, 216, 224),
    (190, 206, 96),
    (166, 170, 255),
)
_PALETTE = Palette(
    [(_GROUND, _GRID), (_GROUND, _CHALK), (_GROUND, _DANGER), *((line, INK) for line in _LINES)]
)


class Chart(NamedTuple):
    # Each line's label, and its values at equal steps from the left.
    lines: tuple[tuple[str, tuple[int, ...]], ...]
    first_step: int = 0
    limit: int | None = None


def draw_chart(chart: Chart) -> bytes:
    values = [value for _, line in chart.lines for value in line] + ([chart.limit] if chart.limit else [])
    grid = _round_step(max(values) - min(values), 5)
    low, high = min(values) // grid * grid, (max(values) // grid + 1) * grid
    steps = max(len(line) for _, line in chart.lines) - 1
    right = _RIGHT if chart.lines[0][0] else _RIGHT + _PLATE[0] - 10

    def spot(step: int, value: int) -> tuple[float, float]:
        return _LEFT + (right - _LEFT) * step / max(steps, 1), _BOTTOM - (_BOTTOM - _TOP) * (value - low) / (
            high - low
        )

    canvas = _PALETTE.canvas(_SIZE, _GROUND)
    draw = ImageDraw.Draw(canvas)
    for value in range(low, high + 1, grid):
        y = spot(0, value)[1]
        draw.line([(_LEFT, y), (right, y)], _PALETTE.index(_GRID), 2)
        canvas.paste(_number(value), (4, round(y) - 16))
    for step in range(0, steps + 1, _round_step(steps, 6)):
        canvas.paste(_number(step + chart.first_step), (round(spot(step, low)[0]) - 40, _BOTTOM + 16))
    if chart.limit:
        y = spot(0, chart.limit)[1]
        for x in range(_LEFT, right, 24):
            draw.line([(x, y), (x + 12, y)], _PALETTE.index(_DANGER), 4)
    heights = _spread([spot(0, line[-1])[1] for _, line in chart.lines])
    for (label, line), colour, y in reversed(list(zip(chart.lines, _LINES, heights, strict=False))):
        points = [spot(step, value) for step, value in enumerate(line)]
        draw.line(points, _PALETTE.index(colour), 5)
        for across, down in points if steps <= 30 else points[-1:]:
            draw.ellipse((across - 6, down - 6, across + 6, down + 6), _PALETTE.index(colour))
        if label:
            draw.line([points[-1], (_RIGHT + 24, y)], _PALETTE.index(colour), 2)
            canvas.paste(plate(_PALETTE, label, _PLATE, INK, colour), (_RIGHT + 24, round(y - _PLATE[1] / 2)))
    return encode(canvas)


def _round_step(span: int, most: int) -> int:
    steps: list[int] = [step * 10**power for power in range(12) for step in (1, 2, 5)]
    return next(step for step in steps if span < step * most)


def _spread(heights: list[float]) -> list[float]:
    """Move labels apart until none covers another."""
    spread = list(heights)
    order = sorted(range(len(heights)), key=heights.__getitem__)
    floor = 0.0
    for at in order:
        spread[at] = max(spread[at], floor)
        floor = spread[at] + _PLATE[1]
    ceiling = _SIZE[1] - _PLATE[1] / 2
    for at in reversed(order):
        spread[at] = min(spread[at], ceiling)
        ceiling = spread[at] - _PLATE[1]
    return spread


@lru_cache(maxsize=256)
def _number(value: int) -> Image.Image:
    pen = Pen((80, 32), _GROUND)
    pen.text((40, 16), str(value), 26, _CHALK)
    return _PALETTE.tile(pen)
