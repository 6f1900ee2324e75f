"""Where computers think: one worker, a bounded queue, and less depth as the load grows."""

import asyncio
from collections.abc import Callable
from functools import partial
from random import Random
from time import perf_counter
from typing import Any

from threadpoolctl import threadpool_limits

from cogs.core.workers import Worker
from games.engine import AnyGame, Ask, Level, Move

MAX_QUEUED = 16
# On average, searches get this share of one core. A quiet bot saves its share up for a burst.
_SHARE = 0.1
_MOST_SAVED_SECONDS = 3.0
_FULL_DEPTH_SECONDS = 0.5
_LEAST_EFFORT = 0.2


class Computers:
    def __init__(self) -> None:
        # NumPy would spread each small product over every core, and keep them all spinning.
        threadpool_limits(1)
        self._worker = Worker("searches", patience=3)
        self._queued = 0
        self._saved = _MOST_SAVED_SECONDS
        self._counted_at = perf_counter()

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

        search = partial(_timed, partial(game.choose, view, ask, level, rng, effort))
        self._queued += 1
        try:
            move, seconds = await asyncio.wrap_future(self._worker.submit(search))
        finally:
            self._queued -= 1
        self._saved -= seconds
        return move

    def close(self) -> None:
        self._worker.close()

    def _effort(self) -> float:
        now = perf_counter()
        self._saved = min(_MOST_SAVED_SECONDS, self._saved + (now - self._counted_at) * _SHARE)
        self._counted_at = now
        return min(1, self._saved / _FULL_DEPTH_SECONDS) * (1 - self._queued / MAX_QUEUED)


def _timed(search: Callable[[], Move | None]) -> tuple[Move | None, float]:
    began = perf_counter()
    return search(), perf_counter() - began
