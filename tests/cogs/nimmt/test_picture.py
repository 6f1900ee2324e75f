from io import BytesIO

import pytest
from PIL import Image

from cogs.nimmt.picture import Played, PlayerShown, RowsShown, draw_rows


@pytest.mark.parametrize("seats", [2, 5, 6, 10])
def test_the_rows_a_score_sheet_and_the_crown_have_one_size(seats):
    players = tuple(PlayerShown("Ann", 100 + at, (Played(20 + at, 0, at),)) for at in range(seats))
    rows = RowsShown(((1,), (2,), (3,), (4,)), players=players)
    drawn = {draw_rows(each) for each in (rows, rows._replace(has_sheet=True), rows._replace(winners="Ann"))}
    assert len(drawn) == 3 and len({Image.open(BytesIO(png)).size for png in drawn}) == 1
