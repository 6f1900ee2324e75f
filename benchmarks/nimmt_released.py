"""The expert of release 0.1.0, with its own code and weights, to sit at today's table."""

import sys
from functools import cache
from importlib import import_module
from random import Random
from types import ModuleType
from typing import Any
from unittest.mock import patch

from benchmarks.commits import source_of
from games.nimmt.moves import Move
from games.nimmt.state import View

_RELEASE = "1f57683"


class Expert:
    def __init__(self) -> None:
        self._past: list[Any] = []
        self._latest: Any = None

    def choose(self, view: View, rng: Random) -> Move:
        computer, state = _modules()
        if view.past_turns and view.past_turns[-1] != self._latest:
            self._latest = view.past_turns[-1]
            self._past = state.remembered(self._past, self._latest, view.past[-1].hand_size)
        move: Move = computer.choose(view._replace(past_turns=tuple(self._past)), "expert", rng, 1)
        return move


@cache
def _modules() -> tuple[ModuleType, ModuleType]:
    with source_of(_RELEASE) as root, patch.dict(sys.modules), patch("sys.path", [str(root), *sys.path]):
        for name in [name for name in sys.modules if name.split(".")[0] == "games"]:
            del sys.modules[name]
        for both_ends in (False, True):
            import_module("games.nimmt.search.network").trained(both_ends)
        return import_module("games.nimmt.computer"), import_module("games.nimmt.state")
