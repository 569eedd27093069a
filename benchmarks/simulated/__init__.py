"""Backends that measure the suite: faulty ones that it must fail, and unusual ones that it must not.

Each is the reference with one thing changed, and registers when its file is imported.
Run one with `--backend benchmarks.simulated:NAME`.
"""

from benchmarks.simulated import control, elementwise, fusions, graphs, movement, sums, unusual  # noqa: F401
from benchmarks.simulated.machine import BACKENDS, Simulated

__all__ = ["BACKENDS", "Simulated"]


def __getattr__(name: str) -> Simulated:
    if name not in BACKENDS:
        raise AttributeError(name)
    return BACKENDS[name]
