"""Making what is match what should be, on time, however often a request or the database fails."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import nullcontext

import discord

from cogs.core.runtime import clock
from cogs.core.runtime.tasks import Tasks, Timer, log_failure

# Compares and acts. It returns the time at which it wants to run again, if it knows one.
Act = Callable[[], Awaitable[float | None]]

_FIRST_RETRY_SECONDS = 6
_LAST_RETRY_SECONDS = 60


class KeepingUp:
    """Runs `act` when poked, never twice at once, and again after a failure, with back-off.

    While it waits for its turn in a `queue`, it does not count as load.
    """

    def __init__(self, tasks: Tasks, about: object, act: Act, queue: asyncio.Semaphore | None = None) -> None:
        # In a row.
        self.failures = 0
        self._tasks = tasks
        self._about = about
        self._act = act
        self._queue = queue
        self._is_poked = False
        self._task: asyncio.Task[None] | None = None
        self._timer: Timer | None = None
        self._timer_at: float | None = None

    def poke(self) -> asyncio.Task[None]:
        """The task ends once `act` has run for this poke, whether or not it failed."""
        self._is_poked = True
        if self._task is None:
            self._task = asyncio.create_task(self._run())
            self._tasks.track(None if self._queue else self._task)
        return self._task

    def poke_at(self, time: float | None) -> None:
        """Takes the place of the time that was set before."""
        if time != self._timer_at:
            if self._timer:
                self._timer.cancel()
            self._timer, self._timer_at = None, time
            if time is not None:
                self._timer = self._tasks.call_later(max(0, time - clock.now()), self._ring)

    def _ring(self) -> None:
        self._timer = self._timer_at = None
        if not self._tasks.stopping:
            self.poke()

    async def _run(self) -> None:
        try:
            async with self._queue or nullcontext():
                if self._queue:
                    self._tasks.track(self._task)
                while self._is_poked and not (self._queue and self._tasks.stopping):
                    self._is_poked = False
                    self.poke_at(None)
                    if (again := await self._act()) is not None:
                        self.poke_at(again)
                    self.failures = 0
        except Exception as error:
            log_failure(error, self._about)
            seconds = min(_FIRST_RETRY_SECONDS * 2 ** min(self.failures, 10), _LAST_RETRY_SECONDS)
            asked_for = error.retry_after if isinstance(error, discord.RateLimited) else 0
            self.failures += 1
            self.poke_at(clock.now() + max(seconds, asked_for))
        finally:
            self._task = None
