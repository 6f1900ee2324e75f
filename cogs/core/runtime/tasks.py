"""Work in the background: tasks, and stopping them."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from cogs.core.errors import REQUEST_FAILED, cause_of, is_answered_elsewhere, is_our_fault, reportable
from cogs.core.runtime.pressure import Pressure
from data.connection import StoreError
from data.host import trouble

log = logging.getLogger(__name__)


Timer = asyncio.TimerHandle | asyncio.Task[None]


def _call_later(seconds: float, callback: Callable[[], object]) -> Timer:
    return asyncio.get_running_loop().call_later(seconds, callback)


class Tasks:
    def __init__(self) -> None:
        self.stopping = False
        self.pressure = Pressure()
        # The demo puts its own clock here.
        self.call_later: Callable[[float, Callable[[], object]], Timer] = _call_later
        self._next_edit = asyncio.Lock()
        self._running: set[asyncio.Task[Any]] = set()

    async def let_taps_go_first(self) -> None:
        """Let edits start one at a time, a pass of the event loop apart.

        Passes grow long only under load. Taps, which have three seconds, then get most of each.
        """
        async with self._next_edit:
            await asyncio.sleep(0)

    def spawn(self, work: Coroutine[Any, Any, None], about: object) -> asyncio.Task[None]:
        """`about` names the work in the log if it fails."""
        task = asyncio.create_task(work)
        self.track(task)
        task.add_done_callback(
            lambda done: log_failure(None if done.cancelled() else done.exception(), about)
        )
        return task

    def track(self, task: asyncio.Task[Any] | None) -> None:
        if task:
            self._running.add(task)
            task.add_done_callback(self._forget)
            self.pressure.note_backlog(len(self._running))

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        self.pressure.note_backlog(len(self._running))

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


def log_failure(error: BaseException | None, about: object) -> None:
    """Discord and the disk may fail, which is a warning. Anything else is a fault of ours."""
    if isinstance(error, StoreError):
        told = trouble("disk", error) if error.cause != "locked" else None
        log.warning("%s: the database refused: %s", about, error, extra=told)
    elif is_answered_elsewhere(error):
        told = trouble("second-copy", f"{about}: code 40060")
        log.warning(
            "%s: somebody else has answered, so a second copy may run on this token", about, extra=told
        )
    elif error and is_our_fault(error):
        told = trouble("refused", f"{about}: {reportable(error)}")
        log.error("%s: a request failed: %s", about, cause_of(error), extra=told)
    elif isinstance(error, REQUEST_FAILED):
        log.warning("%s: a request failed: %s", about, cause_of(error))
    elif error:
        told = trouble("fault", f"{about}: {reportable(error)}")
        log.error("%s: failed", about, exc_info=error, extra=told)
