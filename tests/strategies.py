"""Hypothesis strategies for windows, arrays and reducers."""

from contextlib import contextmanager
from unittest.mock import patch

import numpy as np
from hypothesis import strategies as st

from cases import inputs
from reference.fast import blocks, products, scatter
from reference.hlo.element_types import BY_NAME
from reference.hlo.window import WindowAxis

generators = st.integers(0, 2**32).map(np.random.default_rng)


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


def dims(max_rank=3, max_size=5):
    return st.lists(st.integers(0, max_size), max_size=max_rank).map(tuple)


def element_types(*names):
    return st.sampled_from([BY_NAME[name] for name in names])


@st.composite
def window_axes(draw, length):
    if draw(st.integers(0, 7)) == 0:  # Prefixes, suffixes and the whole axis have paths of their own.
        size = max(length, 1) + draw(st.integers(0, 1))
        return WindowAxis(size, 1, *draw(st.sampled_from([(size - 1, 0), (0, size - 1), (0, 0)])))
    small = st.sampled_from([1, 1, 2, 3])
    pad = st.integers(-2, 4)
    return WindowAxis(draw(st.integers(1, 5)), draw(small), draw(pad), draw(pad), draw(small), draw(small))


def windows(operand_dims):
    return st.tuples(*map(window_axes, operand_dims))


def with_special_values(random, element, shape):
    special = inputs.special(element)
    return np.where(random.random(shape) < 0.3, random.choice(special, shape), inputs.ordinary(random, element, shape))


# Bodies over the parameters x and y of type T. None is a single associative op.
ODD_REDUCERS = {
    "subtract": "ROOT r = subtract(x, y)",
    "capped-add": "ROOT r = minimum(add(x, y), T[] constant(8))",
    "last-nonzero": "z = compare(y, T[] constant(0)), direction=EQ\nROOT r = select(z, x, y)",
    "horner": "ROOT r = add(multiply(x, T[] constant(3)), y)",
    "first": "ROOT r = copy(x)",
    "second": "ROOT r = copy(y)",
    "constant": "ROOT r = T[] constant(2)",
    "doubles-one-side": "ROOT r = add(y, y)",
    "not-elementwise": """v = T[2] broadcast(y), dimensions={}
        s = T[1] slice(v), slice={[1:2]}
        ROOT r = subtract(T[] reshape(s), x)""",
}


def reducer_text(body, element):
    return f"f {{\nx = T[] parameter(0)\ny = T[] parameter(1)\n{body}\n}}".replace("T[", f"{element}[")
