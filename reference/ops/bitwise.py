"""Logic, shifts and bit counts, on two's complement patterns of the type's true width.

StableHLO: https://openxla.org/stablehlo/spec#and, #or, #xor, #not, #shift_left, #shift_right_logical,
    #shift_right_arithmetic, #popcnt, #count_leading_zeros
XLA: https://openxla.org/xla/operation_semantics#and, #or, #xor, #not, #shiftleft, #shiftrightlogical,
    #shiftrightarithmetic, #populationcount, #clz
"""

from collections.abc import Callable

import numpy as np

from reference.ir.element_types import Array, ElementType, Kind
from reference.ir.op import OpClass
from reference.ops.elementwise import Formula, elementwise

elementwise("and", OpClass.EXACT, Kind.BITS, 2)(np.bitwise_and)
elementwise("or", OpClass.EXACT, Kind.BITS, 2)(np.bitwise_or)
elementwise("xor", OpClass.EXACT, Kind.BITS, 2)(np.bitwise_xor)
elementwise("not", OpClass.EXACT, Kind.BITS)(np.invert)


def _unsigned(a: Array, element: ElementType) -> Array:
    pattern = a.view(f"u{a.itemsize}")
    return np.asarray(pattern & (2**element.bits - 1)) if element.bits < 8 else pattern


def _count_out_of_range(a: Array, count: Array, element: ElementType) -> Array:
    return _unsigned(count, element) >= element.bits


# Counts are unsigned. Past the width NumPy shifts every bit out, as XLA does.
def _shift(name: str) -> Callable[[Formula], Formula]:
    open_where = {"shift-count": _count_out_of_range}
    return elementwise(name, OpClass.EXACT, Kind.INTEGER, 2, needs_type=True, open_where=open_where)


@_shift("shift-left")
def shift_left(a: Array, count: Array, element: ElementType) -> Array:
    return np.asarray(_unsigned(a, element) << _unsigned(count, element)).view(a.dtype)


@_shift("shift-right-logical")
def shift_right_logical(a: Array, count: Array, element: ElementType) -> Array:
    return np.asarray(_unsigned(a, element) >> _unsigned(count, element)).view(a.dtype)


@_shift("shift-right-arithmetic")
def shift_right_arithmetic(a: Array, count: Array, element: ElementType) -> Array:
    """The top bit is copied in, for unsigned types too."""
    signed = f"i{a.itemsize}"
    spare_bits = 8 * a.itemsize - element.bits
    steps = np.minimum(_unsigned(count, element), element.bits - 1).astype(signed)
    return np.asarray((a.view(signed) << spare_bits) >> (steps + spare_bits)).view(a.dtype)


@elementwise("popcnt", OpClass.EXACT, Kind.INTEGER, needs_type=True)
def population_count(a: Array, element: ElementType) -> Array:
    return np.bitwise_count(_unsigned(a, element))


@elementwise("count-leading-zeros", OpClass.EXACT, Kind.INTEGER, needs_type=True)
def count_leading_zeros(a: Array, element: ElementType) -> Array:
    smeared = _unsigned(a, element)
    for step in (1, 2, 4, 8, 16, 32):
        smeared = smeared | (smeared >> step)
    return element.bits - np.bitwise_count(smeared)
