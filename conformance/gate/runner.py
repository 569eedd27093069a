"""Running cases on a pool of workers."""

import ctypes
import math
import threading
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from queue import SimpleQueue

from cases.case import Case
from conformance.gate.rules import Rules
from conformance.gate.settings import Settings
from conformance.gate.worker_loop import WorkerLoop
from conformance.workers.worker import Worker
from reports.results import Result

_WIND_DOWN_SECONDS = 1.0


class _Abandoned(BaseException):
    """Raised inside a thread whose case is no longer wanted. No `except Exception` stops it."""


@contextmanager
def started(settings: Settings, most: int) -> Iterator[list[Worker]]:
    workers = [settings.worker() for _ in range(max(1, min(settings.jobs, most)))]
    try:
        for worker in workers:
            worker.launch()
        yield workers
    finally:
        for worker in workers:
            worker.stop()


def results_of(
    cases: Sequence[Case], workers: Sequence[Worker], rules: Rules, on_failure: Callable[[Result], object]
) -> Generator[Result, None, None]:
    """In the order in which they finish. Closing the iterator abandons the cases that are running.

    `on_failure` hears of a failure before it is run again, so that an interrupted run can count it.
    """

    waiting = iter(cases)
    lock = threading.Lock()
    finished: SimpleQueue[Result | BaseException] = SimpleQueue()
    is_over = threading.Event()

    def failed(result: Result) -> None:
        if not is_over.is_set():  # Once it is, cancelling a worker looks like a crash.
            on_failure(result)

    def work(worker: Worker) -> None:
        try:
            loop = WorkerLoop(worker, rules)
            size = min(loop.batch, math.ceil(len(cases) / len(workers)))
            while not is_over.is_set():
                with lock:
                    batch = list(islice(waiting, size))
                if not batch:
                    return
                for result in loop.results(batch, failed):
                    finished.put(result)
                    if is_over.is_set():
                        return
        except BaseException as error:
            finished.put(error)

    # Daemons, so that one long NumPy call cannot keep the process from ending.
    threads = [threading.Thread(target=work, args=(worker,), daemon=True) for worker in workers]
    try:
        for thread in threads:
            thread.start()
        for _ in cases:
            result = finished.get()
            if isinstance(result, BaseException):
                raise result
            yield result
    finally:
        is_over.set()
        for worker in workers:
            worker.cancel()
        _wind_down(threads)


def _wind_down(threads: Sequence[threading.Thread]) -> None:
    """A thread that waits for a backend ends by itself. One that is in the reference must be told."""
    for thread in _still_running(threads):
        ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread.ident or 0), ctypes.py_object(_Abandoned))
    _still_running(threads)


def _still_running(threads: Sequence[threading.Thread]) -> list[threading.Thread]:
    """After a short wait."""
    deadline = time.monotonic() + _WIND_DOWN_SECONDS
    for thread in threads:
        if thread.is_alive():
            thread.join(max(0.0, deadline - time.monotonic()))
    return [thread for thread in threads if thread.is_alive()]
