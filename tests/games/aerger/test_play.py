"""Whole games on the engine, and the computer players."""

from random import Random

import pytest

from games import engine
from games.aerger.deck import PRESETS
from games.aerger.game import AERGER
from games.aerger.moving import PASS
from tests.support.aerger_scenes import HOME, B, Scripted
from tests.support.aerger_soak import TABLES, soak
from tests.support.playing import random_game

LEVELS = ["normal", "expert"]


@pytest.mark.parametrize("seed", range(0, len(TABLES), 2))
def test_random_play_never_sticks_loses_nothing_survives_json_and_replays(seed):
    assert soak(seed + seed // 2 % 2) > 0


@pytest.mark.parametrize("seed", range(3))
def test_a_view_is_the_same_whatever_the_deck_and_the_others_hold_or_picked(seed):
    for step in random_game(AERGER, 3, {"ending": "deck", "deck": PRESETS["standard"]}, seed):
        other = engine.clone(step.state)
        other.deck, other.discards = ["?"] * len(other.deck), ["?"] * len(other.discards)
        other.hands[1:] = [["?"] * len(hand) for hand in other.hands[1:]]
        for task in other.agenda:
            if "picks" in task:
                task["picks"][1:] = "??"
        assert AERGER.view(other, 0) == AERGER.view(step.state, 0)
        assert not any(
            event["type"] in ("drew_card", "gave", "got") for event in engine.visible(step.events, None)
        )


@pytest.mark.parametrize("level", engine.LEVELS)
@pytest.mark.parametrize(("players", "teams"), [(2, "off"), (6, "three")])
@pytest.mark.parametrize("deck", ["standard", "classic"])
def test_computers_answer_every_ask_legally(level, players, teams, deck):
    for step in random_game(AERGER, players, {"ending": "deck", "teams": teams, "deck": PRESETS[deck]}, 1):
        for ask in AERGER.asks(step.state):
            move = AERGER.choose(AERGER.view(step.state, ask.seat), ask, level, Random(0), 1)
            assert move in ask.moves or (move is None and not ask.awaited)


def choice(game, level, seat=0):
    return AERGER.choose(
        AERGER.view(game.state, seat), engine.ask_for(seat, AERGER.asks(game.state)), level, Random(0), 1
    )


@pytest.mark.parametrize("level", LEVELS)
def test_a_computer_hits_an_opponent_and_spares_a_partner(level):
    def landing_on_seat_2(teams):
        return Scripted([10, B, B, B], HOME, [33, B, B, B], HOME, teams=teams).roll(3)

    assert choice(landing_on_seat_2("off"), level)["hit"]
    assert not choice(landing_on_seat_2("four"), level)["hit"]


@pytest.mark.parametrize("level", LEVELS)
def test_a_computer_bombs_a_crowd_of_opponents_and_not_itself(level):
    game = Scripted([30, B, B, B], [34, 35, 36, B], hands=[["bombe"], []])
    assert choice(game, level) == {"card": "bombe", "square": 15}


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("square", "answer"), [(15, {"card": "aetsch", "as": "counter"}), (30, PASS)])
def test_a_computer_counters_only_what_hurts(level, square, answer):
    game = Scripted(HOME, [35, B, B, B], hands=[["bombe"], ["aetsch"]]).play("bombe", square=square)
    assert choice(game, level, seat=1) == answer
