"""Bounds of batch normalization. Each formula is taken in its most cancelling form, which covers the others."""

import math
from collections.abc import Sequence

import numpy as np

from reference.bounds.policy.context import Context
from reference.bounds.sets.allowed import Bound, Bounds, move
from reference.bounds.sets.balls import Ball, roundoff
from reference.bounds.sets.spans import Numbers
from reference.ir.element_types import Array
from reference.ir.module import Instruction
from reference.ir.shapes import other_axes
from reference.ops import OPS


class _Steps:
    """Arithmetic on balls, with room for each step's rounding, and for regrouping its terms."""

    def __init__(self, context: Context, operand: Bound, epsilon: float, feature_index: int) -> None:
        self._context = context
        self._element = operand.element
        self._dims = operand.dims
        self._epsilon = float(np.float32(epsilon))
        self._roundoff = roundoff(operand.element)
        self._axes = other_axes(len(operand.dims), (feature_index,))
        self._count = math.prod(operand.dims[axis] for axis in self._axes)

    def balls(self, operands: Sequence[Bound]) -> list[Ball]:
        """A vector with an element for each feature gets the axes that it lacks."""
        balls = []
        for operand in operands:
            if operand.dims != self._dims:
                operand = move(lambda array: np.expand_dims(array, self._axes), operand)
            balls.append(Ball.of(self._context, operand))
        return balls

    def as_array(self, a: Ball) -> Bound:
        return a.as_bound(self._context, self._element)

    def as_vector(self, a: Ball) -> Bound:
        return move(np.ravel, self.as_array(a))

    def _ball(self, middle: Array, radius: Numbers, size: Numbers, roundings: float = 1) -> Ball:
        return Ball(middle, np.asarray(radius + roundings * self._roundoff * size))

    def constant(self, value: float) -> Ball:
        return self._ball(np.asarray(value), 0.0, abs(value))

    def _signed_sum(self, a: Ball, sign: int, b: Ball) -> Ball:
        return self._ball(a.middle + sign * b.middle, a.radius + b.radius, a.size + b.size)

    def add(self, a: Ball, b: Ball) -> Ball:
        return self._signed_sum(a, 1, b)

    def subtract(self, a: Ball, b: Ball) -> Ball:
        return self._signed_sum(a, -1, b)

    def times(self, a: Ball, b: Ball) -> Ball:
        radius = a.radius * b.size + np.abs(a.middle) * b.radius
        return self._ball(a.middle * b.middle, radius, a.size * b.size)

    def total(self, a: Ball) -> Ball:
        middle = a.middle.sum(self._axes, keepdims=True)
        radius = a.radius.sum(self._axes, keepdims=True)
        size = a.size.sum(self._axes, keepdims=True)
        return self._ball(middle, radius, size, roundings=self._count)

    def mean(self, a: Ball) -> Ball:
        share = 1 / self._count if self._count else np.nan
        return self.times(self.total(a), self.constant(share))

    def inverse_deviation(self, variance: Ball) -> Ball:
        """A reciprocal root is convex, so it strays furthest at the ball's low end."""
        padded = self.add(variance, self.constant(self._epsilon))
        middle = padded.middle**-0.5
        most = (padded.middle - padded.radius) ** -0.5
        roundoffs = self._context.profile.error_in_roundoffs(OPS["rsqrt"], self._element)
        return self._ball(middle, most - middle, most, roundings=roundoffs + 2)


def _normalized(steps: _Steps, x: Ball, scale: Ball, offset: Ball, mean: Ball, variance: Ball) -> Bound:
    factor = steps.times(scale, steps.inverse_deviation(variance))
    shift = steps.subtract(offset, steps.times(mean, factor))
    return steps.as_array(steps.add(steps.times(x, factor), shift))


def batch_norm_inference_rule(
    context: Context, instruction: Instruction, *operands: Bound, epsilon: float, feature_index: int
) -> Bounds:
    steps = _Steps(context, operands[0], epsilon, feature_index)
    x, scale, offset, mean, variance = steps.balls(operands)
    return _normalized(steps, x, scale, offset, mean, variance)


def batch_norm_training_rule(
    context: Context, instruction: Instruction, *operands: Bound, epsilon: float, feature_index: int
) -> Bounds:
    steps = _Steps(context, operands[0], epsilon, feature_index)
    x, scale, offset = steps.balls(operands)
    mean = steps.mean(x)
    mean_square = steps.mean(steps.times(x, x))
    variance = steps.subtract(mean_square, steps.times(mean, mean))
    output = _normalized(steps, x, scale, offset, mean, variance)
    return output, steps.as_vector(mean), steps.as_vector(variance)


def batch_norm_grad_rule(
    context: Context, instruction: Instruction, *operands: Bound, epsilon: float, feature_index: int
) -> Bounds:
    steps = _Steps(context, operands[0], epsilon, feature_index)
    x, scale, mean, variance, gradient = steps.balls(operands)
    inverse = steps.inverse_deviation(variance)
    normalized = steps.times(steps.subtract(x, mean), inverse)
    weighted = steps.times(gradient, normalized)

    centred = steps.subtract(gradient, steps.mean(gradient))
    projected = steps.subtract(centred, steps.times(normalized, steps.mean(weighted)))
    of_x = steps.times(steps.times(scale, inverse), projected)
    of_scale = steps.total(weighted)
    of_offset = steps.total(gradient)
    return steps.as_array(of_x), steps.as_vector(of_scale), steps.as_vector(of_offset)
