"""Functions of complex numbers, in real arithmetic. Zeros, infinities and NaN follow Annex G of the C standard.

The inverse functions use the formulas of W. Kahan, "Branch cuts for complex elementary functions" (1987). They are
worked in the first quadrant, where nothing cancels, and then get their signs.
"""

import math

from reference.transforms.chlo import elementary
from reference.transforms.formulas import atan2, cos, exp, imag, log, log1p, maximum, minimum, real, sin, sqrt
from reference.transforms.tensors import Tensor, elementwise, where


def _complex(x: Tensor, y: Tensor) -> Tensor:
    return elementwise("complex", x, y)


def _signed_as(source: Tensor, value: Tensor) -> Tensor:
    """Negated where the source is negative, or -0."""
    is_negative = (source < 0) | (1 / source < 0)
    return where(is_negative, -value, value)


def _is_far(x: Tensor, y: Tensor) -> Tensor:
    """Of two sizes: whether 1 is lost beside either. Nearer than that, no square overflows."""
    edge = 4 / x.type.unit_roundoff
    return (x > edge) | (y > edge)


def _has_infinity(x: Tensor, y: Tensor) -> Tensor:
    return x.equals(math.inf) | y.equals(math.inf)


def square(z: Tensor) -> Tensor:
    x = real(z)
    y = imag(z)
    # Otherwise a sum that overflows would meet a difference of zero.
    is_diagonal = (abs(x) - abs(y)).equals(0)
    product = x * y
    return _complex(where(is_diagonal, 0, (x - y) * (x + y)), product + product)


def _root(across: Tensor, up: Tensor) -> tuple[Tensor, Tensor]:
    """The parts of the square root of across + i up, where neither is negative."""
    # Only where `across` is zero can both squares underflow.
    modulus = where(across.equals(0), up, sqrt(across * across + up * up))
    larger = sqrt(modulus + across) * math.sqrt(0.5)
    smaller = where(across.equals(0), larger, up / (larger + larger))
    return larger, smaller


def _arcsine_parts(signed_x: Tensor, signed_y: Tensor) -> tuple[Tensor, Tensor]:
    """Of asin(|x| + i |y|): a length whose ratio to |x| is the real part's cotangent, and the imaginary part."""
    x = abs(signed_x)
    y = abs(signed_y)
    # The roots of 1 + z and 1 - z are a + ib and c - id.
    a, b = _root(1 + x, y)
    larger, smaller = _root(abs(1 - x), y)
    c = where(x < 1, larger, smaller)
    d = where(x < 1, smaller, larger)
    is_far = _is_far(x, y)
    adjacent = where(is_far, y, a * c + b * d)
    height = where(is_far, _log_of_twice_the_modulus(x, y), elementary.asinh(b * c + a * d))
    # On the imaginary axis the angle is known, even if y is NaN.
    return where(x.equals(0), 1, adjacent), height


def _log_of_twice_the_modulus(x: Tensor, y: Tensor) -> Tensor:
    larger = maximum(x, y)
    ratio = minimum(x, y) / larger
    finite = log(larger) + 0.5 * log(4 + 4 * (ratio * ratio))
    return where(_has_infinity(x, y), math.inf, finite)


def _asin(x: Tensor, y: Tensor) -> tuple[Tensor, Tensor]:
    adjacent, height = _arcsine_parts(x, y)
    return atan2(x, adjacent), _signed_as(y, height)


def asin(z: Tensor) -> Tensor:
    return _complex(*_asin(real(z), imag(z)))


def asinh(z: Tensor) -> Tensor:
    """It is asin, mirrored in the diagonal."""
    angle, height = _asin(imag(z), real(z))
    return _complex(height, angle)


def acos(z: Tensor) -> Tensor:
    x = real(z)
    y = imag(z)
    adjacent, height = _arcsine_parts(x, y)
    return _complex(atan2(adjacent, x), -_signed_as(y, height))


def acosh(z: Tensor) -> Tensor:
    x = real(z)
    y = imag(z)
    adjacent, height = _arcsine_parts(x, y)
    return _complex(height, _signed_as(y, atan2(adjacent, x)))


def _atanh(signed_x: Tensor, signed_y: Tensor) -> tuple[Tensor, Tensor]:
    x = abs(signed_x)
    y = abs(signed_y)
    gap = 1 - x
    width = 0.25 * log1p(4 * x / (gap * gap + y * y))
    angle = 0.5 * atan2(y + y, gap * (1 + x) - y * y)

    is_by_the_pole = x.equals(1) & (y < elementary.negligible_size(y))
    width = where(is_by_the_pole, 0.5 * (math.log(2) - log(y)), width)

    is_far = _is_far(x, y)
    width = where(is_far, _real_part_of_reciprocal(x, y), width)
    angle = where(is_far, math.pi / 2, angle)

    is_infinite = _has_infinity(x, y)
    width = where(is_infinite | x.equals(0), 0, width)
    is_unknown = y.differs(y) | (x.differs(x) & ~is_infinite)
    angle = where(is_unknown, math.nan, angle)
    return _signed_as(signed_x, width), _signed_as(signed_y, angle)


def _real_part_of_reciprocal(x: Tensor, y: Tensor) -> Tensor:
    larger = maximum(x, y)
    ratio = minimum(x, y) / larger
    return where(x < y, ratio, 1) / (1 + ratio * ratio) / larger


def atanh(z: Tensor) -> Tensor:
    return _complex(*_atanh(real(z), imag(z)))


def atan(z: Tensor) -> Tensor:
    """It is atanh, mirrored in the diagonal."""
    height, angle = _atanh(imag(z), real(z))
    return _complex(angle, height)


def _hyperbolic_products(x: Tensor, by_sinh: Tensor, by_cosh: Tensor) -> tuple[Tensor, Tensor]:
    """sinh(x) and cosh(x), each times its factor. A small factor may bring an overflow back into range.

    So the excess of x is applied last, in two steps. Past that, even the least factor overflows.
    """
    most = math.floor(math.log(x.type.highest))
    within = minimum(maximum(x, -most), most)
    excess = abs(x - within)
    first = minimum(excess, most)
    second = minimum(excess - first, most)
    growths = exp(first), exp(second)

    def product(hyperbolic: Tensor, factor: Tensor) -> Tensor:
        return hyperbolic * factor * growths[0] * growths[1]

    return product(elementary.sinh(within), by_sinh), product(elementary.cosh(within), by_cosh)


def sinh(z: Tensor) -> Tensor:
    x = real(z)
    y = imag(z)
    across, up = _hyperbolic_products(x, cos(y), sin(y))
    has_no_angle = ~(abs(y) < math.inf)
    keeps_x = has_no_angle & (x.equals(0) | abs(x).equals(math.inf))
    return _complex(where(keeps_x, x, across), where(y.equals(0), y, up))


def cosh(z: Tensor) -> Tensor:
    x = real(z)
    y = imag(z)
    up, across = _hyperbolic_products(x, sin(y), cos(y))
    has_no_angle = ~(abs(y) < math.inf)
    is_infinite = has_no_angle & abs(x).equals(math.inf)
    is_on_an_axis = up.differs(up) & (x.equals(0) | y.equals(0))
    return _complex(where(is_infinite, math.inf, across), where(is_on_an_axis, 0, up))
