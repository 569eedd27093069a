"""Programs from a seed."""

from typing import TypeVar

import numpy as np
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cases.case import Content
from conformance.tools.reproducers.reproducer import Reproducer
from conformance.tools.reproducers.tracing import trips_of
from reference import Error

T = TypeVar("T")

_BYTES = 8192
_MOST_TRIPS = 4000


def drawn(strategy: st.SearchStrategy[T], seed: int, number: int) -> T | None:
    """The seed's program of this number, or None if its choices led nowhere.

    Hypothesis reads its choices from seeded bytes. Its own search would also depend on which modules are loaded.
    """
    found: list[T] = []

    @settings(database=None, deadline=None, suppress_health_check=list(HealthCheck))
    @given(strategy)
    def keep(example: T) -> None:
        found.append(example)

    keep.hypothesis.fuzz_one_input(np.random.default_rng([seed % 2**64, number]).bytes(_BYTES))  # type: ignore[attr-defined]
    return found[0] if found else None


def ends_soon(content: Content) -> bool:
    """A context that changes values may have changed a loop's limit."""
    try:
        for run in content.inputs:
            trips_of(Reproducer(content.module, run), _MOST_TRIPS)
    except Error:
        return False
    return True
