"""Drawing: small smooth tiles made once, and pasted onto a palette canvas."""

import io
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain, product

from PIL import Image, ImageDraw, ImageFont

Colour = tuple[int, int, int]
Point = tuple[float, float]
Box = tuple[float, float, float, float]

WHITE: Colour = (255, 255, 255)
INK: Colour = (30, 32, 38)
GOLD: Colour = (255, 214, 64)
_OVERSAMPLE = 3


# Level 7 would save another twentieth of the bytes, and take a quarter longer.
COMPRESSION = 6
_UNUSED: Colour = (255, 0, 255)


class Pen:
    """Draws oversized, in the coordinates of the finished tile. Its font has no letters beyond ASCII."""

    def __init__(self, size: tuple[int, int], background: Colour | None = None) -> None:
        large = (size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE)
        self._image = Image.new("RGBA", large, (*background, 255) if background else (0, 0, 0, 0))
        self._draw = ImageDraw.Draw(self._image)
        self.colours = {background}

    def box(
        self, box: Box, radius: float, fill: Colour | None, outline: Colour | None = None, width: float = 0
    ) -> None:
        self.colours |= {fill, outline}
        self._draw.rounded_rectangle(_large(box), radius * _OVERSAMPLE, fill, outline, _whole(width))

    def oval(self, box: Box, fill: Colour | None, outline: Colour | None = None, width: float = 0) -> None:
        self.colours |= {fill, outline}
        self._draw.ellipse(_large(box), fill, outline, _whole(width))

    def disc(
        self, at: Point, radius: float, fill: Colour | None, outline: Colour | None = None, width: float = 0
    ) -> None:
        self.oval((at[0] - radius, at[1] - radius, at[0] + radius, at[1] + radius), fill, outline, width)

    def polygon(self, points: Iterable[Point], fill: Colour) -> None:
        self.colours.add(fill)
        self._draw.polygon(_large(chain(*points)), fill)

    def line(self, points: Iterable[Point], colour: Colour, width: float) -> None:
        self.colours.add(colour)
        self._draw.line(_large(chain(*points)), colour, _whole(width), "curve")

    def outlined(self, corners: Sequence[Point], fill: Colour, width: float) -> None:
        self.polygon(corners, fill)
        self.line([*corners, *corners[:2]], INK, width)

    def text(self, at: Point, text: str, size: float, colour: Colour) -> None:
        self.colours.add(colour)
        (x, y), font, bold = _large(at), _font(_whole(size)), _whole(size / 36)
        self._draw.text((x, y), text, colour, font, "mm", stroke_width=bold, stroke_fill=colour)

    def crown(self, at: Point, size: float) -> None:
        """`size` is half its width."""
        corners = [(-0.8, 0.7), (-1, -0.45), (-0.45, 0), (0, -0.75), (0.45, 0), (1, -0.45), (0.8, 0.7)]
        outline = [(at[0] + x * size, at[1] + y * size) for x, y in corners]
        self.outlined(outline, GOLD, size / 9)
        for tip in outline[1:6:2]:
            self.disc(tip, size / 6, GOLD, INK, size / 12)

    def finished(self) -> Image.Image:
        return self._image.reduce(_OVERSAMPLE)

    def png(self) -> bytes:
        """With its transparency, for an emoji."""
        file = io.BytesIO()
        self.finished().save(file, "PNG")
        return file.getvalue()


class Palette:
    """The colours of a picture, with a shade between each pair that meets at an edge."""

    def __init__(self, edges: Iterable[tuple[Colour, Colour]]) -> None:
        pairs = list(edges)
        colours = [colour for pair in pairs for colour in pair]
        colours += [mix(one, other, 0.5) for one, other in pairs]
        self.colours = list(dict.fromkeys(colours))

    def index(self, colour: Colour) -> int:
        return self.colours.index(colour)

    def canvas(self, size: tuple[int, int], colour: Colour) -> Image.Image:
        canvas = Image.new("P", size, self.index(colour))
        canvas.putpalette(bytes(chain(*self.colours)))
        return canvas

    def tile(self, pen: Pen) -> Image.Image:
        return self.adopt(pen.finished(), frozenset(filter(None, pen.colours)))

    def adopt(self, image: Image.Image, drawn_in: frozenset[Colour]) -> Image.Image:
        adopted = image.convert("RGB").quantize(palette=_only(self, drawn_in), dither=Image.Dither.NONE)
        adopted.putpalette(bytes(chain(*self.colours)))
        return adopted

    def sprite(self, pen: Pen) -> "Sprite":
        mask = pen.finished().getchannel("A").convert("1", dither=Image.Dither.NONE)
        return Sprite(self.tile(pen), mask)


@cache
def _only(palette: Palette, drawn_in: frozenset[Colour]) -> Image.Image:
    """An edge that borrowed the shades of other colours would have fringes, which cost a sixth more bytes."""
    wanted = (mix(one, other, 0.5) for one, other in product(drawn_in, repeat=2))
    allowed = {min(palette.colours, key=partial(math.dist, each)) for each in wanted}
    image = Image.new("P", (1, 1))
    image.putpalette(bytes(chain(*(each if each in allowed else _UNUSED for each in palette.colours))))
    return image


@dataclass(frozen=True)
class Sprite:
    """A tile with a see-through background."""

    image: Image.Image
    mask: Image.Image

    def put(self, canvas: Image.Image, centre: Point) -> None:
        corner = (round(centre[0] - self.image.width / 2), round(centre[1] - self.image.height / 2))
        canvas.paste(self.image, corner, self.mask)


def encode(canvas: Image.Image) -> bytes:
    file = io.BytesIO()
    canvas.save(file, "PNG", compress_level=COMPRESSION)
    return file.getvalue()


def mix(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


@cache
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


def _large(values: Iterable[float]) -> list[float]:
    return [value * _OVERSAMPLE for value in values]


def _whole(length: float) -> int:
    return round(length * _OVERSAMPLE)
