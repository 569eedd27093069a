"""Elementary functions of tensors, and the pieces that formulas for special functions share."""

import math
from collections.abc import Callable, Sequence
from functools import partial, reduce

from reference.transforms.tensors import Tensor, broadcast_dims, elementwise, full

# B2, B4, ... B16.
BERNOULLI = (1 / 6, -1 / 30, 1 / 42, -1 / 30, 5 / 66, -691 / 2730, 7 / 6, -3617 / 510)

atan2 = partial(elementwise, "atan2")
cos = partial(elementwise, "cosine")
exp = partial(elementwise, "exponential")
expm1 = partial(elementwise, "exponential-minus-one")
floor = partial(elementwise, "floor")
imag = partial(elementwise, "imag")
log = partial(elementwise, "log")
log1p = partial(elementwise, "log-plus-one")
maximum = partial(elementwise, "maximum")
minimum = partial(elementwise, "minimum")
real = partial(elementwise, "real")
remainder = partial(elementwise, "remainder")
rsqrt = partial(elementwise, "rsqrt")
sign = partial(elementwise, "sign")
sin = partial(elementwise, "sine")
sqrt = partial(elementwise, "sqrt")


def in_f32(function: Callable[..., Tensor]) -> Callable[..., Tensor]:
    """The function, with narrow floats computed in f32 and converted back."""

    def widened(*operands: Tensor) -> Tensor:
        dims = broadcast_dims(*(operand.shape for operand in operands))
        return function(*(operand.widened().broadcast_to(dims) for operand in operands)).astype(operands[0].type)

    return widened


def polynomial(coefficients: Sequence[float], x: Tensor) -> Tensor:
    """The constant term comes first."""
    return reduce(lambda total, each: total * x + each, coefficients[-2::-1], full((), coefficients[-1], x.type))


def is_whole(x: Tensor) -> Tensor:
    return floor(x).equals(x)


def angle_from_whole(x: Tensor) -> Tensor:
    """Pi times the signed distance to the nearest whole number."""
    return math.pi * (x - elementwise("round-nearest-even", x))


def stirling_tail(x: Tensor) -> Tensor:
    """What the log of the gamma function has beyond Stirling's formula. It serves f64 from 8 up."""
    coefficients = [b / (2 * j * (2 * j - 1)) for j, b in enumerate(BERNOULLI, 1)]
    return polynomial(coefficients, 1 / (x * x)) / x


def digamma_tail(x: Tensor) -> Tensor:
    """By how much digamma is less than log(x) - 1 / 2x. It serves f64 from 10 up."""
    coefficients = [b / (2 * j) for j, b in enumerate(BERNOULLI, 1)]
    return polynomial([0.0, *coefficients], 1 / (x * x))


def zeta_corrections(s: Tensor, q: Tensor) -> Tensor:
    """The Bernoulli terms of the Euler-Maclaurin formula for Hurwitz's zeta function, over s * q ** (-s - 1)."""
    corrections = full(s.shape, 0, s.type)
    for j, b in reversed(list(enumerate(BERNOULLI, 1))):
        corrections = b / math.factorial(2 * j) + corrections * ((s + 2 * j) / q) * ((s + (2 * j - 1)) / q)
    return corrections
