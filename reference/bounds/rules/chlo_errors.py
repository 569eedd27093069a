"""How the usual formulas for CHLO's real functions err, and where the functions jump.

CHLO states no accuracy. Its compilers use one set of decompositions, so a correct backend may err as those do.
All arrays here are f64.
"""

import math
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

import numpy as np

from reference.bounds.sets.corners import Ends
from reference.interpreter.core import Interpreter, Plan, literal_domain
from reference.ir.element_types import F64, Array, ElementType
from reference.ir.shapes import ArrayShape
from reference.transforms.chlo import decomposition

# The usual zeta adds up this many terms, and then this many of the Euler-Maclaurin formula.
_ZETA_TERMS = 10
_ZETA_CORRECTIONS = 12
_BESSEL_PEAK = 1.545


class Point(NamedTuple):
    operands: Sequence[Array]
    value: Array
    working: ElementType  # The type that the formula's steps round to.

    @property
    def step(self) -> float:
        """An ULP of 1."""
        return 2 * self.working.unit_roundoff

    @property
    def relative(self) -> Array:
        """About an ULP of the value."""
        return np.abs(self.value) * self.step


_Measure: TypeAlias = Callable[[Point], Array]


def _nowhere(*_: object) -> Array:
    return np.zeros((), bool)


class Function(NamedTuple):
    # The unit of error: an ULP of what the formula adds up, times how much it magnifies its own roundings.
    unit: _Measure = _nowhere
    # From each operand's ends: whether the function may be other than monotone, convex or concave between them.
    is_rough: Callable[..., Array] = _nowhere
    # Where NaN or either infinity is legal: at a pole with no limit, or where a step of the formula overflows.
    may_break: _Measure = _nowhere
    # What the formula gives if it flushes its subnormal steps. It is NaN where that makes no difference.
    if_flushed: _Measure | None = None
    # No standard gives its sign at zero, and Cephes and SciPy give +0 for -0.
    has_either_zero: bool = False


def value_of(name: str, *operands: Array) -> Array:
    """By our own decomposition, in f64. It is more accurate than the usual one."""
    return np.asarray(_plan(name, len(operands))(*operands))


@cache
def _plan(name: str, arity: int) -> Plan:
    """It is elementwise, so it takes arrays in place of its scalars."""
    return Interpreter(literal_domain).plan(decomposition(name, [ArrayShape(F64)] * arity))


def _unit_of_hyperbolic(at: Point) -> Array:
    """It is exp(x + log(1/2)), and that sum rounds."""
    (x,) = at.operands
    return at.relative * np.abs(x) / 6


def _log1p_magnification(x: Array, working: ElementType) -> Array:
    """Cephes' log1p, which XLA uses, loses 7 bits of an f64 toward the low end of its rational approximation."""
    is_near_the_end = (working is F64) & (x > -0.42) & (x < -0.3)
    return np.where(is_near_the_end, 20.0, 1.0)


def _unit_of_atanh(at: Point) -> Array:
    (x,) = at.operands
    return at.relative * _log1p_magnification(-np.abs(x), at.working)


def _unit_of_erfc(at: Point) -> Array:
    """It is 1 - erf(x) up to 1, and then has the factor exp(-x * x), whose square rounds."""
    (x,) = at.operands
    return at.relative * (2 + np.maximum(x, 0) ** 2 / 4)


def _unit_of_erf_inv(at: Point) -> Array:
    """It takes log1p(-x * x). The rounding of that square acts as a change in x, but is at most (1 - |x|) ** 2."""
    (x,) = at.operands
    slope = np.exp(at.value**2)
    change = np.minimum(x * x, (1 - np.abs(x)) ** 2 / at.working.unit_roundoff)
    return at.relative * _log1p_magnification(-x * x, at.working) + at.step * slope * change / 8


def _unit_of_bessel(at: Point) -> Array:
    """The terms of its Chebyshev series cancel, toward the end of their range."""
    return 3 * at.relative


def _unit_of_lgamma(at: Point) -> Array:
    """The terms of Lanczos' formula do not shrink at the roots. Below 1/2 it is reflected, which may cancel too."""
    (x,) = at.operands
    z = np.where(x < 0.5, 1 - x, x)
    return at.relative + at.step * 8 + at.step * z * np.log(z).clip(0) / 2


def _unit_of_digamma(at: Point) -> Array:
    """As for lgamma. The reflection's cotangent is at most as large as the other terms together."""
    x = at.operands[-1]
    return at.relative + at.step * (4 + np.log1p(np.abs(x)))


def _is_pole(x: Array) -> Array:
    return (x <= 0) & (x == np.floor(x))


def _has_no_limit(at: Point) -> Array:
    """CHLO gives NaN at such a pole, where C and SciPy may give an infinity."""
    *others, x = at.operands
    has_nan = np.logical_or.reduce([np.isnan(each) for each in others])
    return _is_pole(x) & np.isnan(at.value) & ~has_nan


def _cancelled_term(s: Array, q: Array) -> Array:
    """A negative q has a large term on each side of zero, and these may cancel. This is the lesser."""
    further_base = 1 - np.abs(q - np.round(q))
    return np.where(q < 0, further_base**-s, 0)


def _unit_of_sum(s: Array, q: Array, log_factor: Array, at: Point) -> Array:
    """Of zeta(s, q) times a factor.

    Each q + k rounds, and its power magnifies that by s. But the first term is exact, and outweighs the rest once s is
    past q.
    """
    cancelled = _cancelled_term(s, q)
    # One that overflows leaves no number to be in error.
    cancelled = np.where((cancelled > 0) & (cancelled < at.working.highest), cancelled * np.exp(log_factor), 0)
    size = np.abs(at.value) + 4 * cancelled
    roundings = size * at.step * (1 + np.minimum(s, 2 * np.abs(q)) / 4)

    # A negative q leaves the Euler-Maclaurin series too near to its pole.
    order = 2 * _ZETA_CORRECTIONS + 1
    far = q + _ZETA_TERMS
    log_rising = value_of("chlo.lgamma", s + order) - value_of("chlo.lgamma", s)
    log_omitted = log_factor + log_rising - (order + 1) * math.log(2 * math.pi) - (s + order) * np.log(far)
    omitted = np.where(q < 0, np.exp(log_omitted), 0)

    # Subnormal terms have few digits, and the tail is a multiple of one.
    least = float(at.working.ulp(np.zeros(())))
    underflow = least * np.exp(log_factor) * (_ZETA_TERMS + np.abs(far) / (s - 1))

    # Each of these is excused only while half the digits hold.
    most = size * math.sqrt(at.step) / 4
    return roundings + np.where(omitted < most, omitted, 0) + np.where(underflow < most, underflow, 0)


def _unit_of_zeta(at: Point) -> Array:
    s, q = at.operands
    return _unit_of_sum(s, q, np.zeros(()), at)


def _unit_of_polygamma(at: Point) -> Array:
    """It is exp(lgamma(n + 1)) times zeta(n + 1, x), so lgamma's absolute error is a relative one here."""
    n, x = at.operands
    log_factorial = value_of("chlo.lgamma", n + 1)
    of_factorial = np.abs(at.value) * _unit_of_lgamma(Point([n + 1], log_factorial, at.working))
    of_sum = _unit_of_sum(n + 1, x, log_factorial, at)
    return np.where(n == 0, _unit_of_digamma(at), of_factorial + of_sum)


def _sum_overflows(s: Array, q: Array, working: ElementType) -> Array:
    """The series has a factor (s + k) / (q + 10) for each order, and is then multiplied by a power that is zero."""
    orders = 2 * _ZETA_CORRECTIONS - 1
    ratio = (s + orders) / (np.maximum(q, 0) + _ZETA_TERMS)
    last_term = 2 * ratio**orders / (2 * math.pi) ** (orders + 1)
    largest_step = np.fmax(np.fmax(last_term, s * s), _cancelled_term(s, q))
    return (largest_step >= working.highest) | ((q == np.inf) & (s > 1))


def _zeta_may_break(at: Point) -> Array:
    s, q = at.operands
    return _has_no_limit(at) | (_sum_overflows(s, q, at.working) & ~np.isnan(at.value))


def _polygamma_may_break(at: Point) -> Array:
    n, x = at.operands
    factorial_overflows = value_of("chlo.lgamma", n + 1) > math.log(at.working.highest)
    overflows = factorial_overflows | _sum_overflows(n + 1, x, at.working)
    is_order = (n >= 0) & (n == np.floor(n))
    return (_has_no_limit(at) & is_order) | (overflows & ~np.isnan(at.value))


def _flushed_sum(s: Array, q: Array, working: ElementType) -> Array:
    """The whole tail is a multiple of its first term, and is lost with it."""
    *terms, first_of_tail = ((q + k) ** -s for k in range(_ZETA_TERMS + 1))
    kept = sum(np.where(term < working.smallest_normal, 0, term) for term in terms)
    is_lost = (first_of_tail < working.smallest_normal) & (q > 0) & (s > 1)
    return np.where(is_lost, kept, np.nan)


def _flushed_zeta(at: Point) -> Array:
    s, q = at.operands
    return _flushed_sum(s, q, at.working)


def _flushed_polygamma(at: Point) -> Array:
    n, x = at.operands
    size = np.exp(value_of("chlo.lgamma", n + 1)) * _flushed_sum(n + 1, x, at.working)
    return np.where(np.isnan(at.value), np.nan, np.copysign(size, at.value))


def _passes(ends: Ends, place: Array | float) -> Array:
    low, high = ends
    return np.asarray((low < high) & (low <= place) & (place <= high))


def _passes_whole(ends: Ends) -> Array:
    return _passes(ends, np.ceil(ends[0]))


def _passes_pole(ends: Ends) -> Array:
    return _passes_whole(ends) & (ends[0] <= 0)


def _passes_one(ends: Ends) -> Array:
    return _passes(ends, -1.0) | _passes(ends, 1.0)


def _bessel_is_rough(x: Ends) -> Array:
    """It is concave only within about 1 of its peak."""
    low, high = x
    passes_peak = _passes(x, -_BESSEL_PEAK) | _passes(x, _BESSEL_PEAK)
    return passes_peak & (high - low > 0.5)


def _zeta_is_rough(s: Ends, q: Ends) -> Array:
    """A negative q has a sum only at a whole s."""
    return _passes(s, 1.0) | _passes_pole(q) | (_passes_whole(s) & (q[0] <= 0))


def _polygamma_is_rough(n: Ends, x: Ends) -> Array:
    return _passes_whole(n) | _passes_pole(x)


FUNCTIONS = {
    "chlo.atan": Function(),
    "chlo.atanh": Function(_unit_of_atanh, _passes_one),
    "chlo.bessel_i1e": Function(_unit_of_bessel, _bessel_is_rough, has_either_zero=True),
    "chlo.cosh": Function(_unit_of_hyperbolic),
    "chlo.digamma": Function(_unit_of_digamma, _passes_pole, _has_no_limit),
    "chlo.erf_inv": Function(_unit_of_erf_inv, _passes_one, has_either_zero=True),
    "chlo.erfc": Function(_unit_of_erfc),
    "chlo.lgamma": Function(_unit_of_lgamma, _passes_pole),
    "chlo.polygamma": Function(_unit_of_polygamma, _polygamma_is_rough, _polygamma_may_break, _flushed_polygamma),
    "chlo.sinh": Function(_unit_of_hyperbolic),
    "chlo.zeta": Function(_unit_of_zeta, _zeta_is_rough, _zeta_may_break, _flushed_zeta),
}
