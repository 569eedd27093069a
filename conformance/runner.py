"""Running cases on a pool of workers."""

import threading
from collections.abc import Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import islice
from queue import SimpleQueue

from cases.case import Case
from conformance.lane import Lane
from conformance.settings import Rules, Settings
from conformance.worker import Worker
from reports.results import Result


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


def results_of(cases: Sequence[Case], workers: Sequence[Worker], rules: Rules) -> Generator[Result, None, None]:
    """In the order in which they finish. Closing the iterator abandons the cases that are running."""
    waiting, lock = iter(cases), threading.Lock()
    finished: SimpleQueue[Result | Exception] = SimpleQueue()
    is_over = threading.Event()

    def work(worker: Worker) -> None:
        try:
            lane = Lane(worker, rules)
            size = min(lane.batch, -(-len(cases) // len(workers)))
            while not is_over.is_set():
                with lock:
                    batch = list(islice(waiting, size))
                if not batch:
                    return
                for result in lane.results(batch):
                    finished.put(result)
                    if is_over.is_set():
                        return
        except Exception as error:
            finished.put(error)

    with ThreadPoolExecutor(len(workers)) as pool:
        try:
            for worker in workers:
                pool.submit(work, worker)
            for _ in cases:
                if isinstance(result := finished.get(), Exception):
                    raise result
                yield result
        finally:
            is_over.set()
            for worker in workers:
                worker.cancel()
