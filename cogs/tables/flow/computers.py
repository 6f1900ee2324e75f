"""How deep computers think: within a share of one core, and not at all while the bot is busy."""

from functools import partial
from random import Random
from time import perf_counter
from typing import Any

from cogs.core.runtime.work import Work
from cogs.core.runtime.worker import timed
from games.engine import AnyGame, Ask, Level, Move

# On average, searches get this share of one core. A quiet bot saves its share up for a burst.
_SHARE = 0.1
_MOST_SAVED_SECONDS = 3.0
_FULL_DEPTH_SECONDS = 0.5
_LEAST_EFFORT = 0.2
_MOST_SEARCHES = 16


class Computers:
    def __init__(self, work: Work) -> None:
        self._work = work
        self._saved = _MOST_SAVED_SECONDS
        self._counted_at = perf_counter()
        self._searches = 0

    async def choose(
        self,
        game: AnyGame,
        view: Any,
        ask: Ask,
        level: Level,
        rng: Random,
        hurry: bool = False,
        in_full: bool = False,
    ) -> Move | None:
        effort = 1 if in_full else self._effort()
        if not in_full and (hurry or effort < _LEAST_EFFORT):
            return game.choose(view, ask, level, rng, 0)

        self._searches += 1
        try:
            move, seconds = await self._work.run(
                partial(timed, partial(game.choose, view, ask, level, rng, effort))
            )
        finally:
            self._searches -= 1
        self._saved -= seconds
        return move

    def _effort(self) -> float:
        now = perf_counter()
        self._saved = min(_MOST_SAVED_SECONDS, self._saved + (now - self._counted_at) * _SHARE)
        self._counted_at = now
        # Pictures wait in the same queue, so it must stay short.
        return min(1, self._saved / _FULL_DEPTH_SECONDS) - self._searches / _MOST_SEARCHES
