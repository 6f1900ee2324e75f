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
from cogs.core.runtime.worker import prepare_process

log = logging.getLogger(__name__)

T = TypeVar("T")

_IDLE_SECONDS = 15 * 60
# A job that takes longer than this is taken to hang.
_PATIENCE, _SLOW_PATIENCE = 10, 120


class Work:
    """The pool is one of threads, and one of processes once the bot has been busy, since those cost memory.

    Threads share the interpreter lock with the event loop, and processes do not. If a process dies or
    hangs, a thread does the job. So a job must be one that `pickle` takes, and safe to run twice.
    """

    def __init__(self, tasks: Tasks) -> None:
        # A new process imports the main module again, which is safe only when that module is ours.
        self.may_start_processes = False
        self._pressure = tasks.pressure
        self._threads = ThreadPoolExecutor(2)
        self._processes: ProcessPoolExecutor | None = None
        self._size = 0
        self._warming: Future[Any] | None = None
        self._idle = KeepingUp(tasks, "the pool", self._stop_if_idle)
        self._used_at = time.monotonic()
        self._one_slow_job = asyncio.Lock()
        # NumPy would spread each small product over every core, and keep them all spinning.
        threadpool_limits(1)

    async def run(self, job: Callable[[], T], patience: float = _PATIENCE) -> T:
        # Slow jobs run one at a time and need a second worker, so that one is free for a picture or a move.
        size = 2 if patience == _SLOW_PATIENCE else 1
        loop, self._used_at = asyncio.get_running_loop(), time.monotonic()
        if (processes := self._processes) and self._size >= size and self._warming and self._warming.done():
            try:
                async with asyncio.timeout(patience):
                    # In Python 3.11, a pool that breaks stumbles over a cancelled job, and forgets the rest.
                    return await asyncio.shield(loop.run_in_executor(processes, job))
            except (BrokenProcessPool, TimeoutError) as error:
                if processes is self._processes:
                    log.warning("A worker process failed, so threads take over: %r", error)
                    self._stop_processes()
        result = await loop.run_in_executor(self._threads, job)
        if self._wants_processes and self._size < size:
            self._start_processes(size, job)
        return result

    async def run_slow(self, job: Callable[[], T], is_owed: bool = False) -> T:
        """Refuses when many are waiting, unless the job is part of a game's result and must be done."""
        if self._is_crowded and not is_owed:
            raise Refusal("busy")
        async with self._one_slow_job:
            return await self.run(job, _SLOW_PATIENCE)

    def close(self) -> None:
        self.may_start_processes = False
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._stop_processes()

    @property
    def _wants_processes(self) -> bool:
        return self.may_start_processes and self._pressure.is_busy

    @property
    def _is_crowded(self) -> bool:
        """Taps that wait for a slow job count as load, and must not make the bot busy by themselves."""
        return self._one_slow_job.locked() and self._pressure.room < 1

    def _start_processes(self, size: int, job: Callable[[], object]) -> None:
        self._stop_processes()
        try:
            # A forked process would inherit the lock on the database, and keep it after a crash.
            self._processes = ProcessPoolExecutor(size, multiprocessing.get_context("spawn"), prepare_process)
            # A first job takes a second, because it loads modules and fonts. Nobody waits for that one.
            *_, self._warming = [self._processes.submit(job) for _ in range(size)]
        except OSError as error:
            log.warning("No worker process could be started: %s", error)
            self._stop_processes()
        # After a failure too, so that the next try comes after a quiet spell and not with every job.
        self._size = size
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
