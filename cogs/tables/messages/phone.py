"""About how tall a screen is on a phone, so that the story can take the room that is left.

The figures are pixels at a width of 390, taken from the demo. A browser test holds them to the truth.
"""

import re
from collections.abc import Sequence
from functools import lru_cache

from cogs.core.components import ButtonRow, Component, Gallery, length
from cogs.tables.scene import Line, Weight

HAND_HEIGHT = 640
_WIDTH = 268
_PADDING, _GAP, _BUTTON, _SECOND_LINE = 34, 8, 32, 14
_UNSEEN = re.compile(r"^(-#|###) |[*_`\\\u2060\u200b]")
_COUNTDOWN = re.compile(r"<t:\d+:R>")


def room_beside(parts: Sequence[Component], picture_shape: float, height: int) -> float:
    """For one more text. `picture_shape` is the picture's height over its width."""
    return height - _PADDING - sum(_height(part, picture_shape) + _GAP for part in parts)


def heaviest_that_fit(story: Sequence[Line], room: float, characters: int) -> str:
    """In the story's order. Among lines of one weight the newest stay."""
    kept, gap = [], -1
    for at in sorted(range(len(story)), key=lambda at: (story[at].weight, at), reverse=True):
        text, weight = story[at]
        if text_height(text) > room or length(text) >= characters:
            gap = max(gap, at)
        # What came before a gap would pass for the latest news, and contradict the picture.
        elif at > gap or weight == Weight.MINE:
            room, characters = room - text_height(text), characters - length(text) - 1
            kept.append(at)
    return "\n".join(story[at].text for at in sorted(kept))


@lru_cache(maxsize=4096)
def text_height(text: str) -> int:
    height = 0
    for line in text.splitlines():
        pixels, scale = (
            (18, 0.86) if line.startswith("-#") else (26, 1.1) if line.startswith("#") else (22, 1)
        )
        taken, lines = 0.0, 1
        for word in _UNSEEN.sub("", _COUNTDOWN.sub("in 59 Sekunden", line)).split(" "):
            width = _width(word) * scale
            lines, taken = (
                (lines + 1, width + 4) if taken and taken + width > _WIDTH else (lines, taken + width + 4)
            )
        height += pixels * lines
    return height


def _height(part: Component, picture_shape: float) -> float:
    match part:
        case str():
            return text_height(part)
        case Gallery():
            return _WIDTH * picture_shape
        case ButtonRow(buttons):
            taken, lines = 0.0, 1
            widths = [max(60, 24 + 0.85 * _width(button.label)) for button in buttons]
            for width in widths:
                lines, taken = (
                    (lines + 1, width + _GAP)
                    if taken and taken + width > _WIDTH
                    else (lines, taken + width + _GAP)
                )
            return lines * (_BUTTON + _GAP) - _GAP + _SECOND_LINE * sum(width > _WIDTH for width in widths)
    return 40


@lru_cache(maxsize=4096)
def _width(text: str) -> float:
    return sum(8.8 if ord(char) < 0x2100 else 21 for char in text)
