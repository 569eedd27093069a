"""Judging the backend's answer to one program while it compiles the next."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

_Answer = TypeVar("_Answer")
_Judged = TypeVar("_Judged")


def judged_meanwhile(answers: Iterable[_Answer], judge: Callable[[_Answer], _Judged]) -> Iterator[_Judged]:
    """As `map`, but one answer ahead. The backend is asked in the caller's thread, whose settings it may need.

    If asking raises, the answer before is still given first: a caller that stops there never sees the error.
    """
    remaining = iter(answers)
    pending: list[Future[_Judged]] = []
    with ThreadPoolExecutor(1, "judge") as pool:
        while True:
            try:
                answer = next(remaining)
            except Exception as ending:
                yield from (each.result() for each in pending)
                if isinstance(ending, StopIteration):
                    return
                raise
            yield from (each.result() for each in pending)
            pending = [pool.submit(judge, answer)]
