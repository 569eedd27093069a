"""Programs from a seed."""

import numpy as np
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from conformance.strategies import Example

_BYTES = 8192


def drawn(strategy: st.SearchStrategy[Example], seed: int, number: int) -> Example | None:
    """The seed's program of this number, or None if its choices led nowhere.

    Hypothesis reads its choices from seeded bytes. Its own search would also depend on which modules are loaded.
    """
    found: list[Example] = []

    @settings(database=None, deadline=None, suppress_health_check=list(HealthCheck))
    @given(strategy)
    def keep(example: Example) -> None:
        found.append(example)

    keep.hypothesis.fuzz_one_input(np.random.default_rng([seed % 2**64, number]).bytes(_BYTES))  # type: ignore[attr-defined]
    return found[0] if found else None
