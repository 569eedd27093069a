"""What the speed benchmarks share: a stopwatch, a gauge of memory, and the form of their tables."""

import time
import tracemalloc
from collections.abc import Callable, Sequence

from tabulate import tabulate

_LEAST_RUNS = 5
_LEAST_SECONDS = 1.0


def seconds_for(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def best_time(work: Callable[[], object]) -> float:
    """After one run to warm up."""
    work()
    times: list[float] = []
    while len(times) < _LEAST_RUNS or sum(times) < _LEAST_SECONDS:
        times.append(seconds_for(work))
    return min(times)


def peak_allocation(work: Callable[[], object]) -> int:
    """The most bytes that the work held at once, in arrays and in Python's objects."""
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def table(headers: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return tabulate(rows, headers, "github", disable_numparse=True, colalign=["left", *["right"] * (len(headers) - 1)])
