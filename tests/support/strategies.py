"""The Hypothesis strategies that tests share."""

from contextlib import contextmanager
from unittest.mock import patch

from hypothesis import strategies as st

from conformance.strategies.parts import (
    ODD_REDUCERS,
    dims,
    element_types,
    generators,
    reducer_text,
    windows,
    with_special_values,
)
from reference.kernels import blocks, products, scatter

__all__ = ["ODD_REDUCERS", "dims", "element_types", "generators", "reducer_text", "windows", "with_special_values"]


@contextmanager
def in_blocks(data):
    """Sometimes makes the fast path treat small arrays as it does large ones."""
    if data.draw(st.booleans()):
        yield
        return
    with (
        patch.object(blocks, "BLOCK", data.draw(st.integers(1, 4))),
        patch.object(products, "_LEAST_ROWS", 2),
        patch.multiple(scatter, _WIDE_ROW=2, _WIDE_ROUND=2),
    ):
        yield
