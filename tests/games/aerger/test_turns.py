"""The ending after a set number of turns."""

from collections import Counter
from random import Random

import pytest

from games import engine
from games.aerger.deck import MOST_COPIES
from games.aerger.game import AERGER, MAX_TURNS, TURN_CHOICES, TURNS
from games.aerger.moving import PASS
from games.chance import RandomChance
from games.engine import BadOptions
from tests.support.aerger_scenes import HOME, B, Scripted
from tests.support.playing import replayed, through_json

RUNNER = [5, B, B, B]


def at_the_last_turn(*pawns, **options):
    """Seat 1 began, so seat 0 has the last turn."""
    game = Scripted(*pawns, turns=2, **options)
    game.state.turns = 2 * len(pawns)
    return game


def test_turns_alone_imply_the_ending_and_the_ending_alone_has_the_default():
    assert AERGER.options({"turns": 7}, 2)["ending"] == "turns"
    assert AERGER.options({"ending": "turns"}, 2)["turns"] == TURNS
    assert TURNS in TURN_CHOICES
    assert "turns" not in AERGER.options({}, 2)


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ({"turns": 5, "ending": "race"}, "aerger-turns-need-their-ending"),
        ({"turns": 5, "ending": "timed"}, "aerger-turns-need-their-ending"),
        ({"turns": 5, "minutes": 5}, "aerger-turns-need-their-ending"),
        ({"ending": "turns", "minutes": 5}, "aerger-minutes-need-timed"),
        *(({"turns": turns}, "options-invalid") for turns in (0, MAX_TURNS + 1, True, "5")),
    ],
)
def test_turns_are_a_whole_number_and_go_with_no_other_ending(options, problem):
    with pytest.raises(BadOptions) as refusal:
        AERGER.options(options, 2)
    assert refusal.value.problem == problem


def test_everyone_has_equally_many_turns_and_the_view_counts_them():
    game, counted = Scripted(RUNNER, RUNNER, RUNNER, turns=2), []
    while game.awaited:
        counted.append(AERGER.view(game.state, None).own_turn)
        game.roll(1)
    assert counted == [1, 1, 1, 2, 2, 2]
    assert game.step.events[-1] == {"type": "turns_out", "covered": [8, 8, 8]}


def test_a_race_win_before_the_limit_ends_the_game():
    game = Scripted([39, 41, 42, 43], RUNNER, turns=5).roll(1)
    assert (game.places, game.state.turns) == ([1, 2], 1)


def test_at_the_limit_pawns_in_goal_go_before_squares_covered():
    assert at_the_last_turn([30, B, B, B], [40, B, B, B], [39, 38, 37, B]).roll(1).places == [3, 1, 2]


def test_at_the_limit_squares_covered_part_those_level_in_goal_without_extra_time():
    game = at_the_last_turn([43, 10, B, B], [43, 12, B, B]).roll(3)
    assert (game.places, game.state.overtime) == ([1, 2], [])


def test_at_the_limit_those_level_in_both_share_the_win():
    assert at_the_last_turn(RUNNER, [6, B, B, B], HOME).roll(1).places == [1, 1, 3]


def test_at_the_limit_partners_count_together():
    game = at_the_last_turn([19, B, B, B], [30, B, B, B], [20, B, B, B], HOME, teams="four").roll(2)
    assert game.places == [1, 3, 1, 3]


def test_the_last_turn_is_played_out_with_its_extra_roll_and_its_sofort_card():
    game = at_the_last_turn([5, 41, 42, 43], [15, 41, 42, 43], deck=["knobelrunde"]).roll(6, 5)
    game.do(0, {"draw": True}).do(0, {"sign": "rock"}).do(1, {"sign": "paper"})
    assert ([places[0] for places in game.pawns], game.places) == ([16, 26], [2, 1])


def test_a_turn_that_is_sat_out_counts():
    game = Scripted(RUNNER, HOME, turns=1)
    game.state.bound[1] = True
    assert game.roll(1).places == [1, 2]


def tie(game):
    return game.do(0, {"sign": "rock"}).do(1, {"sign": "rock"})


def test_the_third_tie_at_rock_paper_scissors_ends_it_and_nobody_moves():
    game = tie(tie(Scripted(RUNNER, RUNNER, turns=5).draws("knobelrunde")))
    assert game.awaited == [(0, "sign"), (1, "sign")]
    assert (tie(game).awaited, game.pawns) == ([(1, "turn")], [RUNNER, RUNNER])
    assert {"type": "signs_tied"} in game.step.events


@pytest.mark.parametrize("ending", ["race", "timed", "deck"])
def test_under_other_endings_ties_go_on_uncounted(ending):
    game = Scripted(RUNNER, RUNNER, ending=ending, deck=["trio"]).draws("knobelrunde")
    before = engine.clone(game.state.agenda)
    for _ in range(5):
        tie(game)
    assert game.state.agenda == before


def at_random(asks, rng):
    ask = rng.choice(asks)
    return ask.seat, rng.choice(ask.moves)


def stalling(asks, rng):
    """All pick alike, and play every card that costs no turn."""
    for ask in asks:
        if free := [move for move in ask.moves if "as" in move]:
            return ask.seat, rng.choice(free)
    return asks[0].seat, asks[0].moves[0]


def idling(asks, rng):
    ask = next(ask for ask in asks if ask.awaited)
    return ask.seat, PASS if PASS in ask.moves else ask.moves[0]


@pytest.mark.parametrize("policy", [at_random, stalling, idling])
@pytest.mark.parametrize("seed", range(15))
def test_every_game_ends_by_its_limit_through_json_and_replays(policy, seed):
    rng = Random(seed)
    players = (2, 2, 2, 3, 4, 5, 6)[seed % 7]
    options = {"turns": rng.randint(1, 15)}
    if seed % 2:
        options["deck"] = dict.fromkeys(("knobelrunde", "denkste", "aetsch", "geburtstag"), MOST_COPIES)
        options["deck"] |= {"gesetz": 2, "nimm": 2, "gib": 2}
    if players in (4, 6):
        options["teams"] = rng.choice(["off", "four", "three"])
    step = engine.start(AERGER, players, options, RandomChance(rng))
    for _ in range(50 * players * options["turns"]):
        if asks := AERGER.asks(step.state):
            engine.advance(AERGER, step, *policy(asks, rng))
            step.state = through_json(AERGER, step.state)
    assert AERGER.outcome(step.state)
    taken = Counter(event["seat"] for event in step.events if event["type"] == "turn")
    if step.events[-1]["type"] == "turns_out":
        assert taken == dict.fromkeys(range(players), options["turns"])
    else:
        assert max(taken.values()) <= options["turns"]
        assert max(AERGER.outcome(step.state).scores) >= 2
    assert replayed(AERGER, players, options, step.entries) == step.state
