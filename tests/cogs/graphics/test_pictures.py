import io

import pytest
from PIL import Image

from cogs.graphics.drawing import INK, WHITE, Palette, Pen, encode


@pytest.mark.parametrize("size", [(1, 1), (721, 333)])
def test_a_png_reads_back_as_the_canvas(size):
    pen = Pen(size, WHITE)
    pen.disc((100, 100), 130, INK)
    canvas = Palette([(INK, WHITE)]).tile(pen)
    read = Image.open(io.BytesIO(encode(canvas)))
    assert (read.size, read.convert("RGB").tobytes()) == (size, canvas.convert("RGB").tobytes())
