"""The search's vectorised placing does what `RowRule` does."""

from random import Random

import numpy as np
import pytest

from games.nimmt.cards import cost
from games.nimmt.fan_cards.flip import can_flip, swapped
from games.nimmt.search.fan_lanes import _LANES, coded_flip, lanes_of
from games.nimmt.search.lanes import Lanes
from games.nimmt.state import VARIANTS


@pytest.mark.parametrize("name", ["classic", "professional"])
def test_the_search_places_every_card_as_the_rules_do(name):
    variant, rng = VARIANTS[name], Random(name)
    decks = [rng.sample(range(1, 105), 104) for _ in range(30)]
    tables = [variant.row_rule([[card] for card in deck[:4]], [], variant.both_ends) for deck in decks]
    lanes = Lanes.of([table.rows for table in tables], variant.both_ends)
    for cards in np.array(decks, np.uint8).T[4:]:
        taken = [cost(table.place(card)) for table, card in zip(tables, cards.tolist(), strict=True)]
        assert lanes.place(cards.copy()).tolist() == taken
        assert lanes.last.T.tolist() == [[row[-1] for row in table.rows] for table in tables]
        assert lanes.length.T.tolist() == [list(map(len, table.rows)) for table in tables]


@pytest.mark.parametrize("name", [name for name, variant in VARIANTS.items() if variant.is_fan_card])
def test_the_search_places_every_card_as_the_fan_card_does(name):
    variant, rng = VARIANTS[name], Random(name)
    assert variant.row_rule in _LANES, "the computers need a copy of this rule in search/fan_lanes.py"
    decks = [rng.sample(range(1, 105), 104) for _ in range(60)]
    tables = [variant.row_rule([[card] for card in deck[:4]], []) for deck in decks]
    for table in tables:
        table.lay_out()
    lanes = lanes_of(tables)
    for cards in np.array(decks).T[4:].tolist():
        picks, taken = [], []
        for table, card in zip(tables, cards, strict=True):
            flips = variant.has_flips and can_flip(card) and rng.random() < 0.3
            picks.append(coded_flip(card) if flips else 2 * card + 1)
            taken.append(cost(table.place(card, swapped(card) if flips else card)))
        assert lanes.place(np.array(picks, np.uint8)).tolist() == taken
        assert lanes.last.T.tolist() == [[row[-1] for row in table.rows] for table in tables]
        assert lanes.length.T.tolist() == [list(map(len, table.rows)) for table in tables]
