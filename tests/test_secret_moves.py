from itertools import pairwise

import pytest

from cogs.registry import KITS
from cogs.tables.kit import Scene
from cogs.words import Words
from games import engine
from tests.playing import random_game


def hand(kit, state, seat):
    names, ask = ["A", "B", "C"], engine.ask_of(kit.game, state, seat)
    scene = Scene(Words(), kit.game.view(state, seat), [], names, names, [""] * 3, seat=seat, ask=ask)
    return kit.hand(scene), kit.position(scene)


@pytest.mark.parametrize("kit", KITS, ids=lambda kit: kit.game.name)
def test_a_secret_move_changes_only_hands_whose_ask_changed(kit):
    """The presenter relies on this, and redraws no other."""
    game, compared = kit.game, 0
    for before, after in pairwise(random_game(game, 3, {}, 1)):
        asked, asks = game.asks(before.state), game.asks(after.state)
        if not after.events and asks and asked[0].id == asks[0].id:
            for seat in {0, 1, 2} - {ask.seat for ask in asked if ask not in asks}:
                assert hand(kit, before.state, seat) == hand(kit, after.state, seat)
                compared += 1
    assert compared > 20
