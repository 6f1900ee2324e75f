"""The cards known from reviews. Two players enter at squares 0 and 20, three at 0, 10 and 20."""

from random import Random

import pytest

from games import engine
from games.aerger.events import since_last_act
from games.aerger.game import AERGER
from games.aerger.lasting import wear_off
from games.aerger.moving import PASS
from games.aerger.reasons import facts_about
from games.aerger.turns import why_unplayable
from games.engine import Wait
from tests.support.aerger_scenes import HOME, B, Scripted

RUNNER = [5, B, B, B]
AHEAD = [25, 26, B, B]
LINE = "polonaise-printed"
KARATE = {"card": "karate", "pawn": [0, 0]}


def why_not(game, seat, card):
    return why_unplayable(AERGER.view(game.state, seat), engine.ask_for(seat, AERGER.asks(game.state)), card)


def hypnotised(*dice, own=RUNNER, **more):
    game = Scripted(own, RUNNER, hands=[["hypnose"], []], **more)
    return game.play("hypnose", *dice, opponent=1)


def test_hypnose_an_opponent_rolls_for_you_for_two_turns():
    game = hypnotised(2).roll(1).passes(0, 3)
    assert (game.pawns, game.state.trances) == ([[11, B, B, B], RUNNER], [])
    assert game.roll(1).passes(0).roll(4).pawns == [[12, B, B, B], [9, B, B, B]]


def test_hypnose_you_choose_the_pawn():
    game = hypnotised(2, own=[5, 9, B, B])
    assert game.awaited == [(0, "move")]
    assert game.move(1).pawns[0] == [5, 11, B, B]


def test_hypnose_the_pips_are_used_as_if_you_had_rolled_with_three_tries_and_the_extra_roll():
    game = hypnotised(1, 2, 6, 3, own=HOME)
    assert game.pawns == [[3, B, B, B], RUNNER]
    assert {event["seat"] for event in game.step.events if event["type"] == "rolled"} == {1}


def test_hypnose_nobody_draws():
    game = hypnotised(2, deck=["trio"])
    assert (game.awaited, game.state.deck) == ([(0, "turn")], ["trio"])


def test_hypnose_its_victim_plays_no_card_not_even_an_anytime_card():
    game = Scripted(RUNNER, RUNNER, hands=[["hypnose", "trio"], ["denkste", "bombe"]])
    game.play("hypnose", opponent=1).passes(1, 2)
    assert (game.moves(1), why_not(game, 1, "denkste")) == ([], "hypnotised")
    assert game.play("trio", 1, pawns=[0, 1, 2]).move(0).hands[1] == ["denkste", "bombe"]
    assert game.moves(1) == [{"card": "denkste", "as": "six"}]


def test_hypnose_names_an_opponent_who_is_awake():
    game = Scripted(*[RUNNER] * 4, hands=[["hypnose"], [], [], []], teams="four")
    game.state.trances = [{"seat": 1, "master": 2, "turns": 1}]
    assert game.moves(0, "hypnose") == [{"card": "hypnose", "opponent": 3}]


def test_hypnose_concerns_its_victim_so_only_they_can_answer_with_aetsch():
    game = Scripted(*[RUNNER] * 3, hands=[["hypnose"], ["aetsch"], ["aetsch"]]).play("hypnose", opponent=2)
    assert [len(game.moves(seat, "aetsch")) for seat in (1, 2)] == [0, 1]


def test_hypnose_a_turn_under_the_gesetz_is_sat_out_and_counts():
    game = Scripted(RUNNER, RUNNER, hands=[["hypnose"], []])
    game.state.bound[1] = True
    assert game.play("hypnose", opponent=1).state.trances == [{"seat": 1, "master": 0, "turns": 1}]
    assert game.pawns == [RUNNER, RUNNER]


def test_hypnose_wears_off_for_each_victim_by_their_own_turns():
    game = Scripted(*[RUNNER] * 3)
    game.state.trances = [{"seat": 2, "master": 0, "turns": 2}, {"seat": 1, "master": 0, "turns": 1}]
    wear_off(game.step, 1)
    assert game.state.trances == [{"seat": 2, "master": 0, "turns": 2}]
    assert game.step.events[-1] == {"type": "woke", "seat": 1}


def test_hypnose_its_victim_is_told_all_since_their_last_own_turn():
    events = hypnotised(2).roll(1).passes(0, 3).step.events
    assert since_last_act(events, 1) == events


def test_polonaise_all_other_track_pawns_line_up_in_their_order_round_the_ring():
    game = Scripted([5, 2, 41, B], [10, 39, B, B], hands=[[LINE], []]).play(LINE, pawn=[0, 0])
    assert game.pawns == [[5, 8, 41, B], [27, 26, B, B]]
    assert game.state.losses == [0, 0]


def test_polonaise_reports_its_line_and_leaves_no_trail_of_an_earlier_move():
    game = Scripted([5, 2, B, B], [39, B, B, B], hands=[[LINE], []])
    game.state.last_move = [1, 0, 38, 39]
    line = {"type": "lined_up", "seat": 0, "pawn": [0, 0], "pawns": [[1, 0], [0, 1]], "square": 6}
    assert line in game.play(LINE, pawn=[0, 0]).step.events and game.state.last_move is None


def test_polonaise_one_pawn_a_square_and_none_enters_a_goal():
    game = Scripted([39, 39, B, B], [19, 19, B, B], hands=[[LINE], []]).play(LINE, pawn=[0, 0])
    assert game.pawns == [[39, 0, B, B], [21, 22, B, B]]


@pytest.mark.parametrize("pawns", [(HOME, RUNNER), (RUNNER, HOME), (RUNNER, [26, B, B, B])])
def test_polonaise_needs_a_track_pawn_of_yours_and_somebody_to_move(pawns):
    assert Scripted(*pawns, hands=[[LINE], []]).moves(0, LINE) == []


def with_bonus(own=RUNNER, other=AHEAD):
    return Scripted(own, other, hands=[["schneckenbonus"], []]).play("schneckenbonus")


@pytest.mark.parametrize(("pips", "place"), [(4, 5), (5, 10)])
def test_schneckenbonus_you_also_move_an_opponents_5_unasked_if_there_is_no_choice(pips, place):
    game = with_bonus().roll(pips).move(1, seat=1)
    assert (game.pawns[0][0], game.awaited) == (place, [(1, "draw")])


def test_schneckenbonus_a_6_brings_a_pawn_out_and_earns_no_extra_roll():
    assert with_bonus().roll(6, 1).pawns == [[5, 0, B, B], [25, 26, 1, B]]


def test_schneckenbonus_where_there_is_a_choice_you_are_asked_and_may_decline():
    game = with_bonus([1, 2, B, B]).roll(5).move(1, seat=1)
    assert game.moves(0) == [{"pawn": [0, 0]}, {"pawn": [0, 1]}, PASS]
    assert [(ask.lapse, ask.wait) for ask in AERGER.asks(game.state)] == [(PASS, Wait.WINDOW)]


def test_schneckenbonus_may_be_ignored_but_a_move_in_your_own_turn_may_not():
    game = with_bonus([1, 2, B, B]).roll(5).move(1, seat=1).passes(0).passes(1).roll(1)
    assert [(ask.seat, ask.lapse, ask.wait) for ask in AERGER.asks(game.state)] == [(0, None, Wait.TURN)]


def test_schneckenbonus_is_the_only_move_out_of_turn_that_may_be_ignored():
    [ask] = AERGER.asks(Scripted(RUNNER, AHEAD).draws("champion", 1, 1, 2, 2).state)
    assert (ask.seat, PASS in ask.moves, ask.lapse, ask.wait) == (1, True, None, Wait.TURN)


def test_schneckenbonus_is_told_when_it_moves_a_pawn_and_not_when_none_can_move():
    for own, told in ((RUNNER, [{"type": "bonus", "seat": 0, "pips": 5}]), (HOME, [])):
        events = with_bonus(own).roll(5).move(1, seat=1).step.events
        assert [event for event in events if event["type"] == "bonus"] == told


def test_schneckenbonus_counts_a_5_among_three_tries():
    assert with_bonus(other=[43, B, B, B]).roll(5, 1, 2).pawns[0] == [10, B, B, B]


def test_schneckenbonus_takes_no_dice_of_a_card_of_your_own_or_of_a_hypnose():
    game = with_bonus()
    game.hands[1] = ["marathon"]
    assert game.play("marathon", 5, 6, seat=1, pawn=[1, 1]).roll(5).pawns[0] == [10, B, B, B]
    game = Scripted([30, B, B, B], RUNNER, hands=[["hypnose"], []])
    game.state.snails = [1]
    assert game.play("hypnose", 5, opponent=1).pawns[1] == RUNNER


@pytest.mark.parametrize(
    ("own", "other", "may"),
    [
        (RUNNER, AHEAD, True),
        (RUNNER, RUNNER, True),
        (AHEAD, RUNNER, False),
        ([39, 39, B, B], [40, B, B, B], True),
    ],
)
def test_schneckenbonus_only_the_last_can_play_it(own, other, may):
    assert bool(Scripted(own, other, hands=[["schneckenbonus"], []]).moves(0, "schneckenbonus")) == may


def test_schneckenbonus_cannot_be_had_twice():
    game = Scripted(RUNNER, AHEAD, hands=[["schneckenbonus"], []])
    game.state.snails = [0]
    assert game.moves(0, "schneckenbonus") == []


def test_schneckenbonus_ends_for_good_once_you_are_last_no_longer():
    game = with_bonus(other=RUNNER).roll(1).passes(1).roll(2)
    assert game.state.snails == [] and {"type": "bonus_over", "seat": 0} in game.step.events
    assert game.passes(0).roll(5).pawns[0] == [7, B, B, B]


def test_schneckenbonus_is_not_paid_for_the_roll_that_ends_it():
    game = Scripted([12, B, B, B], [7, B, B, B], [2, B, B, B])
    game.state.snails = [2]
    assert game.roll(5).move(0, hit=True).pawns == [[17, B, B, B], HOME, [2, B, B, B]]


def test_schneckenbonus_outlasts_a_hit_that_a_karate_turns_round():
    game = Scripted([30, B, B, B], [35, B, B, B], [13, 17, B, B], hands=[[], [], ["karate"]])
    game.state.snails = [0]
    game.roll(3).move(0, hit=True).do(2, KARATE)
    assert (game.pawns[0], game.state.snails) == (HOME, [0])


def struck(hands=([], ["karate"], []), **more):
    """Seat 0 hits square 15, where pawns of both others stand."""
    return Scripted([12, B, B, B], RUNNER, [35, B, B, B], hands=hands, **more).roll(3).move(0, hit=True)


def test_karate_the_attacker_goes_to_base_instead_and_all_on_the_square_stay():
    game = struck().do(1, KARATE)
    assert game.pawns == [HOME, RUNNER, [35, B, B, B]]
    assert (game.state.hits, game.state.losses, game.awaited) == ([0, 1, 0], [1, 0, 0], [(0, "draw")])
    assert game.state.last_move is None


def test_karate_may_be_kept_and_then_the_hit_happens():
    game = struck().passes(1)
    assert (game.pawns, game.hands[1]) == ([[15, B, B, B], HOME, HOME], ["karate"])


def test_karate_can_be_countered_and_a_denkste_is_no_6_meanwhile():
    game = struck([["denkste"], ["karate"], []]).do(1, KARATE)
    assert game.moves(0) == [PASS, {"card": "denkste", "as": "counter"}]
    assert game.counter(0, "denkste").pawns == [[15, B, B, B], HOME, HOME]


def test_karate_concerns_the_attacker_so_only_they_can_answer_with_aetsch():
    game = Scripted([B, B, 12, B], RUNNER, RUNNER, hands=[["aetsch"], ["karate"], ["aetsch"]])
    game.roll(3).move(2, hit=True).play("karate", seat=1, pawn=[0, 2])
    assert [len(game.moves(seat, "aetsch")) for seat in (0, 2)] == [1, 0]


@pytest.mark.parametrize("counters", ["ready", "secret"])
def test_karate_is_not_given_away_by_who_is_asked(counters):
    [ask] = AERGER.asks(struck([[], ["trio"], []], deck=["karate"], counters=counters).state)
    assert (ask.seat, ask.is_idle, ask.may_skip) == (1, True, False)


def test_karate_is_asked_for_wherever_in_the_game_the_card_lies():
    game = Scripted([22, B, B, B], RUNNER, hands=[[], ["trio"]], counters="secret")
    game.state.discards = ["karate"]
    assert game.roll(3).move(0, hit=True).awaited == [(1, "strike")]


def test_karate_is_not_asked_for_in_a_game_without_it():
    assert struck([[], ["trio"], []]).awaited == [(1, "turn")]


@pytest.mark.parametrize(
    ("card", "target", "dice"),
    [("bombe", {"square": 25}, [1]), ("duell", {"pawn": [0, 0], "other": [1, 0]}, [6, 1])],
)
def test_karate_does_not_answer_a_bombe_or_a_duell(card, target, dice):
    game = Scripted(RUNNER, RUNNER, hands=[[card], ["karate"]]).play(card, **target).passes(1, *dice)
    assert (game.pawns[1], game.moves(1, "karate"), why_not(game, 1, "karate")) == (HOME, [], "karate")


def test_karate_is_not_for_whoever_chose_the_hit():
    game = Scripted(RUNNER, [29, B, B, B], hands=[["rueckwaertsgang", "karate"], []])
    assert game.play("rueckwaertsgang", pawn=[1, 0], steps=-4).move(0, owner=1, hit=True).pawns[0] == HOME


def test_karate_is_not_for_the_owner_of_the_attacking_pawn():
    hands = [["rueckwaertsgang"], ["karate"], ["karate"]]
    game = Scripted(HOME, [19, 15, B, B], RUNNER, hands=hands).play("rueckwaertsgang", pawn=[1, 0], steps=-4)
    assert game.passes(1).passes(2).move(0, owner=1, hit=True).awaited == [(2, "strike")]


def test_karate_answers_a_geisterfahrer():
    game = Scripted([27, 26, B, B], RUNNER, hands=[["geisterfahrer"], ["karate"]])
    game.play("geisterfahrer", pawn=[0, 0]).passes(1, 4)
    assert game.do(1, KARATE).pawns == [[B, 26, B, B], RUNNER]


def driven(pips, own, other=HOME, **more):
    return Scripted(own, other, hands=[["geisterfahrer"], []], **more).play(
        "geisterfahrer", pips, pawn=[0, 0]
    )


def test_geisterfahrer_clears_what_it_passes_and_lands_on_your_own_pawns_too():
    assert driven(4, [28, 26, 28, B], [4, 7, 3, 9]).pawns == [[24, B, 28, B], [B, B, 3, 9]]


@pytest.mark.parametrize(("shortcut", "place"), [("on", 38), ("off", 1)])
def test_geisterfahrer_crosses_its_entry_only_with_the_shortcut(shortcut, place):
    game = driven(3, [1, 40, B, B], shortcut=shortcut)
    assert game.pawns[0] == [place, 40, B, B]
    assert ({"type": "stuck", "seat": 0} in game.step.events) == (place == 1)


def test_geisterfahrer_a_6_brings_a_pawn_out_if_one_waits_and_earns_no_extra_roll():
    assert driven(6, [9, B, B, B]).pawns[0] == [9, 0, B, B]
    assert driven(6, [9, 41, 42, 43]).pawns[0] == [3, 41, 42, 43]


def test_geisterfahrer_a_6_looks_at_its_players_base_whichever_pawn_is_named():
    game = Scripted([41, 9, 42, 43], HOME, hands=[["geisterfahrer"], []])
    assert game.play("geisterfahrer", 6, pawn=[0, 1]).pawns == [[41, 3, 42, 43], HOME]


def test_geisterfahrer_needs_a_track_pawn():
    assert Scripted([40, B, B, B], RUNNER, hands=[["geisterfahrer"], []]).moves(0, "geisterfahrer") == []


@pytest.mark.parametrize(
    ("others", "square", "may"),
    [
        ([41, 42, 43], 14, False),
        ([41, 42, 43], 13, True),
        ([41, 42, 43], 0, True),
        # With a pawn in the base, a 6 lands on the entry instead.
        ([B, B, B], 15, False),
        ([B, B, B], 14, True),
        ([B, B, B], 0, False),
    ],
)
def test_geisterfahrer_concerns_those_whom_it_could_reach(others, square, may):
    third = [(square - 20) % 40, B, B, B]
    game = Scripted([20, *others], [9, B, B, B], third, hands=[["geisterfahrer"], ["aetsch"], []])
    assert bool(game.play("geisterfahrer", pawn=[0, 0]).moves(1, "aetsch")) == may


def chosen(game, level, seat=0):
    ask = engine.ask_for(seat, AERGER.asks(game.state))
    return AERGER.choose(AERGER.view(game.state, seat), ask, level, Random(0), 1)


@pytest.mark.parametrize("level", ["normal", "expert"])
@pytest.mark.parametrize(
    ("card", "own", "other"),
    [
        ("hypnose", RUNNER, AHEAD),
        (LINE, [22, B, B, B], [37, 38, B, B]),
        ("schneckenbonus", RUNNER, [30, 35, B, B]),
        ("geisterfahrer", [17, B, B, B], [35, 36, B, B]),
    ],
)
def test_a_computer_plays_each_card_where_it_pays(level, card, own, other):
    assert chosen(Scripted(own, other, hands=[[card], []]), level).get("card") == card


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_computer_defends_with_karate_counters_it_and_does_not_drive_over_itself(level):
    game = Scripted([22, B, B, B], RUNNER, hands=[["aetsch"], ["karate"]]).roll(3).move(0, hit=True)
    assert chosen(game, level, 1) == KARATE
    assert chosen(game.do(1, KARATE), level) == {"card": "aetsch", "as": "counter"}
    assert "roll" in chosen(Scripted([30, 29, B, B], HOME, hands=[["geisterfahrer"], []]), level)


def test_hints_name_the_attacker_and_the_roll_that_a_geisterfahrer_needs():
    assert facts_about(AERGER.view(struck().state, 1), 1, KARATE) == [("defends", ((0, 0),), 0)]
    view = AERGER.view(Scripted([28, B, B, B], RUNNER).state, 0)
    assert facts_about(view, 0, {"card": "geisterfahrer", "pawn": [0, 0]}) == [("sweeps", ((1, 0),), 3)]


def test_a_hint_for_a_polonaise_promises_no_hit():
    view = AERGER.view(Scripted(RUNNER, [36, 36, B, B], [27, B, B, B]).state, 0)
    assert "hits" not in [fact[0] for fact in facts_about(view, 0, {"card": LINE, "pawn": [0, 0]})]
