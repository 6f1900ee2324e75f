"""What a table is worth in a tournament, and the standings that follow."""

from random import Random

import pytest

from data.tournament import Entrant, Pairing, Terms, Tournament
from data.tournament_points import Standing, points, standings
from games.engine import places_by
from games.verdict import Placing


def placed(*places, stakes=None):
    stakes = stakes or ["full"] * len(places)
    return [Placing(seat, 0, None, stakes[seat], seat, place, 0) for seat, place in enumerate(places)]


def planned(*games):
    """Each game is a list of tables, and those are numbered from 0 through all games."""
    ids = iter(range(100))
    rounds = [[Pairing(next(ids), table) for table in game] for game in games]
    entrants = [Entrant(number + 1, str(number), "") for number in range(12)]
    return Tournament(1, 1, 1, None, "", Terms("nimmt", len(games), 60), entrants=entrants, games=rounds)


def order(tournament, *verdicts):
    return [(line.place, line.entrant) for line in standings(tournament, dict(enumerate(verdicts)))]


@pytest.mark.parametrize(
    ("places", "earned"),
    [
        ((2, 1), [0, 100]),
        ((1, 2, 3, 4, 5), [100, 75, 50, 25, 0]),
        ((1, 1, 3), [75, 75, 0]),
        ((1, 2, 2, 2, 5), [100, 50, 50, 50, 0]),
        ((1, 1, 1, 1), [50, 50, 50, 50]),
    ],
)
def test_points_are_the_share_of_the_table_beaten_and_a_tie_counts_half(places, earned):
    assert points(placed(*places)) == earned


def test_every_table_is_worth_the_same_on_average_whatever_its_size_and_ties():
    rng = Random(1)
    for size in [*range(2, 11)] * 5:
        places = places_by([rng.randrange(size) for _ in range(size)])
        earned = points(placed(*places))
        assert sum(earned) / size == pytest.approx(50)
        assert places_by([-each for each in earned]) == places


def test_the_spared_get_at_least_the_average():
    assert points(placed(1, 2, 3, 4, 5, stakes=["spared"] * 5)) == [100, 75, 50, 50, 50]


def test_whoever_did_not_play_earns_nothing_whoever_is_behind_them():
    assert points(placed(1, 2, 3, 3, stakes=["full", "none", "forfeit", "forfeit"])) == [100, 0, 0, 0]


def test_the_most_points_over_all_games_lead():
    tournament = planned([[0, 1, 2]], [[2, 1, 0]])
    assert standings(tournament, {0: placed(3, 2, 1), 1: placed(1, 3, 2)}) == [
        Standing(
            place=1, entrant=2, points=200, wins=2, opposition=50, by_game=(100, 100), is_on_podium=True
        ),
        Standing(place=2, entrant=0, points=50, wins=0, opposition=125, by_game=(0, 50), is_on_podium=True),
        Standing(place=2, entrant=1, points=50, wins=0, opposition=125, by_game=(50, 0), is_on_podium=True),
    ]


def test_points_count_before_wins():
    tournament = planned([[0, 1, 2, 3]], [[0, 1, 2, 3]])
    assert order(tournament, placed(1, 2, 3, 4), placed(4, 2, 3, 1)) == [(1, 1), (2, 0), (2, 3), (4, 2)]


def test_wins_break_a_tie_on_points():
    tournament = planned([[0, 1, 2]], [[0, 1, 2]])
    assert order(tournament, placed(2, 1, 3), placed(2, 3, 1)) == [(1, 1), (1, 2), (3, 0)]


def test_two_wins_beat_one_on_equal_points():
    tournament = planned(*[[[0, 1, 2]]] * 3)
    assert order(tournament, placed(2, 1, 3), placed(2, 1, 3), placed(1, 3, 2)) == [(1, 1), (2, 0), (3, 2)]


def test_stronger_opponents_break_a_tie_on_points_and_wins():
    tournament = planned([[0, 1], [2, 3]], [[3, 4]])
    assert order(tournament, *[placed(1, 2)] * 3) == [(1, 2), (2, 3), (3, 0), (4, 1), (4, 4)]


def test_opposition_is_the_mean_of_the_opponents_totals():
    lines = standings(planned([[0, 1, 2, 3]]), {0: placed(1, 2, 3, 4)})
    assert [line.points for line in lines] == [100, 66.666667, 33.333333, 0]
    assert [line.opposition for line in lines] == [33.333333, 44.444444, 55.555556, 66.666667]


def test_the_same_points_in_another_order_still_tie():
    tournament = planned(*[[list(range(8))]] * 3)
    games = placed(2, 7, 1, 3, 4, 5, 6, 8), placed(4, 2, 1, 3, 5, 6, 7, 8), placed(7, 4, 1, 2, 3, 5, 6, 8)
    places = {entrant: place for place, entrant in order(tournament, *games)}
    assert (places[0], places[1]) == (4, 4)


def test_somebody_alone_against_a_computer_has_no_opposition():
    assert standings(planned([[0]]), {0: placed(1, 2)}) == [Standing(1, 0, 100, 1, 0, (100,), True)]


@pytest.mark.parametrize("second", [{}, {1: []}], ids=["at play", "void"])
def test_a_table_without_a_result_counts_for_nobody(second):
    assert standings(planned([[0, 1]], [[1, 2]]), {0: placed(1, 2)} | second) == [
        Standing(1, 0, 100, 1, 0, (100, None), True),
        Standing(2, 1, 0, 0, 100, (0, None)),
    ]


def test_somebody_who_played_no_game_has_no_place_and_comes_after_the_last():
    tournament = planned([[0, 1], [2, 3]])
    assert order(tournament, placed(2, 1, stakes=["forfeit", "full"]), placed(1, 2)) == [
        (1, 1),
        (1, 2),
        (3, 3),
        (None, 0),
    ]


def test_one_played_game_is_enough_for_a_place():
    tournament = planned([[0, 1]], [[0, 1]])
    assert order(tournament, placed(1, 2), placed(2, 2, stakes=["forfeit"] * 2)) == [(1, 0), (2, 1)]


def test_a_leader_who_counts_as_last_is_behind_all_who_played():
    tournament = planned([[0, 1, 2, 3]])
    tournament.entrants[0].counts_last = True
    table = placed(1, 2, 3, 4, stakes=["full", "full", "full", "forfeit"])
    assert order(tournament, table) == [(1, 1), (2, 2), (3, 0), (None, 3)]


def test_somebody_who_counts_as_last_does_not_win_even_if_nobody_else_played():
    tournament = planned([[0, 1]])
    tournament.entrants[0].counts_last = True
    assert order(tournament, placed(1, 2, stakes=["full", "forfeit"])) == [(2, 0), (None, 1)]


def test_points_that_an_older_release_awarded_stay_but_are_no_win():
    tournament = planned([[0, 1, 2]])
    tournament.games[0][0].awarded = [50, 0, 1]
    assert standings(tournament, {}) == [
        Standing(1, 0, 50, 0, 0.5, (50,), True),
        Standing(2, 2, 1, 0, 25, (1,), True),
        Standing(None, 1, 0, 0, 25.5, (0,)),
    ]
