"""Computing that needs nothing but its arguments, kept away from the event loop."""

import logging
import multiprocessing
import signal
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, ClassVar, TypeVar

from threadpoolctl import threadpool_limits

log = logging.getLogger(__name__)

T = TypeVar("T")

# A process costs memory, so only a worker that computes for this long within a minute gets one.
_SECONDS_WORTH_A_PROCESS = 2
_IDLE_SECONDS = 15 * 60
_STARTED = "started"


class Worker:
    """Does one job at a time, in a thread at first, and in a process of its own once there is much to do.

    A thread shares the interpreter lock with the event loop, and a process does not. If the process
    dies or takes longer than `patience` seconds, the thread does that job itself, so no job is lost.
    """

    # A new process imports the main module again, which is safe only when that module is ours.
    may_start_processes: ClassVar[bool] = False

    def __init__(self, name: str, patience: float) -> None:
        self._name = name
        self._patience = patience
        self._thread = ThreadPoolExecutor(1, name)
        self._process: _Process | None = None
        self._minute_began = time.monotonic()
        self._seconds_computed = 0.0

    def submit(self, job: Callable[[], T]) -> Future[T]:
        """The job must be one that `pickle` takes, such as a `partial`, and safe to run twice."""
        return self._thread.submit(self._do, job)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _do(self, job: Callable[[], T]) -> T:
        if self._process:
            try:
                for result in self._process.results_of(job, self._patience):
                    return result
            except Exception as error:
                if status := self._process.stop():
                    log.warning("The process for %s failed (%r, status %d).", self._name, error, status)
                self._process, self._seconds_computed = None, 0
        began = time.thread_time()
        try:
            return job()
        finally:
            self._count(time.thread_time() - began)

    def _count(self, seconds: float) -> None:
        if (now := time.monotonic()) > self._minute_began + 60:
            self._minute_began, self._seconds_computed = now, 0
        self._seconds_computed += seconds
        is_worth_it = self._seconds_computed > _SECONDS_WORTH_A_PROCESS
        if is_worth_it and self.may_start_processes and not self._process:
            self._seconds_computed = 0
            try:
                self._process = _Process(self._name)
            except OSError as error:
                log.warning("No process could be started for %s: %s", self._name, error)


class _Process:
    def __init__(self, name: str) -> None:
        # A forked process would inherit the lock on the database, and keep it after a crash.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._child = context.Process(target=_serve, args=(theirs,), name=name, daemon=True)
        self._is_ready = False
        with theirs:
            self._child.start()
        log.info("Started process %s for %s", self._child.pid, name)

    def results_of(self, job: Callable[[], T], patience: float) -> list[T]:
        """The job's result, or nothing if the job raised an error or the process is still starting."""
        if not self._is_ready and self._pipe.poll():
            self._is_ready = self._pipe.recv() != _STARTED
            if not self._is_ready:
                # A first job takes a second, because it loads modules and fonts. Nobody waits for that one.
                self._pipe.send(job)
        if not self._is_ready:
            return []
        self._pipe.send(job)
        if not self._pipe.poll(patience):
            raise TimeoutError
        results: list[T] = self._pipe.recv()
        return results

    def stop(self) -> int | None:
        self._pipe.close()
        self._child.kill()
        self._child.join()
        return self._child.exitcode


def _serve(pipe: "Connection[Any, Any]") -> None:
    """Ends when the bot's process does, because the pipe then closes, or after a long time without a job."""
    # Ctrl+C reaches every process, but the bot still needs this one while it finishes its work.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threadpool_limits(1)
    with suppress(EOFError, OSError):
        pipe.send(_STARTED)
        while pipe.poll(_IDLE_SECONDS):
            job, results = pipe.recv(), []
            # The bot then runs the job itself, and meets the error where it can be handled.
            with suppress(Exception):
                results.append(job())
            pipe.send(results)
