from io import BytesIO

from PIL import Image

from cogs.nimmt.picture import Played, RowsShown, draw_rows


def test_the_ground_below_the_rows_reaches_the_bottom_however_many_took_a_row():
    corners = set()
    for takers in range(11):
        played = tuple(Played(20 + at, "Ann", 0, 1, (9,) * (at < takers)) for at in range(10))
        image = Image.open(BytesIO(draw_rows(RowsShown(((1,), (2,), (3,), (4,)), played=played))))
        corners.add(image.convert("RGB").getpixel((image.width - 1, image.height - 1)))
    assert len(corners) == 1
