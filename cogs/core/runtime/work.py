"""One pool for computing that needs nothing but its arguments: drawing, searches and reviews."""

import asyncio
import logging
import multiprocessing
import time
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from threadpoolctl import threadpool_limits

from cogs.core.errors import Refusal
from cogs.core.runtime import clock
from cogs.core.runtime.keeping_up import KeepingUp
from cogs.core.runtime.tasks import Tasks
from cogs.core.runtime.worker import prepare_process, timed

log = logging.getLogger(__name__)

T = TypeVar("T")

_MOST_SLOW_JOBS = 4
# Processes cost memory, so only a bot that computes for this long within a minute gets them.
_SECONDS_WORTH_PROCESSES = 2
_IDLE_SECONDS = 15 * 60
# A job that takes longer than this is taken to hang.
_PATIENCE, _SLOW_PATIENCE = 10, 120


class Work:
    """The pool is one of threads, and one of processes while there is much to do.

    Threads share the interpreter lock with the event loop, and processes do not. If a process dies or
    hangs, a thread does the job. So a job must be one that `pickle` takes, and safe to run twice.
    """

    def __init__(self, tasks: Tasks) -> None:
        # A new process imports the main module again, which is safe only when that module is ours.
        self.may_start_processes = False
        self._threads = ThreadPoolExecutor(2)
        self._processes: ProcessPoolExecutor | None = None
        self._size = 0
        self._warming: Future[Any] | None = None
        self._idle = KeepingUp(tasks, "the pool", self._stop_if_idle)
        self._minute_began = self._used_at = time.monotonic()
        self._seconds_computed = 0.0
        self._one_slow_job = asyncio.Lock()
        self._slow_jobs = 0
        # NumPy would spread each small product over every core, and keep them all spinning.
        threadpool_limits(1)

    async def run(self, job: Callable[[], T], patience: float = _PATIENCE) -> T:
        # Slow jobs run one at a time and need a second worker, so that one is free for a picture or a move.
        size = 2 if patience == _SLOW_PATIENCE else 1
        loop, self._used_at = asyncio.get_running_loop(), time.monotonic()
        if (processes := self._processes) and self._size >= size and self._warming and self._warming.done():
            try:
                async with asyncio.timeout(patience):
                    return await loop.run_in_executor(processes, job)
            except (BrokenProcessPool, TimeoutError) as error:
                if processes is self._processes:
                    log.warning("A worker process failed, so threads take over: %r", error)
                    self._stop_processes()
        result, seconds = await loop.run_in_executor(self._threads, timed, job)
        self._count(seconds, job, size)
        return result

    async def run_slow(self, job: Callable[[], T], is_owed: bool = False) -> T:
        """Refuses when many are waiting, unless the job is part of a game's result and must be done."""
        if self._slow_jobs >= _MOST_SLOW_JOBS and not is_owed:
            raise Refusal("busy")
        self._slow_jobs += 1
        try:
            async with self._one_slow_job:
                return await self.run(job, _SLOW_PATIENCE)
        finally:
            self._slow_jobs -= 1

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._stop_processes()

    def _count(self, seconds: float, job: Callable[[], object], size: int) -> None:
        if (now := time.monotonic()) > self._minute_began + 60:
            self._minute_began, self._seconds_computed = now, 0
        self._seconds_computed += seconds
        is_worth_it = self._seconds_computed > _SECONDS_WORTH_PROCESSES
        if is_worth_it and self.may_start_processes and self._size < size:
            self._stop_processes()
            self._seconds_computed, self._size = 0, size
            try:
                # A forked process would inherit the lock on the database, and keep it after a crash.
                self._processes = ProcessPoolExecutor(
                    size, multiprocessing.get_context("spawn"), prepare_process
                )
                # A first job takes a second, because it loads modules and fonts. Nobody waits for that one.
                *_, self._warming = [self._processes.submit(job) for _ in range(size)]
            except OSError as error:
                log.warning("No worker process could be started: %s", error)
                self._stop_processes()
            self._idle.poke()

    async def _stop_if_idle(self) -> float | None:
        if (left := self._used_at + _IDLE_SECONDS - time.monotonic()) > 0:
            return clock.now() + left
        self._stop_processes()
        return None

    def _stop_processes(self) -> None:
        """Jobs that are still in the pool then fail as broken, and go to the threads."""
        if self._processes:
            for child in multiprocessing.active_children():
                child.kill()
            self._processes.shutdown(wait=False)
        self._processes, self._size = None, 0
