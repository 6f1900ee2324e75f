"""The table of a series, from its evenings' standings."""

from itertools import count

from data.series_points import series_table
from data.tournament import Entrant, Terms, Tournament
from data.tournament_points import Standing
from games.engine import places_by

_ids = count(1)


def evening(phase="finished", **points):
    """A name is one letter. Somebody with None has no place."""
    entrants = [Entrant(ord(name), name, "") for name in points]
    places = places_by([-(each or 0) for each in points.values()])
    standings = [
        Standing(None if earned is None else place, at, earned or 0, 0, 0, (earned,))
        for at, (place, earned) in enumerate(zip(places, points.values(), strict=True))
    ]
    return Tournament(
        next(_ids), 1, 1, None, "", Terms("nimmt", 1, 60), phase=phase, entrants=entrants
    ), standings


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
    first, second, third = evening(A=100, B=0), evening(B=60, A=40), evening(A=70, B=30)
    organiser = second[0].entrants[1]
    organiser.has_resigned = organiser.counts_last = True
    assert table(first, second) == [(1, "B", 60), (2, "A", 0)]
    assert table(first, second, third) == [(1, "B", 90), (2, "A", 70)]


def test_somebody_who_is_forgotten_has_no_line():
    only = evening(A=100, B=0)
    only[0].entrants[0].user_id = None
    assert table(only) == [(1, "B", 0)]
