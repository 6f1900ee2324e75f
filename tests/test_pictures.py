import asyncio
import io
import threading
import zlib

import pytest
from PIL import Image

from cogs import pictures, png
from cogs.drawing import INK, WHITE, Palette, Pen
from cogs.pictures import Picture


@pytest.mark.parametrize("compressor", [png.zlib, zlib], ids=["installed", "fallback"])
@pytest.mark.parametrize("size", [(1, 1), (721, 333)])
def test_a_png_reads_back_as_the_canvas(size, compressor, monkeypatch):
    monkeypatch.setattr(png, "zlib", compressor)
    pen = Pen(size, WHITE)
    pen.disc((100, 100), 130, INK)
    canvas = Palette([(INK, WHITE)]).tile(pen)
    file = png.encode(canvas)
    Image.open(io.BytesIO(file)).verify()
    read = Image.open(io.BytesIO(file))
    assert (read.size, read.convert("RGB").tobytes()) == (size, canvas.convert("RGB").tobytes())


async def test_a_picture_does_not_queue_behind_a_slow_one(monkeypatch):
    monkeypatch.setattr(pictures, "_PAINTER", pictures._Painter())
    finish = threading.Event()
    slow = asyncio.create_task(Picture(lambda name: finish.wait(10) and name, b"slow").png())
    await asyncio.sleep(0)
    assert (await Picture(bytes, b"quick").png(), slow.done()) == (b"quick", False)
    finish.set()
    assert await slow == b"slow"
