"""The presets, and what was stored before the standard deck changed."""

import json
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from games import engine, records
from games.aerger.deck import CARDS, PRESETS, check, full_deck, preset_of
from games.aerger.game import AERGER
from games.chance import RandomChance
from tests.support.aerger_scenes import B, Scripted
from tests.support.aerger_soak import TABLES, soak

RELEASED = Path(__file__).parents[2] / "released"
OLD_DECK = json.loads((RELEASED / "0.2.0" / "aerger.json").read_text(encoding="utf-8"))["options"]["deck"]
DESCRIBED = [name for name, card in CARDS.items() if card.source == "described"]


def test_the_standard_deck_has_52_cards_and_at_least_32_are_printed_or_described():
    deck = full_deck(4, PRESETS["standard"])
    assert Counter(CARDS[name].source for name in deck) == {"printed": 16, "described": 16, "house": 20}
    assert len(deck) == 52 and len(DESCRIBED) == 5 and set(DESCRIBED) <= set(deck)


@pytest.mark.parametrize("name", PRESETS)
def test_each_preset_is_playable_and_known_by_its_copies(name):
    check(PRESETS[name])
    assert preset_of({card: copies for card, copies in PRESETS[name].items() if copies}) == name


def test_the_old_deck_stays_as_a_preset_and_so_do_its_published_cards():
    assert +Counter(PRESETS["classic"]) == OLD_DECK
    assert +Counter(PRESETS["published"]) == {
        name: n for name, n in OLD_DECK.items() if CARDS[name].source != "house"
    }


@pytest.mark.parametrize("options", [{}, {"deck": OLD_DECK}])
def test_a_program_that_names_no_deck_or_the_old_one_is_dealt_the_old_one(options):
    assert Counter(engine.start(AERGER, 4, options, RandomChance(Random(0))).state.deck) == OLD_DECK


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
def test_a_released_record_replays_without_a_deck_option(release):
    document = json.loads((RELEASED / release / "aerger.json").read_text(encoding="utf-8"))
    document["options"].pop("deck", None)
    *_, last = records.replay(records.read(json.dumps(document), {"aerger": AERGER}))
    assert last.state.winners


def test_a_state_stored_without_lasting_effects_keeps_the_house_polonaise():
    game = Scripted([5, B, B, B], [9, B, B, B], hands=[["polonaise"], []])
    stored = {
        key: value for key, value in AERGER.dump(game.state).items() if key not in ("trances", "snails")
    }
    game.state = game.step.state = AERGER.load(stored)
    assert game.play("polonaise").pawns == [[10, B, B, B], [14, B, B, B]]


@pytest.mark.parametrize("seed", range(1, len(TABLES), 11))
@pytest.mark.parametrize("deck", [PRESETS["standard"], dict.fromkeys([*DESCRIBED, "denkste", "gesetz"], 3)])
def test_random_play_with_the_described_cards_loses_nothing_survives_json_and_replays(deck, seed):
    assert soak(seed, deck) > 0
