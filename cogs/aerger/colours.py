"""The six colours. Each has a shape of its own, the same in the picture and in its emoji."""

from typing import NamedTuple

from cogs.graphics.drawing import INK, WHITE, Colour
from games.aerger.board import colour_of


class Look(NamedTuple):
    name: str
    emoji: str
    shape: str
    fill: Colour
    ink: Colour

    @property
    def accent(self) -> int:
        return int.from_bytes(bytes(self.fill))


LOOKS = (
    Look("blue", "🟦", "square", (28, 104, 208), WHITE),
    Look("green", "💚", "heart", (96, 196, 88), INK),
    Look("orange", "🔶", "diamond", (252, 148, 36), INK),
    Look("purple", "🟣", "circle", (132, 68, 188), WHITE),
    Look("red", "🔺", "triangle", (212, 36, 52), WHITE),
    Look("yellow", "⭐", "star", (252, 216, 48), INK),
)


def look_of(seat: int, players: int) -> Look:
    return LOOKS[colour_of(seat, players)]
