"""The incomplete gamma, zeta and polygamma functions, one number at a time."""

import math
from collections.abc import Callable
from itertools import count

import numpy as np

from reference.graph.direct.arithmetic import pointwise
from reference.ir.element_types import Kind
from reference.transforms.formulas import BERNOULLI

_FAR = 16
_NEGLIGIBLE = 2.0**-56


def _scalar(name: str) -> Callable[[Callable[[float, float], float]], Callable[[float, float], float]]:
    def register(function: Callable[[float, float], float]) -> Callable[[float, float], float]:
        def each(x: float, y: float) -> float:  # NumPy's scalars overflow to infinity where Python's raise.
            return function(np.float64(x), np.float64(y))

        pointwise(name, "T T -> z:T", Kind.FLOAT)(
            lambda x, y: np.vectorize(each, [np.float64])(x.astype(float), y.astype(float))
        )
        return function

    return register


def _incomplete_gamma(a: float, x: float) -> tuple[float, float]:
    """The lower and upper parts, by the series or the continued fraction, whichever gives the smaller."""
    if not (a > 0 and x >= 0) or a == x == math.inf:
        return math.nan, math.nan
    if x in (0, math.inf) or a == math.inf:
        return float(x > a), float(x < a)
    scale = np.exp(a * np.log(x) - x - math.lgamma(a))
    if x < max(a, 1):
        total = term = 1 / a
        for k in count(1):
            term = term * x / (a + k)
            total += term
            if term <= total * _NEGLIGIBLE or not scale:
                return scale * total, 1 - scale * total
    # Lentz's method.
    above = math.inf
    below = 1 / (x + 1 - a)
    total = below
    for k in count(1):
        below = 1 / (x + 2 * k + 1 - a + k * (a - k) * below)
        above = x + 2 * k + 1 - a + k * (a - k) / above
        total *= above * below
        if not abs(above * below - 1) > 2.0**-51 or not scale:
            break
    return 1 - scale * total, scale * total


_scalar("Igamma")(lambda a, x: _incomplete_gamma(a, x)[0])
_scalar("Igammac")(lambda a, x: _incomplete_gamma(a, x)[1])


@_scalar("Zeta")
def zeta(s: float, q: float) -> float:
    """Hurwitz's: the sum of (q + k) ** -s, with its tail by the Euler-Maclaurin formula."""
    if s == 1:
        return math.inf
    if not s > 1 or (q <= 0 and s % 1) or not q > -(2**20):
        return math.nan
    if q <= 0 and q % 1 == 0:
        return math.nan if s % 2 else math.inf
    near = q + np.arange(_FAR + max(0, math.ceil(-min(q, 0))))
    far = near[-1] + 1
    corrections = (
        b / math.factorial(2 * j) * np.prod((s + np.arange(2 * j - 1)) / far) for j, b in enumerate(BERNOULLI, 1)
    )
    return float(
        (near**-s).sum()
        + (far ** (1 - s) / (s - 1) + far**-s * (0.5 + sum(corrections)) if far**-s or far ** (1 - s) else 0)
    )


def digamma(x: float) -> float:
    if x <= 0:
        return math.nan if not x % 1 > 0 else digamma(1 - x) - math.pi / math.tan(math.pi * (x % 1))
    far = x + _FAR
    tail = sum(b / (2 * j) * far ** (-2.0 * j) for j, b in enumerate(BERNOULLI, 1))
    return float(np.log(far) - 0.5 / far - tail - (1 / (x + np.arange(_FAR))).sum())


@_scalar("Polygamma")
def polygamma(n: float, x: float) -> float:
    if not (n >= 0 and n % 1 == 0):
        return math.nan
    return digamma(x) if n == 0 else (-1) ** (n + 1) * np.exp(math.lgamma(n + 1)) * zeta(n + 1, x)
