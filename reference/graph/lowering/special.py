"""The gamma function's relatives. Narrow floats are computed in f32.

How many terms each takes follows from its operands, never from a rounded result, so that bounds can follow the loops.
"""

import math
from collections.abc import Callable
from functools import reduce

from reference.graph.record import lowering
from reference.ir.element_types import Kind
from reference.transforms.formulas import (
    angle_from_whole,
    digamma_tail,
    exp,
    floor,
    in_f32,
    is_whole,
    log,
    log1p,
    maximum,
    minimum,
    remainder,
    sqrt,
    stirling_tail,
    zeta_corrections,
)
from reference.transforms.tensors import S32, Tensor, elementwise, full, loop, where

_FAR = 10
_LARGEST = 2.0**20


def log_gamma(x: Tensor) -> Tensor:
    """Stirling's series, after stepping away from zero; a negative operand is reflected."""
    z = where(x < 0, 1 - x, x)
    is_near = z < _FAR
    far = where(is_near, z + _FAR, z)
    steps = reduce(Tensor.__mul__, (where(is_near, z + k, 1) for k in range(_FAR)))
    tail = stirling_tail(far)
    positive = (far - 0.5) * (log(far) - 1) + (math.log(2 * math.pi) - 1) / 2 + tail - log(steps)
    reflected = math.log(math.pi) - log(abs(elementwise("sine", angle_from_whole(x)))) - positive
    return where(abs(x).equals(math.inf), math.inf, where(x < 0, reflected, positive))


def digamma(x: Tensor) -> Tensor:
    z = where(x < 0, 1 - x, x)
    far = z + _FAR
    tail = digamma_tail(far)
    positive = log(far) - 0.5 / far - tail - reduce(Tensor.__add__, (1 / (z + k) for k in range(_FAR)))
    reflected = positive - math.pi / elementwise("tan", angle_from_whole(x))
    return where((x <= 0) & is_whole(x), math.nan, where(x < 0, reflected, positive))


def largest(x: Tensor) -> Tensor:
    return where((x > 0) & (x < _LARGEST**2), x, 0).max(range(x.ndim))


def counting_down(count: Tensor, step: Callable[..., list[Tensor]], *state: Tensor) -> list[Tensor]:
    """`step` gets k, from `count` down to 1, and the state."""
    kind = state[0].type
    return loop(
        lambda k, *_: k > 0, lambda k, *rest: [k - 1, *step(k.astype(kind), *rest)], [count.astype(S32), *state]
    )[1:]


def _incomplete_gamma(a: Tensor, x: Tensor, is_upper: bool) -> Tensor:
    """The series and the continued fraction, each from its last term back."""

    def step(k: Tensor, series: Tensor, fraction: Tensor, a: Tensor, below: Tensor, above: Tensor) -> list[Tensor]:
        return [1 + below / (a + k) * series, k * (a - k) / (above - a + (2 * k + 1) + fraction), a, below, above]

    by_series = x < maximum(a, 1)
    edge = maximum(a, 1)
    ones = full(a.shape, 1, a.type)
    zeros = full(a.shape, 0, a.type)
    below = minimum(x, edge)
    above = maximum(x, edge)
    count = minimum(floor(sqrt(largest(a))), 2**12) * 10 + (100 if a.type.bits == 64 else 30)
    series, fraction, *_ = counting_down(count, step, ones, zeros, a, below, above)
    scale = exp(a * log(x) - x - log_gamma(a))
    small = where(
        scale.equals(0) | x.equals(math.inf) | a.equals(math.inf),
        0,
        scale * where(by_series, series / a, 1 / (above - a + 1 + fraction)),
    )
    is_valid = (a > 0) & (x >= 0) & minimum(a, x).differs(math.inf)
    return where(is_valid, where(by_series.equals(is_upper), 1 - small, small), math.nan)


def zeta(s: Tensor, q: Tensor) -> Tensor:
    """The first terms are summed, and the tail is the Euler-Maclaurin formula."""
    count = floor(minimum(largest(-q), _LARGEST)) + _FAR
    total, *_ = counting_down(
        count, lambda k, total, s, q: [total + (q + (k - 1)) ** -s, s, q], full(s.shape, 0, s.type), s, q
    )
    far = q + count
    corrections = zeta_corrections(s, far)
    last = far ** (1 - s)
    result = total + where(last.equals(0), 0, last * (1 / (s - 1) + (0.5 + corrections * s / far) / far))
    pole = where(remainder(s, 2).equals(0), math.inf, full((), math.nan, s.type))
    result = where((q <= 0) & is_whole(q), pole, result)
    is_invalid = ~(s > 1) | ((q <= 0) & ~is_whole(s)) | ~(q > -_LARGEST)
    return where(s.equals(1), math.inf, where(is_invalid, math.nan, result))


def polygamma(n: Tensor, x: Tensor) -> Tensor:
    higher = (2 * remainder(n, 2) - 1) * exp(log_gamma(n + 1)) * zeta(n + 1, x)
    return where((n >= 0) & is_whole(n), where(n.equals(0), digamma(x), higher), math.nan)


def incomplete_beta(a: Tensor, b: Tensor, x: Tensor) -> Tensor:
    """The continued fraction from its last term back, on the side of the mean where it converges fast."""

    def step(k: Tensor, tail: Tensor, p: Tensor, q: Tensor, y: Tensor) -> list[Tensor]:
        even = k * (q - k) * y / ((p + (2 * k - 1)) * (p + 2 * k))
        odd = (p + (k - 1)) / (p + (2 * k - 2)) * (p + q + (k - 1)) * y / (p + (2 * k - 1))
        return [1 - odd / (1 + even / tail), p, q, y]

    is_near = x < (a + 1) / (a + b + 2)
    p = where(is_near, a, b)
    q = where(is_near, b, a)
    y = where(is_near, x, 1 - x)
    count = minimum(floor(sqrt(largest(maximum(a, b)))), 2**12) * 3 + (40 if a.type.bits == 64 else 15)
    fraction, *_ = counting_down(count, step, full(a.shape, 1, a.type), p, q, y)
    part = exp(a * log(x) + b * log1p(-x) + log_gamma(a + b) - log_gamma(a) - log_gamma(b)) / (p * fraction)
    return where((a > 0) & (b > 0) & (x >= 0) & (x <= 1), where(is_near, part, 1 - part), math.nan)


lowering("Betainc", "T T T -> z:T", Kind.FLOAT)(in_f32(incomplete_beta))
lowering("Lgamma", "T -> y:T", Kind.FLOAT)(in_f32(log_gamma))
lowering("Digamma", "T -> y:T", Kind.FLOAT)(in_f32(lambda x: where(x.equals(0), -math.inf, digamma(x))))
lowering("Igamma")(in_f32(lambda a, x: _incomplete_gamma(a, x, is_upper=False)))
lowering("Igammac")(in_f32(lambda a, x: _incomplete_gamma(a, x, is_upper=True)))
lowering("Zeta")(in_f32(zeta))
lowering("Polygamma")(in_f32(polygamma))
