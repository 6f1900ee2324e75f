"""Where computers think: one thread, a bounded queue, and less depth as the load grows."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from random import Random
from time import perf_counter
from typing import Any, TypeVar

from threadpoolctl import threadpool_limits

from cogs.replies import Refusal
from games.engine import AnyGame, Ask, Level, Move

T = TypeVar("T")

MAX_QUEUED = 16
_MAX_REVIEWS = 4
# Over time, searches get this share of one core; a quiet bot saves up for a burst.
_SHARE = 0.1
_MOST_SAVED_SECONDS = 3.0
_FULL_DEPTH_SECONDS = 0.5
_LEAST_EFFORT = 0.2


class Thinker:
    def __init__(self) -> None:
        # NumPy would spread each small product over every core, and keep them all spinning.
        threadpool_limits(1)
        self._moves = ThreadPoolExecutor(1, "search")
        self._reviews = ThreadPoolExecutor(1, "review")
        self._queued = 0
        self._reviewing = 0
        self._saved = _MOST_SAVED_SECONDS
        self._counted_at = perf_counter()
        self._rng = Random()

    async def choose(
        self, game: AnyGame, view: Any, ask: Ask, level: Level, hurry: bool = False
    ) -> Move | None:
        effort = self._effort()
        if hurry or effort < _LEAST_EFFORT:
            return game.choose(view, ask, level, self._rng, 0)

        def search() -> tuple[Move | None, float]:
            began = perf_counter()
            return game.choose(view, ask, level, self._rng, effort), perf_counter() - began

        self._queued += 1
        try:
            move, seconds = await asyncio.get_running_loop().run_in_executor(self._moves, search)
        finally:
            self._queued -= 1
        self._saved -= seconds
        return move

    async def study(self, work: Callable[[], T]) -> T:
        """Long work on a finished game, which must not hold up the games being played."""
        if self._reviewing >= _MAX_REVIEWS:
            raise Refusal("busy")
        self._reviewing += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._reviews, work)
        finally:
            self._reviewing -= 1

    def close(self) -> None:
        for threads in (self._moves, self._reviews):
            threads.shutdown(wait=False, cancel_futures=True)

    def _effort(self) -> float:
        now = perf_counter()
        self._saved = min(_MOST_SAVED_SECONDS, self._saved + (now - self._counted_at) * _SHARE)
        self._counted_at = now
        return min(1, self._saved / _FULL_DEPTH_SECONDS) * (1 - self._queued / MAX_QUEUED)
