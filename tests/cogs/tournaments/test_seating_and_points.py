from collections import Counter
from itertools import combinations
from random import Random

import pytest

from cogs.tournaments import scoring, seating
from games.engine import places_by


def repeats(tables, earlier):
    met = Counter(frozenset(pair) for table in earlier for pair in combinations(table, 2))
    return sum(met[frozenset(pair)] for table in tables for pair in combinations(table, 2))


@pytest.mark.parametrize("allowed", [range(2, 11), range(2, 7)])
def test_tables_are_even_allowed_and_as_near_the_wish_as_can_be(allowed):
    for people in range(2, 201):
        for wanted in allowed:
            sizes = seating.table_sizes(people, wanted, allowed)
            assert sum(sizes) == people and max(sizes) - min(sizes) <= 1
            assert all(size in allowed for size in sizes)
            assert people % wanted or set(sizes) == {wanted}
            assert people < 60 or abs(people / len(sizes) - wanted) < 1.5


def test_everyone_is_seated_once_and_later_games_avoid_repeats():
    for people in range(2, 201):
        rng, earlier = Random(people), []
        sizes = seating.table_sizes(people, rng.choice([3, 4, 5]), range(2, 11))
        ranked = list(range(people))
        for _ in range(3):
            tables = seating.seat(ranked, sizes, earlier)
            assert sorted(each for table in tables for each in table) == list(range(people))
            assert list(map(len, tables)) == sizes
            assert repeats(tables, earlier) <= repeats(seating.seat(ranked, sizes, []), earlier)
            assert people < 60 or repeats(tables, earlier) <= people / 20
            assert people < 100 or set(tables[0]).isdisjoint(ranked[people // 2 :])
            earlier += tables
            rng.shuffle(ranked)


def test_every_table_is_worth_the_same_on_average_whatever_its_size_and_ties():
    rng = Random(1)
    for size in [*range(2, 11)] * 20:
        places = places_by([rng.randrange(size) for _ in range(size)])
        points = scoring.points(places, [None] * size, "played")
        assert sum(points) / size == pytest.approx(50)
        assert places_by([-each for each in points]) == places


def test_a_way_out_earns_nothing_and_costs_the_others_nothing():
    assert scoring.points([1, 2, 3, 4], [None, None, "kicked", "left"], "played") == pytest.approx(
        [100, 200 / 3, 50, 0]
    )
    assert scoring.points([1, 2, 3], [None] * 3, "cut") == [100, 50, 50]
