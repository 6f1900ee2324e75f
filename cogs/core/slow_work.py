"""Long work on finished games, which must not hold up those being played."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from cogs.core.errors import Refusal

T = TypeVar("T")

_MAX_WAITING = 4


class SlowWork:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "slow-work")
        self._waiting = 0

    async def run(self, work: Callable[[], T], is_owed: bool = False) -> T:
        """Refuses while much is waiting, unless this is owed: a game's result, worked out only once."""
        if self._waiting >= _MAX_WAITING and not is_owed:
            raise Refusal("busy")
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
