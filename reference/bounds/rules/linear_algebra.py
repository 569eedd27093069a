"""Bounds of fft, cholesky and triangular-solve.

The last two are first-order bounds, doubled, from Higham's "Accuracy and Stability of Numerical Algorithms". Where a
matrix is so ill-conditioned that higher orders matter, they are undecided.
"""

import math
from typing import Any

import numpy as np

from reference.bounds.policy.allowances import OPEN_FLAGS
from reference.bounds.policy.context import Context
from reference.bounds.sets.allowed import Bound, Known, flag, with_waivers
from reference.bounds.sets.balls import Ball, roundoff
from reference.ir.element_types import Array
from reference.ir.module import Instruction
from reference.ir.shapes import ArrayShape, Dims
from reference.kernels.linear_algebra import by_columns, by_rows, transform
from reference.ops.linear_algebra import adjoint, as_lower_system

_MATRIX = (-2, -1)
# Each root of unity, division or square root may cost this many roundings more.
_FUNCTION_STEPS = 8
_FIRST_ORDER = 0.25


def fft_rule(
    context: Context, instruction: Instruction, operand: Bound, fft_type: str, fft_length: Dims, shape: ArrayShape
) -> Bound:
    """Wide enough for each dimension to be a plain sum in any order, which fast algorithms improve on."""
    if not shape.size or 0 in operand.dims:
        return Known(np.zeros(shape.dims, shape.type.dtype))
    x = Ball.of(context, operand)
    axes = tuple(range(-len(fft_length), 0))
    weight = (1 + (fft_type == "IRFFT")) / (math.prod(fft_length) if fft_type.startswith("I") else 1)
    total = x.size.sum(axes, keepdims=True)
    steps = sum(length + _FUNCTION_STEPS for length in fft_length)
    radius = weight * (x.radius.sum(axes, keepdims=True) + steps * roundoff(operand.element) * total)
    middle = transform(x.middle, fft_type, fft_length)
    return Ball(middle, np.broadcast_to(radius, shape.dims)).as_bound(context, shape.type, total)


def _inverse_size(lower: Array) -> Array:
    return np.abs(by_rows(lower, np.broadcast_to(np.eye(lower.shape[-1], dtype=lower.dtype), lower.shape)))


def _where_small(radius: Array, feedback: Array) -> Array:
    """`feedback` is the matrix by which an error brings about more error."""
    is_small = feedback.sum(axis=-1, keepdims=True).max(axis=_MATRIX, keepdims=True, initial=0) < _FIRST_ORDER
    return np.where(is_small, 2 * radius, np.inf)


def cholesky_rule(context: Context, instruction: Instruction, operand: Bound, lower: bool) -> Bound:
    a = Ball.of(context, operand)
    length = operand.dims[-1]
    factor = by_columns(a.middle if lower else adjoint(a.middle))
    given = np.tril(a.radius if lower else a.radius.mT)
    size = np.abs(factor)
    inverse = _inverse_size(factor)
    backward = np.maximum(given, given.mT) + (length + _FUNCTION_STEPS) * roundoff(operand.element) * size @ size.mT
    relative = inverse @ backward @ inverse.mT
    radius = _where_small(size @ np.tril(relative), relative)
    result = Ball(factor, radius) if lower else Ball(adjoint(factor), radius.mT)
    failed = np.isnan(factor).any(axis=_MATRIX, keepdims=True) & (
        given.max(axis=_MATRIX, keepdims=True, initial=0) == 0
    )
    unused = ~np.tri(length, dtype=bool)
    return with_waivers(
        result.as_bound(context, operand.element),
        flag(failed | (unused if lower else unused.T), OPEN_FLAGS["unspecified"]),
    )


def solve_rule(context: Context, instruction: Instruction, matrix: Bound, right: Bound, **form: Any) -> Bound:
    """Wide enough for multiplying by an inverse, as XLA does, and so for substitution too."""
    a = Ball.of(context, matrix)
    b = Ball.of(context, right)
    lower, sides, restore = as_lower_system(a.middle, b.middle, **form)
    given, given_sides, _ = as_lower_system(a.radius, b.radius, **form)
    given = np.tril(given, -int(form["unit_diagonal"]))
    inverse = _inverse_size(lower)
    error = (lower.shape[-1] + _FUNCTION_STEPS) * roundoff(matrix.element)
    reach = inverse @ (np.abs(sides) + given_sides)
    feedback = inverse @ (given + 2 * error * np.abs(lower))
    radius = _where_small(inverse @ given_sides + feedback @ reach, feedback)
    return Ball(restore(by_rows(lower, sides)), restore(radius)).as_bound(context, matrix.element, restore(reach))
