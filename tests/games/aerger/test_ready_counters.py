"""What a ready counter answers by itself."""

import pytest

from games import engine
from games.aerger.game import AERGER
from games.aerger.moving import PASS
from tests.support.aerger_scenes import HOME, B, Scripted

DENKSTE, AETSCH = ({"card": card, "as": "counter"} for card in ("denkste", "aetsch"))


def reflex(game, seat, *kept_back):
    return engine.ask_for(seat, AERGER.asks(game.state)).reflex(kept_back)


# Seat 0 stands on square 18 and seat 1 on square 25, unless its place is given.
@pytest.mark.parametrize(
    ("card", "target", "place", "is_stopped"),
    [
        ("siebenmeilenstiefel", {"pawn": [0, 0], "steps": 7}, 5, True),
        ("siebenmeilenstiefel", {"pawn": [0, 0], "steps": 14}, 5, False),
        ("bombe", {"square": 31}, 5, True),
        ("bombe", {"square": 32}, 5, False),
        ("duell", {"pawn": [0, 0], "other": [1, 0]}, 5, True),
        ("hypnose", {"opponent": 1}, 5, True),
        ("rueckwaertsgang", {"pawn": [1, 0], "steps": -4}, 5, True),
        ("rueckwaertsgang", {"pawn": [1, 0], "steps": -4}, 2, False),
        ("tausch", {"pawn": [0, 0], "other": [1, 0]}, 39, True),
        ("tausch", {"pawn": [0, 0], "other": [1, 0]}, 5, False),
        ("geisterfahrer", {"pawn": [0, 0]}, 35, True),
        ("geisterfahrer", {"pawn": [0, 0]}, 5, False),
        ("marathon", {"pawn": [0, 0]}, 5, False),
        ("geburtstag", {}, 5, False),
    ],
)
def test_a_ready_counter_stops_only_what_threatens_its_owner(card, target, place, is_stopped):
    game = Scripted([18, B, B, B], [place, B, B, B], hands=[[card], ["denkste"]]).play(card, **target)
    assert reflex(game, 1) == (DENKSTE if is_stopped else PASS)


def test_aetsch_goes_before_denkste_and_a_card_that_is_kept_back_stays():
    game = Scripted(HOME, HOME, hands=[["hypnose"], ["denkste", "aetsch"]]).play("hypnose", opponent=1)
    assert [reflex(game, 1, *kept) for kept in ([], ["aetsch"], ["aetsch", "denkste"])] == [
        AETSCH,
        DENKSTE,
        PASS,
    ]


def test_in_a_chain_of_counters_each_side_answers_and_a_bystander_does_not():
    hands = [["hypnose", "denkste"], ["denkste"], ["denkste"], ["denkste"]]
    game = Scripted(*[HOME] * 4, hands=hands).play("hypnose", opponent=1).counter(2, "denkste")
    assert [reflex(game, seat) for seat in (0, 1, 3)] == [DENKSTE, PASS, PASS]
    game.counter(0, "denkste")
    assert [reflex(game, seat) for seat in (1, 3)] == [DENKSTE, PASS]


@pytest.mark.parametrize(("teams", "is_ready"), [("off", True), ("four", False)])
def test_a_ready_karate_spares_a_partner(teams, is_ready):
    game = Scripted([22, B, B, B], HOME, [5, B, B, B], HOME, hands=[[], [], ["karate"], []], teams=teams)
    game.roll(3).move(0, hit=True)
    assert reflex(game, 2) == ({"card": "karate", "pawn": [0, 0]} if is_ready else PASS)
