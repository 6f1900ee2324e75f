from collections import Counter
from random import Random

import pytest

from games import engine
from games.aerger.deck import BOTTOM_HALF, CARDS
from games.aerger.game import AERGER
from games.aerger.moving import PASS
from games.aerger.turns import DRAW
from games.chance import RandomChance
from games.engine import BadOptions, Wait
from tests.support.aerger_scenes import HOME, B, Scripted

RUNNER = [5, B, B, B]
BOOTS = "siebenmeilenstiefel"


def started(players, seed=0, **options):
    return engine.start(AERGER, players, options, RandomChance(Random(seed))).state


@pytest.mark.parametrize(
    ("players", "track", "entries", "pawns"),
    [
        (2, 40, [0, 20], 4),
        (3, 40, [0, 10, 20], 4),
        (5, 48, [0, 8, 16, 24, 32], 3),
        (6, 48, [0, 8, 16, 24, 32, 40], 3),
    ],
)
def test_board_one_pawn_starts_on_each_entry_and_nobody_has_cards(players, track, entries, pawns):
    state = started(players)
    assert (state.board.track, state.board.entries) == (track, entries)
    assert state.pawns == [[0] + [B] * (pawns - 1)] * players
    assert state.holders == []


def test_lot_picks_the_first_player_and_play_goes_clockwise():
    assert {started(3, seed).turn for seed in range(20)} == {0, 1, 2}
    game = Scripted(RUNNER, RUNNER, RUNNER)
    assert [game.roll(1).state.turn for _ in range(3)] == [1, 2, 0]


def test_a_turn_is_a_roll_or_one_card_never_both():
    game = Scripted(RUNNER, HOME, hands=[[BOOTS, BOOTS], []], deck=["bombe"]).play(
        BOOTS, pawn=[0, 0], steps=7
    )
    assert game.awaited == [(1, "turn")]


def test_rule_1_the_pips_move_one_pawn_in_full_and_must_be_used():
    game = Scripted([5, 12, B, B], HOME).roll(4)
    assert game.moves() == [{"pawn": [0, 0]}, {"pawn": [0, 1]}]
    assert game.move(1).pawns[0] == [5, 16, B, B]


def test_rule_1_when_nothing_can_move_the_turn_passes():
    game = Scripted([39, 41, 42, 43], HOME).roll(3)
    assert (game.pawns[0], game.awaited) == ([39, 41, 42, 43], [(1, "turn")])


def test_two_pawns_on_one_square_are_one_choice():
    assert Scripted([7, 7, B, B], HOME).roll(2).pawns[0] == [9, 7, B, B]


def test_rule_2_a_six_must_bring_a_pawn_out_and_earns_another_roll():
    assert Scripted(RUNNER, HOME).roll(6, 3).pawns[0] == [5, 3, B, B]


def test_rule_2_even_a_six_that_cannot_be_used_earns_another_roll():
    assert Scripted([38, 41, 42, 43], HOME).roll(6, 1).pawns[0][0] == 39


def test_rule_3_a_pawn_on_its_entry_must_move_while_the_base_has_pawns():
    assert Scripted([9, 0, B, B], HOME).roll(2).pawns[0] == [9, 2, B, B]
    assert len(Scripted([9, 0, 42, 43], HOME).roll(2).moves()) == 2


def test_ruling_rule_2_comes_before_rule_3():
    assert Scripted([0, B, B, B], HOME).roll(6, 2).pawns[0] == [2, 0, B, B]


def test_ruling_the_duty_to_clear_the_entry_does_not_bind_cards():
    game = Scripted([9, 0, B, B], HOME, hands=[[BOOTS], []]).play(BOOTS, pawn=[0, 0], steps=7)
    assert game.pawns[0] == [16, 0, B, B]


def test_rule_4_three_tries_without_a_track_pawn_wherever_the_goal_pawns_stand():
    assert Scripted([40, B, B, B], HOME).roll(1, 2, 6, 5).pawns[0] == [40, 5, B, B]
    assert Scripted(HOME, HOME).roll(5, 4, 3).awaited == [(1, "turn")]


def test_ruling_without_a_six_only_the_last_try_moves_a_goal_pawn():
    assert Scripted([40, B, B, B], HOME).roll(3, 1, 2).pawns[0][0] == 42


def test_rule_5_a_player_may_draw_after_rolling_and_a_draw_passed_up_is_lost():
    assert Scripted(RUNNER, HOME, deck=["bombe"]).roll(1).do(0, DRAW).hands[0] == ["bombe"]
    game = Scripted(RUNNER, HOME, deck=["bombe"]).roll(1).passes(0)
    assert (game.hands[0], game.awaited) == ([], [(1, "turn")])


def test_rule_5_no_draw_at_the_hand_limit():
    assert Scripted(RUNNER, HOME, hands=[["duell"] * 5, []], deck=["bombe"]).roll(1).awaited == [(1, "turn")]


def test_rule_5_rolls_caused_by_cards_earn_no_draw():
    game = Scripted(RUNNER, HOME, hands=[["marathon"], []], deck=["bombe"]).play(
        "marathon", 2, 6, pawn=[0, 0]
    )
    assert game.awaited == [(1, "turn")]


def test_rule_6_a_player_may_join_another_colour():
    assert Scripted([20, B, B, B], [3, B, B, B]).roll(3).move(0, hit=False).pawns == [
        [23, B, B, B],
        [3, B, B, B],
    ]


def test_rule_6_a_hit_sends_every_pawn_there_home_and_spares_those_passed():
    game = (
        Scripted([20, 23, B, B], [13, 12, B, B], [3, B, B, B], HOME, teams="four").roll(3).move(0, hit=True)
    )
    assert game.pawns == [[23, B, B, B], [B, 12, B, B], HOME, HOME]
    assert (game.state.hits[0], game.state.losses) == (2, [1, 1, 1, 0])


def test_rule_6_meeting_only_ones_own_colour_offers_no_hit():
    assert Scripted([20, 23, B, B], HOME).roll(3).moves() == [{"pawn": [0, 0]}, {"pawn": [0, 1]}]


def test_rule_7_pawns_moved_by_cards_may_hit():
    game = Scripted([16, B, B, B], [3, B, B, B], hands=[[BOOTS], []]).play(BOOTS, pawn=[0, 0], steps=7)
    assert game.move(0, hit=True).pawns[1] == HOME


def test_rule_8_goal_pawns_cannot_be_hit_or_taken_out():
    game = Scripted(HOME, [40, B, B, B], hands=[["rueckwaertsgang", "bombe"], []])
    assert game.moves(card="rueckwaertsgang") == []
    assert game.play("bombe", 6, square=19).pawns[1][0] == 40


def test_rule_8_goal_pawns_may_be_jumped():
    assert Scripted([38, 40, 41, B], HOME).roll(4).pawns[0][0] == 42


@pytest.mark.parametrize(("pips", "movers"), [(2, [1]), (3, [0, 1]), (5, [0])])
def test_ruling_a_goal_square_holds_one_pawn_and_pawns_move_up_without_overshooting(pips, movers):
    board = Scripted([38, 40, B, B], HOME).state.board
    assert [way.number for way in board.die_ways(0, pips)] == movers


def test_rule_9_and_its_ruling_a_pawn_moved_back_across_its_entry_may_then_go_into_the_goal():
    game = Scripted([1, B, B, B], RUNNER, hands=[["rueckwaertsgang"], []]).play(
        "rueckwaertsgang", pawn=[0, 0], steps=-4
    )
    assert game.pawns[0][0] == 37
    assert game.roll(1).passes(1).roll(4).pawns[0][0] == 41


def test_rule_10_a_card_that_cannot_be_carried_out_in_full_cannot_be_played():
    game = Scripted(
        [38, 41, 42, 43], HOME, hands=[[BOOTS, "trio", "duell", "tausch", "polonaise", "geburtstag"], []]
    )
    assert game.moves() == [{"roll": True}]


def test_ruling_a_move_whose_length_comes_from_dice_lapses_if_no_pawn_can_make_it():
    game = Scripted([39, 41, 42, 43], HOME).draws("champion", 5, 5, 1, 2)
    assert (game.pawns[0][0], game.awaited) == (39, [(1, "turn")])


def test_rule_11_cards_move_pawns_out_of_the_base_with_the_entry_as_first_step():
    assert Scripted(HOME, HOME, hands=[[BOOTS], []]).play(BOOTS, pawn=[0, 0], steps=7).pawns[0][0] == 6


def test_rule_12_several_players_move_in_turn_order_from_the_cards_player():
    game = Scripted(RUNNER, RUNNER, RUNNER).draws("knobelrunde")
    game.do(2, {"number": 2}).do(1, {"number": 1}).do(0, {"number": 0})
    for seat in range(3):
        assert game.awaited == [(seat, "move")]
        game.move(0, seat=seat)


def test_rule_13_and_its_ruling_a_cards_six_is_spent_on_bringing_a_pawn_out():
    game = Scripted(RUNNER, HOME).draws("champion", 6, 3, 1, 1)
    assert game.pawns[0] == [5, 0, B, B]
    assert game.move(0).pawns[0] == [8, 0, B, B]
    assert game.awaited == [(1, "turn")]


def test_rule_13_with_an_empty_base_the_six_counts_in_the_sum():
    assert Scripted([5, 41, 42, 43], HOME).draws("champion", 6, 3, 1, 1).move(0).pawns[0][0] == 14


def test_rule_14_a_sofort_card_happens_at_once_and_nothing_counters_it():
    game = Scripted(RUNNER, RUNNER, hands=[[], ["denkste", "aetsch"]]).draws("diaet")
    assert (game.state.on_diet, game.hands[0], game.awaited) == ([True, False], [], [(1, "turn")])


def test_rule_15_anytime_cards_in_any_number_on_anyones_turn_and_play_goes_on():
    game = Scripted(RUNNER, HOME, hands=[[], ["denkste", "denkste"]]).six(1, 2).six(1, 4)
    assert (game.pawns[1], game.awaited) == ([2, 4, B, B], [(0, "turn")])


def test_ruling_anytime_cards_wait_while_a_turn_is_under_way():
    assert Scripted([5, 12, B, B], HOME, hands=[[], ["denkste"]]).roll(1).moves(1) == []


def test_ruling_a_six_in_a_counter_window_can_make_the_announced_card_lapse():
    game = Scripted([20, B, B, B], [3, B, B, B], hands=[["tausch"], ["denkste"]]).play(
        "tausch", pawn=[0, 0], other=[1, 0]
    )
    game.six(1).move(1, 1, seat=1, hit=True)
    assert (game.pawns, game.awaited) == ([HOME, [3, 1, B, B]], [(1, "turn")])


def test_rule_16_a_counter_comes_before_any_part_of_the_card_which_still_uses_up_the_turn():
    game = Scripted(RUNNER, RUNNER, hands=[["bombe"], ["denkste"]]).play("bombe", square=25)
    assert game.awaited == [(1, "window")]
    game.counter(1, "denkste")
    assert (game.pawns, game.hands, game.awaited) == ([RUNNER, RUNNER], [[], []], [(1, "turn")])


def test_ruling_a_counter_can_be_countered():
    game = Scripted(RUNNER, RUNNER, hands=[[BOOTS, "denkste"], ["denkste"]]).play(BOOTS, pawn=[0, 0], steps=7)
    assert game.counter(1, "denkste").counter(0, "denkste").pawns[0][0] == 12


def test_the_window_asks_every_opponent_with_any_card_and_closes_once_all_have_passed():
    game = Scripted(*[RUNNER] * 4, hands=[[BOOTS], ["duell"], ["duell"], ["aetsch"]], teams="four")
    asks = AERGER.asks(game.play(BOOTS, pawn=[0, 0], steps=7).state)
    assert [(ask.seat, ask.forced, ask.lapse, ask.wait) for ask in asks] == [
        (s, False, PASS, Wait.WINDOW) for s in (1, 3)
    ]
    assert AERGER.asks(game.passes(3).state)[0].id == asks[0].id
    assert game.pawns[0][0] == 5
    assert game.passes(1).pawns[0][0] == 12


def test_rule_17_nimm_gib_and_gesetz_start_in_the_bottom_half():
    assert all(set(BOTTOM_HALF) <= set(started(4, seed).deck[28:]) for seed in range(50))


def test_rule_17_an_empty_deck_is_replaced_by_the_shuffled_discards():
    game = Scripted(RUNNER, HOME)
    game.state.discards = ["duell", "bombe"]
    game.roll(1).do(0, DRAW, {"deck": ["bombe", "duell"]})
    assert (game.hands[0], game.state.deck, game.state.discards) == (["bombe"], ["duell"], [])


def test_ruling_cards_gained_through_a_card_may_exceed_five_but_not_a_diaet():
    def birthday(on_diet):
        game = Scripted(
            *[RUNNER] * 3, hands=[["geburtstag", *["duell"] * (1 if on_diet else 4)], ["trio"], ["trio"]]
        )
        game.state.on_diet[0] = on_diet
        return game.play("geburtstag").passes(1).passes(2)

    assert len(birthday(False).hands[0]) == 6
    assert birthday(True).do(0, {"discard": "duell"}).hands[0] == ["trio", "trio"]


def test_a_game_that_names_no_deck_has_55_cards_of_20_kinds_and_no_trio_for_five_or_six():
    deck = started(4).deck
    assert (len(deck), len(set(deck)), sum(CARDS[name].source == "house" for name in set(deck))) == (
        55,
        20,
        9,
    )
    assert Counter(started(4).deck) - Counter(started(5).deck) == {"trio": 4}


def test_ending_race_and_the_places_behind_the_winner():
    game = Scripted([39, 41, 42, 43], [30, 30, 30, B], [40, B, B, B], [31, 30, 30, B]).roll(1)
    assert game.places == [1, 4, 2, 3]


def test_ending_timed_most_pawns_in_goal_wins():
    assert Scripted([39, 39, B, B], [40, B, B, B], ending="timed").time_up().places == [2, 1]


def test_ending_timed_a_tie_goes_on_until_one_of_the_tied_brings_a_pawn_in():
    game = Scripted([39, B, B, B], [40, B, B, B], [43, 39, B, B], ending="timed").time_up()
    assert game.roll(1).roll(1, 1, 1).state.winners == []
    assert game.roll(1).state.winners == [2]


def test_ending_deck_comes_after_the_last_card_is_carried_out_and_ties_share():
    game = Scripted([35, B, B, B], [40, B, B, B], ending="deck").draws("champion", 3, 3, 1, 1)
    assert game.move(0).places == [1, 1]


def test_teams_four_and_its_ruling_both_colours_count_together():
    game = Scripted([39, 43, B, B], [41, 42, 43, B], [42, 43, B, B], HOME, teams="four").roll(1).state
    assert AERGER.outcome(game).places == [1, 3, 1, 3]


def test_teams_three_ends_when_a_colour_has_three_and_the_team_with_most_wins():
    game = Scripted([39, 42, 43, B], [42, 43, B, B], HOME, [42, 43, B, B], teams="three").roll(1)
    assert game.places == [3, 1, 3, 1]


def test_teams_of_six_players_sit_opposite():
    assert started(6, teams="four").board.opponents(1) == [2, 3, 5, 0]


def test_cards_off_is_the_plain_dice_game():
    assert started(4, cards="off").deck == []


@pytest.mark.parametrize(
    ("drawing", "routine", "wait"), [("auto", DRAW, Wait.TURN), ("strict", None, Wait.MOMENT)]
)
def test_drawing_is_automatic_or_strict(drawing, routine, wait):
    [ask] = AERGER.asks(Scripted(RUNNER, HOME, deck=["bombe"], drawing=drawing).roll(1).state)
    assert (ask.routine, ask.wait, ask.lapse) == (routine, wait, PASS)


@pytest.mark.parametrize(
    "options", [{"teams": "four"}, {"ending": "deck", "cards": "off"}, {"ending": "race", "minutes": 5}]
)
def test_options_that_do_not_go_together_are_refused(options):
    with pytest.raises(BadOptions):
        started(3, **options)
