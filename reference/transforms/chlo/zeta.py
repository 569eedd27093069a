"""Hurwitz's zeta function, the sum of (q + k) ** -s over all k from 0, and the polygamma functions that it gives."""

import math

from reference.transforms.chlo.gamma import digamma, is_pole
from reference.transforms.formulas import exp, floor, is_whole, remainder, sqrt, stirling_tail, zeta_corrections
from reference.transforms.tensors import Tensor, constant, where

# From here up, the gamma function is Stirling's series.
_FAR = 10


def _positive_sum(s: Tensor, q: Tensor, unit: Tensor | None) -> Tensor:
    """The first terms one by one, and the rest by the Euler-Maclaurin formula."""

    def in_units(length: Tensor) -> Tensor:
        return length if unit is None else length / unit

    count = 10 if q.type.bits == 64 else 4
    far = q + count
    exponent = -s
    scale = in_units(far) ** (1 - s)
    series = 1 / (s - 1) + (0.5 + zeta_corrections(s, far) * s / far) / far
    tail = scale * (series if unit is None else series * unit)
    first = in_units(q) ** exponent
    # The series may overflow where it no longer matters.
    total = where(scale.equals(0) | first.equals(math.inf), 0, tail)
    for k in range(count - 1, 0, -1):
        total = total + in_units(q + k) ** exponent
    return total + first


def _zeta(s: Tensor, q: Tensor, unit: Tensor | None = None) -> Tensor:
    """With a unit, it is times unit ** s. A negative q has a run of negative bases: the difference of two sums."""
    is_negative = q < 0
    # The bases that are nearest to zero are at these distances, on each side of it.
    above = where(is_negative, q - floor(q), q)
    below = -floor(-q) - q
    from_above = _positive_sum(s, above, unit)
    from_below = _positive_sum(s, below, unit)
    beyond_q = _positive_sum(s, 1 - q, unit)

    overflows = from_above.equals(math.inf) | from_below.equals(math.inf)
    if_even = where(overflows, math.inf, (from_above + from_below) - beyond_q)
    # Of two sums that overflow, the one with the nearer base is the larger.
    nearer = where(above < below, constant(math.inf, s.type), -math.inf)
    if_odd = where(overflows, nearer, (from_above - from_below) + beyond_q)
    if_odd = where(above.equals(below), beyond_q, if_odd)
    is_even = remainder(s, 2).equals(0)
    total = where(is_negative, where(is_even, if_even, if_odd), from_above)

    # An odd power has no limit at a pole.
    at_pole = where(is_even, constant(math.inf, s.type), math.nan)
    total = where(is_pole(q), at_pole, total)
    is_undefined = ~(s > 1) | ((q <= 0) & ~is_whole(s))
    return where(is_undefined, math.nan, total)


def zeta(s: Tensor, q: Tensor) -> Tensor:
    return where(s.equals(1), math.inf, _zeta(s, q))


def polygamma(n: Tensor, x: Tensor) -> Tensor:
    """It is n! zeta(n + 1, x), negated for an even n.

    For a large n the factorial overflows and the sum underflows. So (s / e) ** s, of Stirling's formula, goes into the
    sum's terms.
    """
    s = n + 1
    factorial = constant(1, n.type)
    for k in range(2, _FAR - 1):
        factorial = where(n.equals(k), math.factorial(k), factorial)
    is_far = s >= _FAR
    factor = where(is_far, sqrt(2 * math.pi / s) * exp(stirling_tail(s)), factorial)
    size = factor * _zeta(s, x, unit=where(is_far, s / math.e, 1))
    higher = where(remainder(n, 2).equals(0), -size, size)
    is_order = (n >= 0) & is_whole(n)
    return where(is_order, where(n.equals(0), digamma(x), higher), math.nan)
