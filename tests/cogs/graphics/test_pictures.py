import io

import pytest
from PIL import Image

from cogs.graphics.drawing import INK, WHITE, Palette, Pen, encode
from cogs.graphics.lettering import tag


@pytest.mark.parametrize("size", [(1, 1), (721, 333)])
def test_a_png_reads_back_as_the_canvas(size):
    pen = Pen(size, WHITE)
    pen.disc((100, 100), 130, INK)
    canvas = Palette([(INK, WHITE)]).tile(pen)
    read = Image.open(io.BytesIO(encode(canvas)))
    assert (read.size, read.convert("RGB").tobytes()) == (size, canvas.convert("RGB").tobytes())


def test_latin_greek_and_cyrillic_names_are_drawn_and_others_get_a_badge():
    names = ["Łukasz Żółć", "İğdır Şule", "Nguyễn Thị Hương", "Γιώργος", "Иван Ґалаґан"]
    assert [tag(name, 0) for name in names] == names
    assert [tag(name, 1) for name in ("გიორგი", "日本語", "Ann 🐮")] == ["(2)", "(2)", "Ann"]
