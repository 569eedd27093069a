"""The hyperbolic functions, and the inverses of these and of the circular ones, on real numbers."""

import math

from reference.transforms.formulas import atan2, exp, log, log1p, polynomial, sqrt
from reference.transforms.tensors import Tensor, constant, where


def square(x: Tensor) -> Tensor:
    return x * x


def negligible_size(x: Tensor) -> float:
    """Below this, a number's square is lost beside 1."""
    return 2.0 ** -(x.type.mantissa_bits // 2 + 2)


def _odd(x: Tensor, of_size: Tensor) -> Tensor:
    """An odd function whose slope at zero is 1, from its value at |x|. A zero keeps its sign."""
    signed = where(x < 0, -of_size, of_size)
    return where(abs(x) < negligible_size(x), x, signed)


def _half_exp(size: Tensor) -> Tensor:
    """It overflows no sooner than its result. Taking 1 from a large operand is exact, unlike taking log(2)."""
    is_large = size > 64
    power = exp(where(is_large, size - 1, size))
    return power * where(is_large, constant(math.e / 2, size.type), 0.5)


def cosh(x: Tensor) -> Tensor:
    rising = _half_exp(abs(x))
    return rising + 0.25 / rising


def sinh(x: Tensor) -> Tensor:
    """By Taylor's series below 1, where the two exponentials would cancel."""
    size = abs(x)
    terms = 8 if x.type.bits == 64 else 5
    coefficients = [1 / math.factorial(2 * k + 3) for k in range(terms)]
    squared = size * size
    near = size + size * (squared * polynomial(coefficients, squared))
    rising = _half_exp(size)
    return _odd(x, where(size < 1, near, rising - 0.25 / rising))


def _other_leg(x: Tensor) -> Tensor:
    """The root of 1 - x ** 2, with no cancellation near 1."""
    return sqrt((1 - x) * (1 + x))


def asin(x: Tensor) -> Tensor:
    return atan2(x, _other_leg(x))


def acos(x: Tensor) -> Tensor:
    return atan2(_other_leg(x), x)


def atan(x: Tensor) -> Tensor:
    return atan2(x, 1)


def asinh(x: Tensor) -> Tensor:
    size = abs(x)
    squared = size * size
    near = log1p(size + squared / (1 + sqrt(1 + squared)))
    far = log(size) + math.log(2)
    return _odd(x, where(size > 1 / negligible_size(x), far, near))


def acosh(x: Tensor) -> Tensor:
    excess = x - 1
    near = log1p(excess + sqrt(excess * (x + 1)))
    far = log(x) + math.log(2)
    return where(x < 1, math.nan, where(x > 1 / negligible_size(x), far, near))


def atanh(x: Tensor) -> Tensor:
    size = abs(x)
    inside = 0.5 * log1p((size + size) / (1 - size))
    return _odd(x, where(size > 1, math.nan, inside))
