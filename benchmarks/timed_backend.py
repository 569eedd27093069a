"""XLA:CPU with a stopwatch inside its own process. It appends the seconds of each call to a file."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from conformance.backends.xla_cpu import XlaCpu
from conformance.protocol import Program
from reference.ir.element_types import Array


class TimedXlaCpu(XlaCpu):
    def __init__(self, log: str) -> None:
        super().__init__()
        self._log = log

    def compile(self, program: Program) -> Callable[[list[Array]], list[Array]]:
        return partial(self._timed, self._timed(super().compile, program))

    def _timed(self, work: Callable[[Any], Any], argument: Any) -> Any:
        start = time.perf_counter()
        try:
            return work(argument)
        finally:
            with open(self._log, "a", encoding="utf-8") as log:
                print(time.perf_counter() - start, file=log)
