import pytest

from games.aerger.game import AERGER
from games.aerger.moving import PASS, THROW
from games.aerger.turns import why_unplayable
from games.engine import ask_for, visible
from tests.support.aerger_scenes import HOME, B, Scripted

RUNNER = [5, B, B, B]
LAST = [5, 41, 42, 43]
BOOTS = "siebenmeilenstiefel"


def holding(card, *pawns, others=None, **options):
    return Scripted(*pawns, hands=[[card], *(others or [[]] * (len(pawns) - 1))], **options)


def test_champion_a_sole_highest_sum_may_be_moved():
    assert Scripted(LAST, LAST).draws("champion", 1, 2, 4, 5).move(0, seat=1).pawns[1][0] == 14
    assert Scripted(LAST, LAST).draws("champion", 1, 2, 4, 5).passes(1).pawns == [LAST, LAST]


def test_champion_with_the_highest_shared_everyone_else_moves():
    game = Scripted(LAST, LAST, LAST).draws("champion", 4, 5, 1, 2, 5, 4)
    assert [places[0] for places in game.pawns] == [5, 8, 5]


def test_diaet_limits_the_hand_to_two_until_a_one_is_rolled():
    game = Scripted(RUNNER, RUNNER, hands=[["bombe", "duell", "trio", "tausch"], []], deck=["duell"] * 5)
    game.draws("diaet").do(0, {"discard": "bombe"}).do(0, {"discard": "trio"})
    assert (game.hands[0], game.pawns) == (["duell", "tausch"], [RUNNER, RUNNER])
    assert game.roll(1).passes(1).roll(2).awaited == [(1, "turn")]
    assert game.roll(1).passes(1).roll(1).awaited == [(0, "draw")]


def test_die_chance_and_its_ruling_each_puts_a_pawn_before_the_drawers_goal():
    game = Scripted([5, 41, B, B], LAST).draws("chance")
    assert game.moves() == [{"pawn": [0, 0]}, {"pawn": [0, 2]}]
    assert game.move(2).move(0, seat=1, hit=False).pawns == [[5, 41, 39, B], [19, 41, 42, 43]]


def test_gesetz_allows_no_rolling_for_one_turn_each():
    game = Scripted(RUNNER, RUNNER, RUNNER, hands=[["tausch"], [], [BOOTS]]).draws("gesetz")
    assert game.awaited == [(2, "turn")]
    assert {"roll": True} not in game.moves(2)
    game.play(BOOTS, seat=2, pawn=[2, 0], steps=7).passes(0)
    assert game.passes(0).roll(1).pawns[1][0] == 6


def test_ruling_under_gesetz_denkste_is_no_six():
    game = Scripted(RUNNER, RUNNER, hands=[["denkste"], ["denkste"]]).draws("gesetz")
    assert (game.moves(0), game.moves(1)) == ([], [PASS])


def test_gib_passes_chosen_cards_to_the_right_all_at_once():
    game = Scripted(*[RUNNER] * 3, hands=[["bombe", "duell"], ["trio", "trio"], []]).draws("gib")
    assert game.do(0, {"give": "duell"}).hands[2] == []
    assert game.do(1, {"give": "trio"}).hands == [["bombe", "trio"], ["trio"], ["duell"]]
    assert "duell" not in str(visible(game.step.events, 1)) + str(visible(game.step.events, None))


def test_grossmut_moves_another_players_pawn_twelve():
    game = Scripted(RUNNER, LAST).draws("grossmut")
    assert game.moves() == [{"pawn": [1, 0]}, THROW]
    assert game.move(0, owner=1).pawns[1][0] == 17


def test_grossmut_or_three_dice_whose_six_brings_out_the_rollers_pawn():
    assert Scripted(RUNNER, LAST).draws("grossmut").do(0, THROW, 2, 6, 5).pawns == [
        [5, 0, B, B],
        [12, 41, 42, 43],
    ]


def test_knobelrunde_whoever_is_alone_with_a_number_moves_it_plus_five():
    game = Scripted(LAST, LAST, LAST).draws("knobelrunde").do(0, {"number": 5}).do(1, {"number": 2})
    assert "picks" not in AERGER.view(game.state, 2).task
    assert [places[0] for places in game.do(2, {"number": 5}).pawns] == [5, 12, 5]


@pytest.mark.parametrize(
    ("loser", "winner"), [("rock", "paper"), ("paper", "scissors"), ("scissors", "rock")]
)
def test_knobelrunde_and_its_ruling_two_play_rock_paper_scissors_until_one_wins(loser, winner):
    game = Scripted(LAST, LAST).draws("knobelrunde").do(0, {"sign": loser}).do(1, {"sign": loser})
    assert [places[0] for places in game.do(0, {"sign": loser}).do(1, {"sign": winner}).pawns] == [5, 16]


def test_nimm_takes_a_random_card_from_the_right_all_at_once():
    game = Scripted(*[RUNNER] * 3, hands=[["bombe", "duell"], [], ["trio"]])
    assert game.draws("nimm", {"taken": "trio"}, {"taken": "duell"}).hands == [
        ["bombe", "trio"],
        ["duell"],
        [],
    ]


def test_aetsch_discards_a_card_just_played_and_denkste_cannot_answer_it():
    game = Scripted(RUNNER, RUNNER, hands=[[BOOTS, "denkste"], ["aetsch"]]).play(BOOTS, pawn=[0, 0], steps=7)
    assert {"card": "denkste", "as": "counter"} not in game.counter(1, "aetsch").moves()
    assert game.passes(0).pawns[0][0] == 5


@pytest.mark.parametrize(
    ("card", "target", "concerned"),
    [
        ("bombe", {"square": 6}, True),
        ("bombe", {"square": 5}, False),
        (BOOTS, {"pawn": [0, 0], "steps": 7}, True),
        (BOOTS, {"pawn": [0, 0], "steps": 14}, False),
        ("duell", {"pawn": [0, 0], "other": [2, 0]}, True),
        ("duell", {"pawn": [0, 0], "other": [1, 0]}, False),
        ("rueckwaertsgang", {"pawn": [2, 0], "steps": -4}, True),
        ("marathon", {"pawn": [0, 0]}, True),
        ("polonaise", {}, True),
        ("geburtstag", {}, False),
    ],
)
def test_ruling_aetsch_cannot_stop_a_card_that_names_or_could_reach_a_third_player(card, target, concerned):
    # The third player's pawn stands on square 12.
    game = holding(card, RUNNER, [20, B, B, B], [32, B, B, B], others=[["aetsch"], []]).play(card, **target)
    assert (game.moves(1, "aetsch") == []) is concerned


def test_ruling_a_counter_concerns_the_player_of_the_card_it_counters():
    game = Scripted(*[RUNNER] * 3, hands=[[BOOTS, "aetsch"], ["denkste"], ["aetsch"]])
    game.play(BOOTS, pawn=[0, 0], steps=7).counter(1, "denkste")
    assert (len(game.moves(0, "aetsch")), len(game.moves(2, "aetsch"))) == (1, 0)


def test_denkste_voids_a_card_whoever_it_concerns():
    game = holding("polonaise", *[RUNNER] * 3, others=[["denkste"], []]).play("polonaise")
    assert game.counter(1, "denkste").pawns == [RUNNER] * 3


def test_denkste_counts_as_a_six_with_its_extra_roll_and_leaves_the_turn():
    game = holding("denkste", RUNNER, HOME, deck=["bombe"]).six(0, 4)
    assert (game.pawns[0], game.awaited) == ([5, 4, B, B], [(0, "turn")])


def test_bombe_clears_the_track_within_the_roll_either_way():
    game = holding("bombe", [2, 3, 40, B], [17, 18, 20, B]).play("bombe", 2, square=0)
    assert game.pawns == [[B, 3, 40, B], [17, B, B, B]]


@pytest.mark.parametrize(("dice", "after"), [((3, 3, 6, 2), [RUNNER, HOME]), ((1, 2), [HOME, RUNNER])])
def test_duell_both_roll_until_they_differ_and_the_loser_goes_home(dice, after):
    assert holding("duell", RUNNER, RUNNER).play("duell", *dice, pawn=[0, 0], other=[1, 0]).pawns == after


def test_duell_and_tausch_cannot_name_a_partner():
    game = Scripted(RUNNER, HOME, RUNNER, HOME, hands=[["duell", "tausch"], [], [], []], teams="four")
    assert game.moves() == [{"roll": True}]


def test_marathon_and_its_ruling_runs_until_a_six_which_is_not_moved_and_hits_only_where_it_ends():
    game = holding("marathon", [18, B, B, B], [1, 5, B, B]).play("marathon", 3, 4, 6, pawn=[0, 0])
    assert game.move(0, hit=True).pawns == [[25, B, B, B], [1, B, B, B]]


def test_marathon_stops_at_a_roll_it_cannot_use():
    assert holding("marathon", [36, B, B, B], HOME).play("marathon", 5, 3, pawn=[0, 0]).pawns[0][0] == 41


def test_trio_moves_three_different_pawns_three_each_and_the_foremost_makes_room():
    assert holding("trio", [37, 40, B, 9], HOME).play("trio", pawns=[0, 1, 2]).pawns[0] == [40, 43, 2, 9]


def test_siebenmeilenstiefel_moves_seven_or_fourteen():
    game = holding(BOOTS, LAST, HOME)
    assert [move["steps"] for move in game.moves(card=BOOTS)] == [7, 14]
    assert game.play(BOOTS, pawn=[0, 0], steps=14).pawns[0][0] == 19


def test_geburtstag_every_other_player_with_a_card_gives_one_of_their_choice():
    game = holding("geburtstag", *[RUNNER] * 3, others=[["bombe", "duell"], []]).play("geburtstag").passes(1)
    assert game.do(1, {"give": "duell"}).hands == [["duell"], ["bombe"], []]


def test_polonaise_moves_everyones_foremost_track_pawn_five_without_hitting():
    game = holding("polonaise", [3, 8, 43, B], [3, 9, B, B], [39, B, B, B]).play("polonaise")
    assert game.pawns == [[3, 13, 43, B], [3, 14, B, B], [39, B, B, B]]


def test_rueckwaertsgang_moves_any_track_pawn_back_four_and_its_player_decides_on_a_hit():
    game = holding("rueckwaertsgang", HOME, [19, B, B, B], RUNNER).play(
        "rueckwaertsgang", pawn=[1, 0], steps=-4
    )
    assert game.move(0, owner=1, hit=True).pawns == [HOME, [15, B, B, B], HOME]


def test_startschuss_moves_a_pawn_on_any_entry_five_either_way():
    game = holding("startschuss", [10, 3, B, B], [0, B, B, B])
    assert [(move["pawn"][0], move["steps"]) for move in game.moves(card="startschuss")] == [
        (0, 5),
        (0, -5),
        (1, 5),
        (1, -5),
    ]
    assert game.play("startschuss", pawn=[1, 0], steps=-5).pawns[1][0] == 35


def test_tausch_swaps_two_track_pawns_without_hitting():
    game = holding("tausch", RUNNER, [10, 10, B, B]).play("tausch", pawn=[0, 0], other=[1, 0])
    assert game.pawns == [[30, B, B, B], [25, 10, B, B]]


@pytest.mark.parametrize(
    ("card", "target", "trail"),
    [
        ("startschuss", {"pawn": [1, 0], "steps": 5}, [1, 0, 0, 1, 2, 3, 4, 5]),
        ("startschuss", {"pawn": [1, 0], "steps": -5}, [1, 0, 0, 39, 38, 37, 36, 35]),
        ("rueckwaertsgang", {"pawn": [0, 0], "steps": -4}, [0, 0, 7, 6, 5, 4, 3]),
        ("tausch", {"pawn": [0, 0], "other": [1, 0]}, [0, 0, 7, 20]),
    ],
)
def test_the_trail_of_the_last_move_is_the_way_the_pawn_went(card, target, trail):
    assert holding(card, [7, B, B, B], [0, B, B, B]).play(card, **target).state.last_move == trail


def test_a_card_that_cannot_be_played_has_a_reason():
    game = Scripted(LAST, HOME, hands=[["duell", "aetsch"], ["bombe"]])

    def why(seat, card):
        return why_unplayable(AERGER.view(game.state, seat), ask_for(seat, AERGER.asks(game.state)), card)

    assert [why(0, "duell"), why(0, "aetsch"), why(1, "bombe")] == [
        "duell",
        "nothing-to-counter",
        "not-your-turn",
    ]
