from itertools import pairwise

import pytest

from cogs.registry import GAMES
from cogs.tables.scene import Scene
from cogs.text.catalogue import Words
from games import engine
from tests.support.playing import random_game


def hand(ui, state, seat):
    names, ask = ["A", "B", "C"], engine.ask_for(seat, ui.game.asks(state))
    scene = Scene(Words(), ui.game.view(state, seat), [], names, names, [""] * 3, seat=seat, ask=ask)
    return ui.hand(scene), ui.position(scene)


@pytest.mark.parametrize("ui", GAMES, ids=lambda ui: ui.game.name)
def test_a_secret_move_changes_only_hands_whose_ask_changed(ui):
    """The presenter relies on this, and redraws no other."""
    game, compared = ui.game, 0
    for before, after in pairwise(random_game(game, 3, {}, 1)):
        asked, asks = game.asks(before.state), game.asks(after.state)
        if not after.events and asks and asked[0].id == asks[0].id:
            for seat in {0, 1, 2} - {ask.seat for ask in asked if ask not in asks}:
                assert hand(ui, before.state, seat) == hand(ui, after.state, seat)
                compared += 1
    assert compared > 20
