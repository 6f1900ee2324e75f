from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games import engine
from games.chance import RandomChance
from games.engine import BadOptions, IllegalMove, Step
from games.nimmt.cards import bullheads, cost
from games.nimmt.game import NIMMT
from games.nimmt.state import VARIANTS
from tests.support.playing import random_game, replayed, through_json


def position(rows, *hands, scores=None, **options):
    state = NIMMT.setup(len(hands), NIMMT.options(options, len(hands)))
    state.rows, state.hands, state.turn = rows, [list(hand) for hand in hands], 11 - len(hands[0])
    state.scores = scores or state.scores
    return Step(state, RandomChance(Random(0)))


def turn(step, *cards):
    for seat, card in enumerate(cards):
        engine.advance(NIMMT, step, seat, {"play": card})
    return step.state


def test_bullheads():
    assert [bullheads(card) for card in (55, 11, 99, 10, 100, 5, 95, 1, 104)] == [7, 5, 5, 3, 3, 2, 2, 1, 1]
    assert cost(range(1, 105)) == 171


def test_each_player_gets_ten_cards_and_four_start_the_rows():
    state = engine.start(NIMMT, 10, {}, RandomChance(Random(1))).state
    assert [len(hand) for hand in state.hands] == [10] * 10
    assert sorted(card for pile in state.hands + state.rows for card in pile) == list(range(1, 105))


def test_a_card_goes_behind_the_closest_lower_card():
    state = turn(position([[8], [31], [47], [92]], [46, 1], [48, 2]), 46, 48)
    assert state.rows == [[8], [31, 46], [47, 48], [92]]


def test_cards_are_placed_from_lowest_to_highest_and_the_sixth_takes_the_row():
    state = turn(position([[8, 9, 10, 11], [31], [47], [92]], [19, 1], [13, 2]), 19, 13)
    assert state.rows[0] == [19]
    assert (state.taken[0], state.scores) == ([8, 9, 10, 11, 13], [11, 0])


def test_a_pick_can_be_changed_until_the_last_is_in():
    step = position([[8], [31], [47], [92]], [9, 32], [48, 93])
    first_id = NIMMT.asks(step.state)[0].id
    turn(step, 9)
    assert {ask.id for ask in NIMMT.asks(step.state)} == {first_id}
    assert step.events == []
    assert turn(step, 32, 48).hands == [[9], [93]]


def test_placing_waits_while_the_owner_of_a_low_card_chooses_any_row():
    step = position([[8], [31], [47, 55], [92]], [56, 1], [4, 2])
    turn(step, 56, 4)
    [ask] = NIMMT.asks(step.state)
    assert (ask.seat, len(ask.moves)) == (1, 4)
    assert NIMMT.view(step.state, 1).unplaced == ((4, 1), (56, 0))
    engine.advance(NIMMT, step, 1, {"take": 2})
    assert (step.state.rows, step.state.scores) == ([[8], [31, 56], [4], [92]], [0, 8])


def test_the_game_never_ends_in_mid_round():
    state = turn(position([[8, 9, 10, 11, 12], [31], [47], [92]], [13, 94], [32, 93], scores=[65, 0]), 13, 32)
    assert state.scores[0] > 66
    assert NIMMT.outcome(state) is None


@pytest.mark.parametrize(("score", "over"), [(65, False), (66, True)])
def test_the_game_ends_after_a_round_in_which_somebody_reaches_the_target(score, over):
    assert turn(position([[8], [31], [47], [92]], [9], [32], scores=[score, 0]), 9, 32).over is over


def test_fewest_bullheads_wins_and_ties_share_the_place():
    state = turn(position([[8], [31], [47], [92]], [9], [32], [48], scores=[70, 20, 20]), 9, 32, 48)
    assert NIMMT.outcome(state).places == [3, 1, 1]


def test_a_fixed_number_of_rounds_ignores_the_score():
    *_, last = random_game(NIMMT, 4, {"rounds": 9}, 1)
    assert len(last.state.rounds) == 9
    assert max(map(sum, zip(*last.state.rounds[:-1], strict=True))) >= 66


@pytest.mark.parametrize(
    "move", [{"play": 48}, {"play": 9.0}, {"play": True}, {"take": 0}, {"play": 9, "x": 1}, {}]
)
def test_an_illegal_move_changes_nothing(move):
    step = position([[8], [31], [47], [92]], [1, 9], [48, 93])
    before = engine.clone(step.state)
    with pytest.raises(IllegalMove):
        engine.advance(NIMMT, step, 0, move)
    assert (step.state, step.entries) == (before, [])


@pytest.mark.parametrize(
    "options", [{"target": 0}, {"rounds": True}, {"variant": "x"}, {"target": 9, "rounds": 1}]
)
def test_impossible_options_are_refused(options):
    with pytest.raises(BadOptions):
        NIMMT.options(options, 2)


def test_tactics_uses_only_ten_cards_a_player_and_four():
    state = engine.start(NIMMT, 3, {"variant": "tactics"}, RandomChance(Random(1))).state
    assert sorted(card for pile in state.hands + state.rows for card in pile) == list(range(1, 35))


def test_logic_drafts_in_turn_and_the_first_pick_moves_on_each_round():
    steps = list(random_game(NIMMT, 3, {"variant": "logic", "rounds": 2}, 1))
    drafts = [entry for step in steps for entry in step.entries if "draft" in entry]
    assert [entry["seat"] for entry in drafts] == [0, 1, 2] * 10 + [1, 2, 0] * 10
    left_over = sorted(set(range(1, 35)) - {entry["draft"] for entry in drafts[:30]})
    assert steps[30].state.rows == [[card] for card in left_over]


def test_professional_puts_a_card_on_the_nearest_end():
    state = turn(position([[8], [31], [47], [92]], [29, 1], [3, 2], variant="professional"), 29, 3)
    assert state.rows == [[3, 8], [29, 31], [47], [92]]


def test_professional_prefers_the_right_end_on_equal_differences():
    state = turn(position([[8], [31], [47], [92]], [39, 1], [93, 2], variant="professional"), 39, 93)
    assert state.rows[1] == [31, 39]


def test_professional_sixth_card_on_the_left_takes_the_row():
    state = turn(
        position([[8], [31, 32, 34, 36, 37], [47], [92]], [29, 1], [93, 2], variant="professional"), 29, 93
    )
    assert (state.rows[1], state.scores) == ([29], [5, 0])


def test_professional_card_that_fits_no_end_chooses_a_row_even_after_others_were_placed():
    step = position([[8, 90], [9, 91], [12, 92], [13, 93]], [7, 1], [50, 2], variant="professional")
    turn(step, 7, 50)
    assert step.state.rows[0] == [7, 8, 90]
    assert [(ask.seat, ask.kind) for ask in NIMMT.asks(step.state)] == [(1, "take")]


WITH_RIVALS = [name for name, variant in VARIANTS.items() if not variant.has_buffalo]
games = st.tuples(st.integers(2, 10), st.sampled_from(WITH_RIVALS), st.integers(0, 10**6))


@given(games)
def test_random_games_keep_every_card_add_up_survive_json_and_replay(game):
    players, variant, seed = game
    options, log, in_play = {"variant": variant, "target": 30}, [], {}
    for step in random_game(NIMMT, players, options, seed):
        state = step.state
        log += step.entries
        piles = [*state.hands, *state.rows, *state.taken, state.pool, [card for card, _ in state.unplaced]]
        cards = sorted(card for pile in piles for card in pile)
        assert len(cards) == len(set(cards)) == 10 * players + 4
        assert in_play.setdefault(len(state.rounds) - state.over, cards) == cards
        earlier = state.rounds[:-1] if state.over else state.rounds
        assert state.scores == [
            sum(r[seat] for r in earlier) + cost(state.taken[seat]) for seat in range(players)
        ]
        assert all(1 <= len(row) <= state.row_rule.limit(at) <= 5 for at, row in enumerate(state.rows))
        assert variant in ("mountain", "flip") or all(row == sorted(row) for row in state.rows)
        assert through_json(NIMMT, state) == state
    assert state.over
    assert replayed(NIMMT, players, options, log) == state


@given(st.integers(2, 9), st.integers(0, 10**6))
def test_a_view_is_the_same_whatever_the_others_hold_or_picked(players, seed):
    for step in random_game(NIMMT, players, {"rounds": 1}, seed):
        other = engine.clone(step.state)
        for seat in range(1, players):
            other.hands[seat] = [-card for card in other.hands[seat]]
            other.picks[seat] = other.picks[seat] and -1
        for viewer in (0, None):
            assert NIMMT.view(other, viewer) == NIMMT.view(step.state, viewer)
