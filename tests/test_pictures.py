import io
import zlib

import pytest
from PIL import Image

from cogs import pictures
from cogs.pictures import INK, WHITE, Palette, Pen, encode


@pytest.mark.parametrize("compressor", [pictures.zlib, zlib], ids=["installed", "fallback"])
@pytest.mark.parametrize("size", [(1, 1), (721, 333)])
def test_a_png_reads_back_as_the_canvas(size, compressor, monkeypatch):
    monkeypatch.setattr(pictures, "zlib", compressor)
    pen = Pen(size, WHITE)
    pen.disc((100, 100), 130, INK)
    canvas = Palette([(INK, WHITE)]).tile(pen)
    png = encode(canvas)
    Image.open(io.BytesIO(png)).verify()
    read = Image.open(io.BytesIO(png))
    assert (read.size, read.convert("RGB").tobytes()) == (size, canvas.convert("RGB").tobytes())
