"""Strategies for the parts of programs: sizes, windows, arrays and reducers."""

import numpy as np
from hypothesis import strategies as st
from numpy.random import Generator

from cases.building import inputs
from reference.ir.element_types import BY_NAME, Array, ElementType
from reference.ir.shapes import Dims
from reference.ir.window import Window, WindowAxis

generators = st.integers(0, 2**32).map(np.random.default_rng)
sizes = st.sampled_from([0, 1, 1, 2, 2, 3, 3, 4])
# Beside the widths of vectors and tiles. The small ones come more often, because they cost less.
tile_sizes = st.sampled_from(
    [2**power + step for power in (*[3, 4, 5] * 4, *[6, 7] * 3, 8, 8, 9, 10, 11, 12, 15) for step in (-1, 0, 1)]
)


def dims(max_rank: int = 3, max_size: int = 5) -> st.SearchStrategy[Dims]:
    return st.lists(st.integers(0, max_size), max_size=max_rank).map(tuple)


def element_types(*names: str) -> st.SearchStrategy[ElementType]:
    return st.sampled_from([BY_NAME[name] for name in names])


@st.composite
def window_axes(draw: st.DrawFn, length: int) -> WindowAxis:
    if draw(st.integers(0, 7)) == 0:  # Prefixes, suffixes and the whole axis have paths of their own.
        size = max(length, 1) + draw(st.integers(0, 1))
        return WindowAxis(size, 1, *draw(st.sampled_from([(size - 1, 0), (0, size - 1), (0, 0)])))
    small = st.sampled_from([1, 1, 2, 3])
    pad = st.integers(-2, 4)
    return WindowAxis(draw(st.integers(1, 5)), draw(small), draw(pad), draw(pad), draw(small), draw(small))


def windows(operand_dims: Dims) -> st.SearchStrategy[Window]:
    return st.tuples(*map(window_axes, operand_dims))


def small(random: Generator, element: ElementType, dims: Dims) -> Array:
    """Whose products sum exactly in any order."""
    return inputs.whole(random, element, dims, int(max(-2, element.lowest)), int(min(2, element.highest)))


def with_special_values(random: Generator, element: ElementType, dims: Dims) -> Array:
    special = inputs.special(element)
    return np.where(random.random(dims) < 0.3, random.choice(special, dims), inputs.ordinary(random, element, dims))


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


def reducer_text(body: str, element: ElementType) -> str:
    return f"f {{\nx = T[] parameter(0)\ny = T[] parameter(1)\n{body}\n}}".replace("T[", f"{element}[")
