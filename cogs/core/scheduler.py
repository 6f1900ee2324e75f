"""Duties of many servers or tables on one alarm, which sleeps until the next is due."""

import heapq
import logging
from collections.abc import Awaitable, Callable

from cogs.core import clock
from cogs.core.errors import REQUEST_FAILED, cause_of
from cogs.core.tasks import Alarm, Tasks
from cogs.core.timekeeper import is_due
from data.connection import StoreError

log = logging.getLogger(__name__)

_RETRY_SECONDS = 60

# Does what is due for the server or table with that id, and returns when it is to be called again.
Duty = Callable[[int], Awaitable[float | None]]


class Scheduler:
    """Duties run one after the other, so a thousand mornings at once do not crowd out the games."""

    def __init__(self, tasks: Tasks, duty: Duty, about: str = "server") -> None:
        self._tasks = tasks
        self._duty = duty
        self._about = about
        self._due: dict[int, float] = {}
        # (time, id), the earliest first. An entry that `_due` no longer agrees with is skipped.
        self._queue: list[tuple[float, int]] = []
        self._alarm = Alarm(tasks)
        self._is_working = False

    def plan(self, key: int, time: float = 0) -> None:
        """At that time or at once, unless it is planned for earlier."""
        if time < self._due.get(key, float("inf")):
            self._due[key] = time
            heapq.heappush(self._queue, (time, key))
            self._wake()

    def _wake(self) -> None:
        if self._is_working or not self._queue or self._tasks.stopping:
            return
        if is_due(self._queue[0][0], clock.now()):
            self._is_working = True
            self._tasks.spawn(self._work(), "scheduled duties")
        else:
            self._alarm.set(self._queue[0][0] - clock.now(), self._wake)

    async def _work(self) -> None:
        try:
            while self._queue and is_due(self._queue[0][0], clock.now()) and not self._tasks.stopping:
                time, key = heapq.heappop(self._queue)
                if self._due.get(key) == time:
                    del self._due[key]
                    if (again := await self._do(key)) is not None:
                        self.plan(key, again)
        finally:
            self._is_working = False
        self._wake()

    async def _do(self, key: int) -> float | None:
        try:
            return await self._duty(key)
        except (StoreError, *REQUEST_FAILED) as error:
            log.warning("%s %d: trying again in %d s: %s", self._about, key, _RETRY_SECONDS, cause_of(error))
        except Exception:
            log.exception("%s %d: a duty failed, trying again in %d s", self._about, key, _RETRY_SECONDS)
        return clock.now() + _RETRY_SECONDS
