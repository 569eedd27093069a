"""The log of the gamma function, and its derivative.

A small operand steps to between 1 and 2, where a polynomial has the roots as factors, and so keeps its digits near
them. A large one takes Stirling's series, and a negative one is reflected.
"""

import math

import numpy as np

from reference.transforms.chlo import fits
from reference.transforms.formulas import angle_from_whole, cos, digamma_tail, floor, is_whole, log, sin, stirling_tail
from reference.transforms.tensors import Tensor, constant, where

_FAR = 10

# Digamma's positive root, less 1, as the nearest f64 and what that leaves out; and the slope there.
_ROOT = 0.46163214496836236
_ROOT_REST = -1.5522348162858677e-17
_SLOPE_AT_ROOT = 0.9676722454476212


def is_pole(x: Tensor) -> Tensor:
    return (x <= 0) & is_whole(x)


def _positive_lgamma(x: Tensor) -> Tensor:
    fraction = x - floor(x)
    steps = constant(1, x.type)
    for k in range(1, _FAR - 1):
        steps = steps * where(x >= k + 1, x - k, 1)
    base = fraction * (fraction - 1) * fits.LGAMMA.at(fraction)
    near = where(x < 1, base - log(x), base + log(steps))
    far = (x - 0.5) * (log(x) - 1) + ((math.log(2 * math.pi) - 1) / 2 + stirling_tail(x))
    return where(x < _FAR, near, far)


def lgamma(x: Tensor) -> Tensor:
    size = abs(x)
    positive = _positive_lgamma(size)
    reflected = log(math.pi / abs(x * sin(angle_from_whole(x)))) - positive
    # Nearer to zero, both signs give -log|x|, and the product above might underflow.
    is_reflected = x < -x.type.unit_roundoff
    return where(is_pole(x), math.inf, where(is_reflected, reflected, positive))


def _digamma_above_one(fraction: Tensor) -> Tensor:
    """The root's last digits are a term apart, since a compiler would add two constants up."""
    root = float(np.asarray(_ROOT, fraction.dtype))
    rest = (_ROOT - root) + _ROOT_REST
    return (fraction - root) * fits.DIGAMMA.at(fraction) - rest * _SLOPE_AT_ROOT


def _positive_digamma(x: Tensor) -> Tensor:
    steps = where(x < 1, -1 / x, 0)
    for k in range(1, _FAR - 1):
        steps = steps + where(x >= k + 1, 1 / (x - k), 0)
    near = _digamma_above_one(x - floor(x)) + steps
    far = log(x) - (0.5 / x + digamma_tail(x))
    return where(x < _FAR, near, far)


def digamma(x: Tensor) -> Tensor:
    positive = _positive_digamma(where(x < 0, 1 - x, x))
    angle = angle_from_whole(x)
    reflected = positive - math.pi * cos(angle) / sin(angle)
    return where(is_pole(x), math.nan, where(x < 0, reflected, positive))
