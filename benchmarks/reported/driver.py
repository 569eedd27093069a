"""Running one of these backends in the place of a worker. They do not crash."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

import numpy as np

from benchmarks.reported.backend import Sound
from conformance.protocol import Capabilities, Program, Source, Unsupported
from conformance.workers.channel import Ending
from conformance.workers.worker import Outcome
from reference.ir.element_types import Array


@dataclass(frozen=True)
class InProcess:
    backend: Sound

    @property
    def capabilities(self) -> Capabilities:
        declared = (each.name for each in fields(Capabilities) if hasattr(self.backend, each.name))
        return Capabilities(**{name: getattr(self.backend, name) for name in declared})

    def run(self, source: Source, runs: Sequence[Sequence[Array]], timeout: float) -> Outcome:
        try:
            execute = self.backend.compile(Program(source))
            return Outcome(outputs=[[np.array(x) for x in execute([each.copy() for each in run])] for run in runs])
        except Unsupported as error:
            return Outcome(Ending.UNSUPPORTED, str(error))
        except Exception as error:
            return Outcome(Ending.ERROR, repr(error))
