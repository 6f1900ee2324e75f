"""Progress, confidence intervals and worker processes, shared by the benchmarks."""

import statistics
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from time import perf_counter
from typing import TypeVar

from threadpoolctl import threadpool_limits

T = TypeVar("T")


def progress(items: Iterable[T], total: int, label: str) -> Iterator[T]:
    began = shown = perf_counter()
    every, end = (0.5, "\r") if sys.stderr.isatty() else (30, "\n")
    for done, item in enumerate(items, start=1):
        yield item
        if perf_counter() - shown > every or done == total:
            shown = perf_counter()
            print(
                f"{label}: {done}/{total}, {shown - began:.0f} s",
                end="\n" if done == total else end,
                file=sys.stderr,
            )


def over_seeds(work: Callable[[int], T], seeds: range, label: str, jobs: int) -> list[T]:
    with ProcessPoolExecutor(jobs, initializer=threadpool_limits, initargs=(1,)) as workers:
        return list(progress(workers.map(work, seeds, chunksize=4), len(seeds), label))


def interval(values: Sequence[float], scale: float = 1, digits: int = 1) -> str:
    """The mean and its 95% confidence interval."""
    error = 1.96 * statistics.stdev(values) / len(values) ** 0.5
    return f"{scale * statistics.fmean(values):.{digits}f} ± {scale * error:.{digits}f}"


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]
