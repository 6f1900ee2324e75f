"""A palette canvas as PNG. Pillow's own encoder takes six times as long, most of a picture's cost."""

import struct

from PIL import Image

try:
    from isal import isal_zlib as zlib
except ImportError:
    # isal is not built for every processor.
    import zlib  # type: ignore[no-redef]

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS_A_PIXEL, _INDEXED_COLOUR = 8, 3


def encode(canvas: Image.Image) -> bytes:
    width, height = canvas.size
    # Each line starts with a zero, for "not filtered"; cropping beyond the edge supplies it.
    pixels = canvas.crop((-1, 0, width, height)).tobytes()
    chunks = (
        b"IHDR" + struct.pack(">2I5B", width, height, _BITS_A_PIXEL, _INDEXED_COLOUR, 0, 0, 0),
        b"PLTE" + bytes(canvas.getpalette() or ()),
        b"IDAT" + zlib.compress(pixels, 2),
        b"IEND",
    )
    return _SIGNATURE + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks
    )
