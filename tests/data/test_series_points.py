"""The table of a series, from its evenings' standings."""

from itertools import count

from data.series_points import Evening, series_table
from games.engine import places_by

_ids = count(1)


def evening(phase="finished", resigned="", **points):
    """A name is one letter. Somebody with None has no place."""
    places = places_by([-(each or 0) for each in points.values()])
    placed = [
        (ord(name), name, each, place)
        for (name, each), place in zip(points.items(), places, strict=True)
        if each is not None
    ]
    return Evening(next(_ids), phase == "finished", [*map(ord, resigned)], placed)


def table(*evenings, best=None):
    return [(line.place, line.name, line.points) for line in series_table(evenings, best)]


def test_evenings_add_up_and_one_without_a_place_is_a_gap():
    lines = series_table([evening(A=100, B=0, C=None), evening(B=150, C=50), evening("closed")], None)
    assert [(line.name, line.points, line.wins, line.by_evening, line.evenings) for line in lines] == [
        ("B", 150, 1, (0, 150), 2),
        ("A", 100, 1, (100, None), 1),
        ("C", 50, 0, (None, 50), 1),
    ]


def test_only_the_best_evenings_count():
    evenings = evening(A=60, B=40), evening(A=60, B=90), evening(A=60, B=35)
    assert table(*evenings) == [(1, "A", 180), (2, "B", 165)]
    assert table(*evenings, best=2) == [(1, "B", 130), (2, "A", 120)]


def test_a_tie_goes_to_the_most_evenings_won_and_is_else_shared():
    assert table(evening(A=50, B=100), evening(A=50, C=100)) == [(1, "B", 100), (1, "C", 100), (3, "A", 100)]


def test_thirds_that_add_up_to_the_same_tie():
    evenings = evening(A=0.1, B=0.3, C=9), evening(A=0.2, B=0, C=9)
    assert [place for place, *_ in table(*evenings)] == [1, 2, 2]


def test_the_podium_has_three_steps_and_takes_points():
    def podium(**points):
        return [line.name for line in series_table([evening(**points)], None) if line.is_on_podium]

    assert podium(A=4, B=3, C=2, D=1) == ["A", "B", "C"] and podium(A=100, B=0) == ["A"]


def test_stepping_in_costs_all_points_so_far_and_none_of_later_evenings():
    first, second, third = evening(A=100, B=0), evening(resigned="A", B=60, A=0), evening(A=70, B=30)
    assert table(first, second) == [(1, "B", 60), (2, "A", 0)]
    assert table(first, second, third) == [(1, "B", 90), (2, "A", 70)]
