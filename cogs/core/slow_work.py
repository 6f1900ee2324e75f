"""Long work on finished games, which must not hold up those being played."""

import asyncio
from collections.abc import Callable
from typing import TypeVar

from cogs.core.errors import Refusal
from cogs.core.workers import Worker

T = TypeVar("T")

_MAX_WAITING = 4


class SlowWork:
    def __init__(self) -> None:
        self._worker = Worker("slow work", patience=120)
        self._waiting = 0

    async def run(self, work: Callable[[], T], is_owed: bool = False) -> T:
        """Refuses when many jobs are waiting, unless the job is part of a game's result and must be done."""
        if self._waiting >= _MAX_WAITING and not is_owed:
            raise Refusal("busy")
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._worker.submit(work))
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._worker.close()
