from random import Random

import pytest

from games import engine, records
from games.chance import RandomChance
from games.engine import LEVELS, IllegalMove
from games.nimmt import review
from games.nimmt.cards import cost
from games.nimmt.fan_cards.flip import swapped, worth_flipping
from games.nimmt.game import NIMMT
from tests.games.nimmt.test_rules import position, turn
from tests.support.playing import random_game, replayed, through_json

FAN_CARDS = ["even-odd", "mountain", "cow", "flip"]


def dealt(variant, rows, *cards, marks=None):
    """Each seat holds its card, and a spare one from 104 down."""
    step = position(rows, *([card, 104 - seat] for seat, card in enumerate(cards)), variant=variant)
    step.state.row_rule.lay_out()
    step.state.marks = marks or step.state.marks
    return step


def after(variant, rows, *cards, marks=None):
    return turn(dealt(variant, rows, *cards, marks=marks), *cards)


def move(step, seat, **entry):
    engine.advance(NIMMT, step, seat, entry)
    return step.state


def test_even_odd_the_marker_is_dealt_to_the_row_that_ends_lowest():
    assert dealt("even-odd", [[40], [12], [60], [80]], 1, 2).state.row_rule.marked_row == 1


@pytest.mark.parametrize(("last", "fitting", "other"), [(12, 14, 15), (13, 15, 16)])
def test_even_odd_the_marked_row_takes_only_cards_like_its_last(last, fitting, other):
    state = after("even-odd", [[last], [40], [60], [80]], fitting, other)
    assert (state.rows[0], state.unplaced) == ([last, fitting], [[other, 1]])


def test_even_odd_another_card_passes_the_marked_row_by():
    state = after("even-odd", [[12, 50], [40], [60], [80]], 51, 81, marks=[0])
    assert state.rows[:2] == [[12, 50], [40, 51]]


@pytest.mark.parametrize("row", range(4))
def test_even_odd_a_card_that_fits_no_row_may_take_any_of_the_four(row):
    step = dealt("even-odd", [[12], [40], [60], [80]], 13, 90)
    turn(step, 13, 90)
    assert move(step, 0, take=row).rows[row][0] == 13


def test_even_odd_the_marker_stays_until_a_row_is_taken():
    assert after("even-odd", [[12], [21], [60], [80]], 20, 22).marks == [0]
    assert after("even-odd", [[12, 50], [21], [60], [80]], 61, 81, marks=[0]).marks == [0]


def test_even_odd_the_marker_is_laid_anew_after_a_row_is_taken():
    state = after("even-odd", [[12, 50], [21], [60, 61, 62, 63, 64], [80]], 65, 81, marks=[0])
    assert state.marks == [1]


def test_mountain_starts_at_row_four_which_takes_only_lower_cards():
    state = after("mountain", [[10], [20], [30], [80]], 79, 81)
    assert state.rows[2:] == [[30, 81], [80, 79]]


@pytest.mark.parametrize(("card", "row"), [(54, 2), (56, 3)])
def test_mountain_the_smallest_difference_decides(card, row):
    assert card in after("mountain", [[10], [20], [30], [80]], card, 99).rows[row]


def test_mountain_wins_a_tie():
    assert after("mountain", [[10], [20], [30], [80]], 55, 99).rows[3] == [80, 55]


def test_mountain_a_sixth_card_takes_its_row_too():
    assert after("mountain", [[10], [20], [30], [84, 83, 82, 81, 79]], 78, 99).scores == [5, 0]


def test_mountain_moves_to_and_fro_with_each_row_taken():
    row_rule, rows = dealt("mountain", [[10], [20], [30], [80]], 1, 2).state.row_rule, []
    for card in range(40, 48):
        rows.append(row_rule.marked_row + 1)
        row_rule.take(card, 0)
    assert rows == [4, 3, 2, 1, 2, 3, 4, 3]


def test_mountain_goes_back_to_row_four_for_a_new_round():
    step = position([[10], [20], [30], [80]], [81], [82], variant="mountain")
    step.state.marks = [2]
    assert turn(step, 81, 82).row_rule.marked_row == 3


def test_cow_starts_in_the_row_with_the_lowest_card():
    assert dealt("cow", [[40], [60], [12], [80]], 1, 2).state.row_rule.marked_row == 2


def test_cow_fills_a_place_so_a_fifth_card_takes_her_row_and_she_costs_nothing():
    state = after("cow", [[1, 2, 3, 4], [40], [60], [80]], 6, 81)
    assert (state.rows[0], state.scores, state.marks) == ([6], [4, 0], [1])


def test_cow_jumps_to_the_lowest_of_the_other_rows_when_a_card_joins_hers():
    assert after("cow", [[1], [60], [40], [80]], 6, 81).marks == [2]


def test_cow_stays_when_another_row_is_joined_or_taken():
    assert after("cow", [[1], [40, 41, 42, 43, 44], [60], [80]], 45, 81).marks == [0]


def test_cow_jumps_when_her_row_is_chosen():
    step = dealt("cow", [[10], [40], [60], [80]], 6, 81)
    turn(step, 6, 81)
    assert move(step, 0, take=0).marks == [1]


def test_cow_in_a_full_row_costs_the_same_player_all_but_its_last_and_jumps_again():
    state = after("cow", [[1, 50], [21, 23, 24, 26, 27], [31, 32, 34, 36, 37], [80]], 81, 51, marks=[0])
    assert state.rows[:3] == [[1, 50, 51], [27], [37]]
    assert (state.scores, state.marks) == ([0, 8], [1])


def test_flip_swaps_the_two_digits():
    assert [swapped(card) for card in (27, 9, 90, 10, 33)] == [72, 90, 9, 1, 33]


def test_flip_the_swapped_number_decides_turn_and_row():
    step = dealt("flip", [[10], [20], [60], [80]], 27, 65)
    move(step, 0, play=27, flip=True)
    assert move(step, 1, play=65).rows[2] == [60, 65, 27]


def test_flip_goes_first_among_equal_numbers_and_then_counts_as_printed():
    step = dealt("flip", [[10], [40], [60], [80]], 19, 91)
    move(step, 0, play=19)
    assert move(step, 1, play=91, flip=True).rows[0] == [10, 91]
    assert step.state.unplaced == [[19, 0]]


def test_flip_does_not_fit_behind_its_equal():
    step = dealt("flip", [[10], [40], [72], [80]], 27, 90)
    move(step, 0, play=27, flip=True)
    assert move(step, 1, play=90).rows[1] == [40, 27]


def test_flip_is_once_a_round_for_each_player():
    step = position([[10], [20], [60], [80]], [27, 28], [65, 68], variant="flip")
    move(step, 0, play=27, flip=True)
    move(step, 1, play=65)
    with pytest.raises(IllegalMove, match="in this round already"):
        move(step, 0, play=28, flip=True)
    assert [ask.forced for ask in NIMMT.asks(step.state)] == [True, False]
    move(step, 0, play=28)
    state = move(step, 1, play=68, flip=True)
    assert all(NIMMT.view(state, seat).may_flip(seat) for seat in (0, 1))


@pytest.mark.parametrize(
    ("variant", "card", "flip", "why"),
    [
        ("flip", 104, True, "below 100"),
        ("flip", 27, 1, "must be true"),
        ("cow", 27, True, "only the variant"),
    ],
)
def test_flip_is_only_for_a_card_below_100_in_its_own_variant(variant, card, flip, why):
    with pytest.raises(IllegalMove, match=why):
        move(dealt(variant, [[10], [20], [60], [80]], 27, 65), 0, play=card, flip=flip)


def test_flip_is_secret_and_not_spent_until_the_reveal():
    step = dealt("flip", [[10], [20], [60], [80]], 27, 65)
    before = NIMMT.view(step.state, 1)
    assert NIMMT.view(move(step, 0, play=27, flip=True), 1) == before
    state = turn(step, 27, 65)
    assert (state.rows[1], state.flips) == ([20, 27], [])


@pytest.mark.parametrize("variant", FAN_CARDS)
@pytest.mark.parametrize("players", [2, 5, 10])
def test_every_card_is_counted_through_json_and_replay(variant, players):
    options, log = {"variant": variant, "rounds": 2}, []
    for step in random_game(NIMMT, players, options, seed=players):
        state = through_json(NIMMT, step.state)
        log += step.entries
        piles = [*state.hands, *state.rows, *state.taken, [card for card, _ in state.unplaced]]
        assert sum(map(len, piles)) == len(set().union(*piles)) == 10 * players + 4
        assert state == step.state
    assert state.rounds[-1] == list(map(cost, state.taken))
    assert state.scores == list(map(sum, zip(*state.rounds, strict=True)))
    assert replayed(NIMMT, players, options, log) == state
    record = records.Record(NIMMT, options, ["P"] * players, log)
    assert (review.accuracy(record, 0), review.mistakes(record, 0)) == (None, [])


@pytest.mark.parametrize("variant", FAN_CARDS)
@pytest.mark.parametrize("effort", [0, 0.2])
def test_computers_of_every_level_play_a_round(variant, effort):
    rng = Random(1)
    step = engine.start(NIMMT, 3, {"variant": variant, "rounds": 1}, RandomChance(rng))
    while asks := NIMMT.asks(step.state):
        for ask in asks:
            view = NIMMT.view(step.state, ask.seat)
            engine.advance(NIMMT, step, ask.seat, NIMMT.choose(view, ask, LEVELS[ask.seat], rng, effort))
    assert step.state.over


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("variant", "rows", "hand", "best"),
    [
        ("even-odd", [[10, 20, 22], [33, 40], [55], [60, 66]], [23, 24], {"play": 24}),
        ("mountain", [[10], [20], [30, 33, 44, 50, 55], [80]], [56, 79], {"play": 79}),
        ("cow", [[2], [11, 22, 33, 44, 55], [60], [80]], [3, 81], {"play": 81}),
        ("flip", [[10, 11], [22, 33], [40, 44], [55, 88]], [9], {"play": 9, "flip": True}),
    ],
)
def test_computers_mind_the_fan_card(level, variant, rows, hand, best):
    state = position(rows, hand, [103, 104][: len(hand)], variant=variant).state
    state.row_rule.lay_out()
    assert NIMMT.choose(NIMMT.view(state, 0), NIMMT.asks(state)[0], level, Random(0), 1) == best


@pytest.mark.parametrize(
    ("variant", "rows", "card", "reason"),
    [
        ("even-odd", [[12], [40], [60], [80]], 15, "only-even"),
        ("even-odd", [[13], [40], [60], [80]], 16, "only-odd"),
        ("even-odd", [[12], [40], [60], [80]], 14, None),
        ("even-odd", [[12], [40], [60], [80]], 41, None),
        ("mountain", [[10], [20], [30], [80]], 79, "downwards"),
        ("mountain", [[10], [20], [30], [80]], 81, "downwards"),
        ("mountain", [[10], [20], [30], [80]], 21, None),
        ("cow", [[1, 2, 3, 4], [20], [30], [80]], 5, "cow"),
        ("cow", [[1, 2, 3], [20], [30], [80]], 5, None),
        ("cow", [[1], [20, 21, 22, 23, 24], [30], [80]], 25, None),
    ],
)
def test_the_marker_is_given_as_the_reason_only_where_it_changes_what_a_card_does(
    variant, rows, card, reason
):
    assert dealt(variant, rows, card, 90).state.row_rule.reason(card) == reason


def test_mountain_moves_up_and_back_down_to_the_row_that_was_announced():
    row_rule, visited = dealt("mountain", [[10], [20], [30], [80]], 1, 2).state.row_rule, []
    for _ in range(7):
        announced = row_rule.next_row
        assert [each.row for each in row_rule.after(0, was_taken=True)] == [announced]
        visited.append(announced)
    assert visited == [2, 1, 0, 1, 2, 3, 2]


def test_flip_is_suggested_only_for_cards_that_it_changes():
    assert worth_flipping([4, 33, 75, 100, 104]) == [4, 75]
