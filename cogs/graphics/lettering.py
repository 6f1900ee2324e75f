"""Names in pictures. Roboto covers Latin, Greek and Cyrillic."""

import unicodedata
from functools import cache, lru_cache

import fontpkg
from PIL import Image, ImageDraw, ImageFont

from cogs.graphics.drawing import Colour, Palette, mix

# Pillow needs extra libraries for scripts that join their letters or run from right to left.
_SCRIPTS = ("LATIN", "GREEK", "CYRILLIC")
# Together they are as long as a name may be.
_BESIDE_A_USERNAME, _USERNAME = 12, 17
_UNASSIGNED = "\U0010fffd"


@lru_cache(maxsize=8192)
def drawable(name: str) -> str:
    """The name without what the font lacks. Empty if too little is left to know somebody by."""
    name = unicodedata.normalize("NFKC", name)
    lacking = {
        char
        for char in name
        if char.isalpha() and not (unicodedata.name(char, "").startswith(_SCRIPTS) and _has(char))
    }
    kept = " ".join("".join(char for char in name if _has(char) and char not in lacking).split())
    if kept.startswith("(") and kept.endswith(")") and not name.startswith("("):
        kept = kept[1:-1]
    return kept if kept == name or sum(map(str.isalnum, kept)) > bool(lacking) else ""


def known_as(display_name: str, username: str) -> str:
    """A name of which a picture can show nothing gets the Discord username added."""
    if drawable(display_name) or not drawable(username):
        return display_name
    return f"{display_name[:_BESIDE_A_USERNAME]} ({username[:_USERNAME]})"


def tag(label: str, seat: int) -> str:
    """A player's name for a picture, or a badge with their seat's number."""
    return drawable(label) or f"({seat + 1})"


def plate(palette: Palette, text: str, size: tuple[int, int], ink: Colour, ground: Colour) -> Image.Image:
    """The text in the middle of a tile, cut short where it is too wide."""
    return Image.frombytes("P", size, _coverage(text, size).translate(_shades(palette, ink, ground)))


# Room for the names at a thousand tables, whatever colours they are shown in.
@lru_cache(maxsize=6144)
def _coverage(text: str, size: tuple[int, int]) -> bytes:
    font, kept = _font(size[1] * 4 // 5), text
    while font.getlength(text) > size[0] - 4:
        kept = kept[:-1]
        text = f"{kept.rstrip()}…"
    image = Image.new("L", size)
    ImageDraw.Draw(image).text((size[0] / 2, size[1] / 2), text, 255, font, "mm")
    return image.tobytes()


@cache
def _shades(palette: Palette, ink: Colour, ground: Colour) -> bytes:
    ramp = bytes(channel for share in range(256) for channel in mix(ground, ink, share / 255))
    return palette.adopt(Image.frombytes("RGB", (256, 1), ramp), frozenset((ink, ground))).tobytes()


@lru_cache(maxsize=2048)
def _has(char: str) -> bool:
    return bytes(_font(12).getmask(char)) != bytes(_font(12).getmask(_UNASSIGNED))


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    font = ImageFont.truetype(fontpkg.path("Roboto"), size)
    font.set_variation_by_name("Bold")
    return font
