"""Running a simulated backend in the place of a worker. These backends do not crash."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from conformance.protocol import Capabilities, Program, Source, Unsupported
from conformance.workers.channel import Ending
from conformance.workers.worker import Outcome
from reference.ir.element_types import Array

_ANY_PROGRAM = Capabilities(devices=sys.maxsize, host_transfers=True, spmd=True)


class _Compiling(Protocol):
    def compile(self, program: Program, /) -> Callable[[list[Array]], Sequence[Array]]: ...


@dataclass(frozen=True)
class InProcess:
    backend: _Compiling
    capabilities: Capabilities = _ANY_PROGRAM

    def run(self, source: Source, runs: Sequence[Sequence[Array]], timeout: float) -> Outcome:
        try:
            execute = self.backend.compile(Program(source))
            return Outcome(outputs=[[np.array(x) for x in execute([each.copy() for each in run])] for run in runs])
        except Unsupported as error:
            return Outcome(Ending.UNSUPPORTED, str(error))
        except Exception as error:
            return Outcome(Ending.ERROR, repr(error))
