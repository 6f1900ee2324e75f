"""Making what is match what should be, however often a request or the database fails."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from cogs.core.errors import REQUEST_FAILED, cause_of
from cogs.core.tasks import Alarm, Tasks
from data.connection import StoreError

log = logging.getLogger(__name__)

_FIRST_RETRY_SECONDS = 6
_LAST_RETRY_SECONDS = 60


class KeepingUp:
    """Runs `act` after each `poke`, never twice at once, and again after a failure, with back-off."""

    def __init__(self, tasks: Tasks, about: object, act: Callable[[], Awaitable[None]]) -> None:
        self._tasks = tasks
        self._about = about
        self._act = act
        self._alarm = Alarm(tasks)
        self._task: asyncio.Task[None] | None = None
        self._is_behind = False
        self._failures = 0

    def poke(self) -> None:
        self._is_behind = True
        if self._task is None or self._task.done():
            self._task = self._tasks.spawn(self._run(), self._about)

    async def _run(self) -> None:
        while self._is_behind:
            self._is_behind = False
            self._alarm.clear()
            try:
                await self._act()
            except (StoreError, *REQUEST_FAILED) as error:
                seconds = min(_FIRST_RETRY_SECONDS * 2**self._failures, _LAST_RETRY_SECONDS)
                log.warning("%s: trying again in %d s: %s", self._about, seconds, cause_of(error))
                self._failures += 1
                self._alarm.set(seconds, self.poke)
                return
            self._failures = 0
