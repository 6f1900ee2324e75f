"""Work in the background: tasks, alarms, and stopping both."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from cogs.core.errors import REQUEST_FAILED, cause_of
from cogs.core.overload import Overload
from data.connection import StoreError

log = logging.getLogger(__name__)

# This is more tasks than one full table has running when its cards are revealed.
_BUSY_TASKS = 24


Timer = asyncio.TimerHandle | asyncio.Task[None]


def _call_later(seconds: float, callback: Callable[[], object]) -> Timer:
    return asyncio.get_running_loop().call_later(seconds, callback)


class Tasks:
    def __init__(self) -> None:
        self.stopping = False
        self.overload = Overload()
        # The demo puts its own clock here.
        self.call_later: Callable[[float, Callable[[], object]], Timer] = _call_later
        self._next_edit = asyncio.Lock()
        self._running: set[asyncio.Task[Any]] = set()

    @property
    def is_busy(self) -> bool:
        """Whether so many tasks are running that less urgent work should wait."""
        return len(self._running) > _BUSY_TASKS

    async def give_way(self) -> None:
        """Let edits start one at a time, a pass of the event loop apart.

        Passes grow long only under load. Taps, which have three seconds, then get most of each.
        """
        async with self._next_edit:
            await asyncio.sleep(0)

    def spawn(self, work: Coroutine[Any, Any, None], about: object) -> asyncio.Task[None]:
        """`about` names the work in the log if it fails."""
        task = asyncio.create_task(work)
        self.track(task)
        task.add_done_callback(lambda done: _log_failure(done, about))
        return task

    def track(self, task: asyncio.Task[Any] | None) -> None:
        if task:
            self._running.add(task)
            task.add_done_callback(self._forget)
            self.overload.note_backlog(len(self._running))

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        self.overload.note_backlog(len(self._running))

    async def drain(self, seconds: float) -> None:
        """Let running work finish for so long, then cancel the rest."""
        self.stopping = True
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                while running := self._others():
                    await asyncio.wait(running)
        for task in (late := self._others()):
            task.cancel()
        await asyncio.gather(*late, return_exceptions=True)

    def _others(self) -> list[asyncio.Task[Any]]:
        return [task for task in self._running if not task.done() and task is not asyncio.current_task()]


class Alarm:
    """A timer with at most one call pending. It makes no call once the bot is stopping."""

    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._timer: Timer | None = None

    @property
    def is_set(self) -> bool:
        return self._timer is not None

    def set(self, seconds: float, callback: Callable[[], object]) -> None:
        self.clear()
        self._timer = self._tasks.call_later(max(0, seconds), partial(self._ring, callback))

    def clear(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _ring(self, callback: Callable[[], object]) -> None:
        self._timer = None
        if not self._tasks.stopping:
            callback()


def _log_failure(task: asyncio.Task[None], about: object) -> None:
    error = None if task.cancelled() else task.exception()
    if isinstance(error, REQUEST_FAILED):
        log.warning("%s: a request failed: %s", about, cause_of(error))
    elif isinstance(error, StoreError):
        log.warning("%s: the database refused: %s", about, error)
    elif error:
        log.error("%s: failed", about, exc_info=error)
