"""Who sits with whom in a tournament's next game, and what the end of a table sets off."""

from collections import Counter
from itertools import combinations, product
from random import Random

import pytest

from cogs.nimmt.ui import NimmtUI
from cogs.tournaments import flow, seating
from data.tournament import Entrant, Pairing, Scheduled, Terms, Tournament
from games.verdict import Placing

NOW = 1000


def repeats(tables, earlier):
    met = Counter(frozenset(pair) for table in earlier for pair in combinations(table, 2))
    return sum(met[frozenset(pair)] for table in tables for pair in combinations(table, 2))


def running(people, *tables, games=3, seats=2):
    """In its first game, whose tables are numbered from 0."""
    entrants = [Entrant(number + 1, str(number), "") for number in range(people)]
    rounds = [[Pairing(at, table) for at, table in enumerate(tables)]] if tables else []
    return Tournament(
        7, 1, 1, None, "", Terms("nimmt", games, 60, seats), "running", entrants=entrants, games=rounds
    )


def in_order(*exits):
    """A table that the first seat won."""
    stakes = {None: "full", "kicked": "spared", "excused": "none"}
    return [Placing(at, 0, exit, stakes.get(exit, "forfeit"), at, at + 1, 0) for at, exit in enumerate(exits)]


def next_tables(tournament, verdicts):
    flow.next_game(tournament, NimmtUI(), verdicts, NOW)
    return [set(pairing.entrants) for pairing in tournament.games[-1]]


@pytest.mark.parametrize(
    ("people", "wanted", "allowed", "sizes"),
    [
        (1, 4, range(2, 11), [1]),
        (3, 2, range(2, 11), [3]),
        (5, 2, range(2, 11), [3, 2]),
        (5, 4, range(2, 11), [5]),
        (7, 5, range(2, 11), [4, 3]),
        (14, 5, range(2, 11), [5, 5, 4]),
        (10, 10, range(2, 11), [10]),
        (11, 10, range(2, 11), [6, 5]),
        (7, 6, range(2, 7), [4, 3]),
    ],
)
def test_the_larger_tables_come_first_and_only_a_single_person_sits_alone(people, wanted, allowed, sizes):
    assert seating.table_sizes(people, wanted, allowed) == sizes


@pytest.mark.parametrize("allowed", [range(2, 11), range(2, 7)])
def test_tables_are_even_allowed_and_as_near_the_wish_as_can_be(allowed):
    for people in range(2, 201):
        for wanted in allowed:
            sizes = seating.table_sizes(people, wanted, allowed)
            assert sum(sizes) == people and max(sizes) - min(sizes) <= 1
            assert all(size in allowed for size in sizes)
            assert people % wanted or set(sizes) == {wanted}
            assert people < 60 or abs(people / len(sizes) - wanted) < 1.5


def test_those_who_have_not_met_sit_in_the_order_of_the_standings():
    assert seating.seat([4, 2, 0, 1, 3], [3, 2], []) == [[4, 2, 0], [1, 3]]
    assert seating.seat([4, 2, 0, 1, 3], [3, 2], [[4, 3], [0, 1]]) == [[4, 2, 0], [1, 3]]


def test_a_repeat_is_avoided_by_the_swap_nearest_in_the_standings():
    assert seating.seat(range(6), [3, 3], [[0, 2]]) == [[0, 1, 3], [2, 4, 5]]
    assert seating.seat(range(6), [3, 3], [[3, 5]]) == [[0, 1, 3], [2, 4, 5]]


def test_two_who_have_met_may_trade_places():
    assert seating.seat(range(4), [2, 2], [[0, 1], [1, 2]]) == [[0, 2], [1, 3]]


def test_the_leader_too_can_be_moved():
    assert seating.seat(range(6), [2, 2, 2], [[0, 1], [0, 2], [0, 3], [4, 5]]) == [[2, 1], [0, 4], [3, 5]]


def test_nobody_is_moved_unless_that_spares_a_repeat():
    assert seating.seat(range(4), [2, 2], [range(4)]) == [[0, 1], [2, 3]]


@pytest.mark.parametrize(("people", "reach"), [(10, 2), (29, 2), (30, 3), (39, 3), (40, 4)])
def test_to_avoid_a_repeat_somebody_moves_two_places_or_a_tenth_of_the_field(people, reach):
    def is_moved(player):
        """Only they and the player just across the border between two tables can mend the repeat."""
        mate = 0 if player < 5 else people - 1
        tables = seating.seat(range(people), [5, people - 5], [[player, mate]])
        return (player in tables[0]) != (player < 5)

    assert [player for player in range(1, people - 1) if is_moved(player)] == [*range(5 - reach, 5 + reach)]


@pytest.mark.parametrize("people", [2, 3, 7, 12, 25, 60, 101, 200])
def test_everyone_is_seated_once_and_later_games_avoid_repeats(people):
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


def test_no_swap_within_two_places_is_left_that_would_spare_a_repeat():
    rng = Random(1)
    for size in [2, 3] * 30:
        people = range(4 * size)
        earlier = [rng.sample(people, size) for _ in range(12)]
        tables = seating.seat(people, [size] * 4, earlier)
        reach = [range(at * size - 2, (at + 1) * size + 2) for at in range(4)]
        for upper, lower in combinations(range(4), 2):
            for one, other in product(tables[upper], tables[lower]):
                if one in reach[lower] and other in reach[upper]:
                    swapped = [
                        [{one: other, other: one}.get(each, each) for each in table] for table in tables
                    ]
                    assert repeats(swapped, earlier) >= repeats(tables, earlier)


def test_the_first_game_is_drawn_by_lot_and_the_same_after_a_crash():
    drawn = next_tables(running(12, seats=4), {})
    assert drawn == next_tables(running(12, seats=4), {})
    assert drawn != [{0, 1, 2, 3}, {4, 5, 6, 7}, {8, 9, 10, 11}]


def test_winners_meet_winners_and_latecomers_sit_behind_those_with_no_points():
    tournament = running(6, [0, 1], [2, 3])
    verdicts = dict.fromkeys((0, 1), in_order(None, None))
    assert next_tables(tournament, verdicts) == [{0, 2}, {1, 3}, {4, 5}]


def test_only_those_who_are_in_are_seated_and_the_break_ends():
    tournament = running(4, [0, 1], [2, 3])
    tournament.entrants[0].is_in, tournament.start = False, Scheduled(NOW, NOW, NOW)
    assert next_tables(tournament, {}) == [{1, 2, 3}]
    assert tournament.starts_at is None


def test_the_break_begins_when_the_last_table_is_over():
    tournament, verdicts = running(4, [0, 1], [2, 3]), dict.fromkeys((0, 1), in_order(None, None))
    first, second = tournament.tables_at_play
    flow.count(tournament, first, verdicts, NOW)
    assert (tournament.tables_at_play, tournament.starts_at) == ([second], None)
    flow.count(tournament, second, verdicts, NOW + 5)
    assert (tournament.phase, tournament.starts_at) == ("running", NOW + 25)


@pytest.mark.parametrize(
    ("exit", "is_in", "is_told", "pause"),
    [
        ("left", False, False, 20),
        ("absent", False, True, 60),
        ("excused", False, True, 60),
        ("kicked", True, False, 20),
    ],
)
def test_whoever_did_not_play_is_dropped_and_the_absent_get_a_word_and_a_turns_time(
    exit, is_in, is_told, pause
):
    tournament = running(2, [0, 1])
    flow.count(tournament, *tournament.tables_at_play, {0: in_order(None, exit)}, NOW)
    assert [(each.is_in, each.was_dropped) for each in tournament.entrants] == [
        (True, False),
        (is_in, is_told),
    ]
    assert tournament.starts_at == NOW + pause


@pytest.mark.parametrize(("joined_for", "is_in"), [(1, False), (2, True)])
def test_a_leaver_stays_in_only_by_joining_for_the_next_game(joined_for, is_in):
    tournament = running(2, [0, 1])
    tournament.entrants[1].joined_for = joined_for
    flow.count(tournament, *tournament.tables_at_play, {0: in_order(None, "left")}, NOW)
    assert tournament.entrants[1].is_in == is_in


def test_a_lost_table_is_dealt_again_once_for_those_who_are_still_in():
    tournament = running(3, [0, 1, 2])
    tournament.entrants[1].is_in = False
    flow.count(tournament, *tournament.tables_at_play, {}, NOW)
    [again] = tournament.pairings
    assert (again.entrants, again.is_over, tournament.starts_at) == ([0, 2], False, None)
    assert again.table_id != 0
    flow.count(tournament, again, {}, NOW)
    assert (tournament.tables_at_play, tournament.starts_at) == ([], NOW + 20)


@pytest.mark.parametrize(("first", "phase"), [(None, "finished"), ("absent", "closed")])
def test_the_last_table_ends_the_tournament_with_a_result_only_if_somebody_played(first, phase):
    tournament = running(2, [0, 1], games=1)
    flow.count(tournament, *tournament.tables_at_play, {0: in_order(first, "absent")}, NOW)
    assert (tournament.phase, tournament.ended_at, tournament.starts_at) == (phase, NOW, None)
    assert not any(each.was_dropped for each in tournament.entrants)
