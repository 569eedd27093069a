"""Bounds of fft, cholesky and triangular-solve.

The last two are first-order bounds, doubled, from Higham's "Accuracy and Stability of Numerical Algorithms". Where a
matrix is so ill-conditioned that higher orders matter, other values are unproven.
"""

import math
from typing import Any

import numpy as np

from reference.bounds.policy.allowances import OPEN_FLAGS, Allowance, flag
from reference.bounds.policy.context import Context
from reference.bounds.sets.allowed import Bound, Known, with_waivers
from reference.bounds.sets.balls import Ball, roundoff
from reference.ir.element_types import Array, ElementType
from reference.ir.module import Instruction
from reference.ir.shapes import ArrayShape, Dims
from reference.kernels.linear_algebra import by_columns, by_rows, transform
from reference.ops import OPS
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
    signal = Ball.of(context, operand)
    axes = tuple(range(-len(fft_length), 0))
    # Each result is a sum of all the elements, each times a root of unity and this weight.
    weight = 2.0 if fft_type == "IRFFT" else 1.0  # There an element stands for its conjugate too.
    if fft_type.startswith("I"):
        weight /= math.prod(fft_length)
    total = signal.size.sum(axes, keepdims=True)
    steps = sum(length + _FUNCTION_STEPS for length in fft_length)
    inherited = signal.radius.sum(axes, keepdims=True)
    radius = weight * (inherited + steps * roundoff(operand.element) * total)
    middle = transform(signal.middle, fft_type, fft_length)
    return Ball(middle, np.broadcast_to(radius, shape.dims)).as_bound(context, shape.type, total)


def _pivot_steps(context: Context, element: ElementType) -> float:
    """A profile may let a division or a square root cost still more. A root's error comes in twice."""
    roundoffs = context.profile.error_in_roundoffs
    return _FUNCTION_STEPS + roundoffs(OPS["divide"], element.part) + 2 * roundoffs(OPS["sqrt"], element.part)


def _inverse_size(lower: Array) -> Array:
    identity = np.broadcast_to(np.eye(lower.shape[-1], dtype=lower.dtype), lower.shape)
    return np.abs(by_rows(lower, identity))


def _where_small(radius: Array, feedback: Array) -> Array:
    """`feedback` is the matrix by which an error brings about more error."""
    row_sums = feedback.sum(axis=-1, keepdims=True)
    norm = row_sums.max(axis=_MATRIX, keepdims=True, initial=0)
    return np.where(norm < _FIRST_ORDER, 2 * radius, np.inf)


def cholesky_rule(context: Context, instruction: Instruction, operand: Bound, lower: bool) -> Bound:
    """The computed factor is the exact one of a nearby matrix. `backward` bounds how far away that is."""
    matrix = Ball.of(context, operand)
    if not lower:
        matrix = Ball(adjoint(matrix.middle), matrix.radius.mT)
    length = operand.dims[-1]
    factor = by_columns(matrix.middle)
    size = np.abs(factor)
    inverse = _inverse_size(factor)

    inherited = np.tril(matrix.radius)
    error = (length + _pivot_steps(context, operand.element)) * roundoff(operand.element)
    backward = np.maximum(inherited, inherited.mT) + (error * size) @ size.mT
    relative = inverse @ backward @ inverse.mT
    radius = _where_small(size @ np.tril(relative), relative)

    is_certain_input = inherited.max(axis=_MATRIX, keepdims=True, initial=0) == 0
    fails = np.isnan(factor).any(axis=_MATRIX, keepdims=True) & is_certain_input
    result = Ball(factor, radius)
    is_unused = ~np.tri(length, dtype=bool)
    if not lower:
        result = Ball(adjoint(factor), radius.mT)
        is_unused = is_unused.T
    waived = flag(fails | is_unused, OPEN_FLAGS[Allowance.UNSPECIFIED])
    return with_waivers(result.as_bound(context, operand.element), waived)


def solve_rule(context: Context, instruction: Instruction, matrix: Bound, right: Bound, **form: Any) -> Bound:
    """Wide enough for multiplying by an inverse, as XLA does, and so for substitution too."""
    a = Ball.of(context, matrix)
    b = Ball.of(context, right)
    lower, sides, restore = as_lower_system(a.middle, b.middle, **form)
    lower_radius, sides_radius, _ = as_lower_system(a.radius, b.radius, **form)
    highest_diagonal_read = -1 if form["unit_diagonal"] else 0
    lower_radius = np.tril(lower_radius, highest_diagonal_read)

    inverse = _inverse_size(lower)
    error = (lower.shape[-1] + _pivot_steps(context, matrix.element)) * roundoff(matrix.element)
    reach = inverse @ (np.abs(sides) + sides_radius)  # At least the size of the solution, however it cancels.
    feedback = inverse @ (lower_radius + 2 * error * np.abs(lower))
    radius = _where_small(inverse @ sides_radius + feedback @ reach, feedback)
    solution = Ball(restore(by_rows(lower, sides)), restore(radius))
    return solution.as_bound(context, matrix.element, restore(reach))
