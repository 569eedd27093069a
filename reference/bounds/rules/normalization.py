"""Bounds of batch normalization. Each formula is taken in its most cancelling form, which covers the others."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from reference.bounds.policy.context import Context
from reference.bounds.sets.allowed import Bound, move
from reference.bounds.sets.balls import Ball, roundoff
from reference.ir.element_types import Array
from reference.ir.module import Instruction
from reference.ir.shapes import Dims, other_axes
from reference.ops import OPS
from reference.ops.reduction import one_or_tuple


@dataclass(frozen=True)
class _Steps:
    """Arithmetic on balls, with room for each step's rounding, and for regrouping its terms."""

    roundoff: float
    root_ulps: float
    axes: Dims
    count: int

    def _ball(self, middle: Array, radius: Any, size: Any, roundings: float = 1) -> Ball:
        return Ball(middle, np.asarray(radius + roundings * self.roundoff * size))

    def constant(self, value: float) -> Ball:
        return self._ball(np.asarray(value), 0.0, abs(value))

    def add(self, a: Ball, b: Ball, sign: int = 1) -> Ball:
        return self._ball(a.middle + sign * b.middle, a.radius + b.radius, a.size + b.size)

    def times(self, a: Ball, b: Ball) -> Ball:
        return self._ball(a.middle * b.middle, a.radius * b.size + np.abs(a.middle) * b.radius, a.size * b.size)

    def total(self, a: Ball) -> Ball:
        middle, radius, size = (each.sum(self.axes, keepdims=True) for each in (a.middle, a.radius, a.size))
        return self._ball(middle, radius, size, self.count)

    def mean(self, a: Ball) -> Ball:
        return self.times(self.total(a), self.constant(1 / self.count if self.count else np.nan))

    def reciprocal_root(self, a: Ball) -> Ball:
        middle = a.middle**-0.5
        most = (a.middle - a.radius) ** -0.5
        return self._ball(middle, most - middle, most, 2 * self.root_ulps + 2)


def batch_norm_rule(
    context: Context, instruction: Instruction, *operands: Bound, epsilon: float, feature_index: int
) -> Any:
    element = operands[0].element
    dims = operands[0].dims
    axes = other_axes(len(dims), (feature_index,))
    do = _Steps(
        roundoff(element),
        context.profile.error_in_ulps(OPS["rsqrt"], element),
        axes,
        int(np.prod([dims[a] for a in axes])),
    )
    spread = (each if each.dims == dims else move(lambda array: np.expand_dims(array, axes), each) for each in operands)
    x, scale, *rest = (Ball.of(context, each) for each in spread)
    name = instruction.op.name
    extras = []
    if name == "batch-norm-training":
        mean = do.mean(x)
        extras = [mean, do.add(do.mean(do.times(x, x)), do.times(mean, mean), -1)]
    mean, variance = extras or (rest[:2] if name == "batch-norm-grad" else rest[1:])
    inverse = do.reciprocal_root(do.add(variance, do.constant(float(np.float32(epsilon)))))
    factor = do.times(scale, inverse)
    if name == "batch-norm-grad":
        dy = rest[2]
        normalized = do.times(do.add(x, mean, -1), inverse)
        weighted = do.times(dy, normalized)
        extras = [do.total(weighted), do.total(dy)]
        first = do.times(factor, do.add(do.add(dy, do.mean(dy), -1), do.times(normalized, do.mean(weighted)), -1))
    else:
        first = do.add(do.times(x, factor), do.add(rest[0], do.times(mean, factor), -1))
    vectors = (move(np.ravel, each.as_bound(context, element)) for each in extras)
    return one_or_tuple([first.as_bound(context, element), *vectors])
