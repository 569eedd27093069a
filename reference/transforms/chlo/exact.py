"""The functions that do not round: tests for infinity, the next float, and the upper half of a product."""

import math

import numpy as np

from reference.ir.element_types import BY_NAME, Kind
from reference.transforms.formulas import maximum, minimum
from reference.transforms.tensors import Tensor, constant, elementwise, where

# These widen, since some narrow types have no infinity to compare with.


def is_inf(x: Tensor) -> Tensor:
    return abs(x.widened()).equals(math.inf)


def is_pos_inf(x: Tensor) -> Tensor:
    return x.widened().equals(math.inf)


def is_neg_inf(x: Tensor) -> Tensor:
    return x.widened().equals(-math.inf)


def next_after(x: Tensor, y: Tensor) -> Tensor:
    return _next_by_bits(x, y) if x.type.bits >= 16 else _next_by_rounding(x, y)


def _next_by_bits(x: Tensor, y: Tensor) -> Tensor:
    """Only integers are compared, so a backend that flushes subnormals gives them too."""
    word = BY_NAME[f"u{x.type.bits}"]
    sign_bit = constant(np.uint64(1 << (word.bits - 1)), word)
    start = x.view(word)
    goal = y.view(word)
    start_size = start & ~sign_bit
    goal_size = goal & ~sign_bit
    goal_sign = goal & sign_bit

    moves_outward = (start & sign_bit).equals(goal_sign) & (goal_size > start_size)
    # Each is kept in range, even where it is not chosen, for backends whose integers may not wrap.
    outward = minimum(start_size, constant(math.inf, x.type).view(word)) + 1
    inward = maximum(start_size, 1) - 1
    stepped = (start & sign_bit) | where(moves_outward, outward, inward)
    stepped = where(start_size.equals(0), goal_sign | 1, stepped)

    has_arrived = start.equals(goal) | (start_size | goal_size).equals(0)
    found = where(has_arrived, goal, stepped).view(x.type)
    return where(x.differs(x) | y.differs(y), math.nan, found)


def _next_by_rounding(x: Tensor, y: Tensor) -> Tensor:
    """For types whose bits differ in their layout, or fit no integer. It moves by about one gap in f32, and rounds."""
    element = x.type
    start = x.widened()
    goal = y.widened()
    size = abs(start)
    least_gap = float(element.ulp(np.zeros(())))
    # This is over half of the gap above, and under one and a half of the gap below.
    step = maximum(size * (1.125 * element.unit_roundoff), least_gap)

    is_negative = where(start.equals(0), goal, start) < 0
    moves_outward = (goal < start).equals(is_negative)
    inward = where(size.equals(math.inf), element.highest, size - step)
    next_size = where(moves_outward, size + step, inward)
    stepped = where(is_negative, -next_size, next_size)
    found = where(start.equals(goal), goal, stepped)
    return where(start.differs(start) | goal.differs(goal), math.nan, found).astype(element)


def _shifted_down(x: Tensor, count: int) -> Tensor:
    opcode = "shift-right-arithmetic" if x.type.kind is Kind.SIGNED else "shift-right-logical"
    return elementwise(opcode, x, count)


def mulhi(a: Tensor, b: Tensor) -> Tensor:
    element = a.type
    if element.bits == 64:
        return _mulhi_by_halves(a, b)
    letter = "s" if element.kind is Kind.SIGNED else "u"
    wide = BY_NAME[f"{letter}{max(32, 2 * element.bits)}"]
    return _shifted_down(a.astype(wide) * b.astype(wide), element.bits).astype(element)


def _mulhi_by_halves(a: Tensor, b: Tensor) -> Tensor:
    """Long multiplication with digits of 32 bits. No step overflows."""
    lower_half = 2**32 - 1
    a_low = a & lower_half
    b_low = b & lower_half
    a_high = _shifted_down(a, 32)
    b_high = _shifted_down(b, 32)
    # The product of the low digits needs all 64 bits.
    unsigned = BY_NAME["u64"]
    carry = _shifted_down(a_low.astype(unsigned) * b_low.astype(unsigned), 32).astype(a.type)
    first = a_high * b_low + carry
    second = a_low * b_high + (first & lower_half)
    return a_high * b_high + _shifted_down(first, 32) + _shifted_down(second, 32)
