"""The lists of types, and the forms of row, that the suites share."""

from dataclasses import replace
from typing import Any

from numpy.random import Generator

from cases.building import inputs
from cases.building.table import F32, Maker
from cases.tensorflow.graph_table import GraphRow, one_op
from reference.ir.element_types import Array, ElementType
from reference.ir.shapes import Dims

WIDE = ("f32", "f64")
FLOATS = ("bf16", "f16", *WIDE)
COMPLEX = ("c64", "c128")
INEXACT = (*FLOATS, *COMPLEX)
REAL = ("s32", "s64", *FLOATS)
NUMBERS = (*REAL, "c64")
# For ops that only move elements: one type of each size, and the usual two.
MOVED = ("pred", "s32", "s64", "bf16", "f32", "c128")


def between(low: float, high: float) -> Maker:
    """Both parts of a complex number are in the range."""

    def make(random: Generator, element: ElementType, dims: Dims) -> Array:
        real = random.uniform(low, high, dims)
        return inputs.typed(real + 1j * random.uniform(low, high, dims) if element.is_complex else real, element)

    return make


def refused(cause: str, op: str, shapes: str, *constants: object, **attributes: Any) -> GraphRow:
    return replace(one_op(op, shapes, *constants, types=F32, **attributes), refusal=cause)


def dims_text(*dims: int) -> str:
    return f"T[{','.join(map(str, dims))}]"
