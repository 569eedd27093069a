"""One of these backends in the place of a worker, with the capabilities that it declares."""

from dataclasses import fields

from benchmarks.in_process import InProcess
from benchmarks.reported.backend import Sound
from conformance.protocol import Capabilities


def driver_of(backend: Sound) -> InProcess:
    declared = (each.name for each in fields(Capabilities) if hasattr(backend, each.name))
    return InProcess(backend, Capabilities(**{name: getattr(backend, name) for name in declared}))
