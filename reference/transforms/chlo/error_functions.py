"""The error function, its complement and its inverse."""

import math

from reference.transforms.chlo import fits
from reference.transforms.formulas import exp, floor, log, minimum, sqrt
from reference.transforms.tensors import Tensor, where

# Here erfc is zero, even in f64.
_VANISHES = 28


def _erf_below_one(x: Tensor) -> Tensor:
    return x + x * fits.ERF.at(x * x)


def _scaled_erfc(size: Tensor) -> Tensor:
    """exp(x ** 2) erfc(x), from 1/2 up."""
    return fits.ERFC.at((size - 3) / (size + 3)) / (1 + (size + size))


def erf(x: Tensor) -> Tensor:
    size = minimum(abs(x), _VANISHES)
    far = 1 - exp(-(size * size)) * _scaled_erfc(size)
    return where(size < 1, _erf_below_one(x), where(x < 0, -far, far))


def erfc(x: Tensor) -> Tensor:
    size = minimum(abs(x), _VANISHES)
    # The exponential would magnify the rounding of a square. The first 12 bits have an exact one.
    head = floor(size * 128) / 128
    rest = (head - size) * (head + size)
    far = exp(-(head * head)) * (exp(rest) * _scaled_erfc(size))
    return where(size < 0.5, 1 - _erf_below_one(x), where(x < 0, 2 - far, far))


def erf_inv(x: Tensor) -> Tensor:
    """In the manner of M. Giles, "Approximating the erfinv function" (2011)."""
    w = -log((1 - x) * (1 + x))
    root = sqrt(w)
    tail = fits.ERF_INV_TAIL.at(root)
    if x.type.bits == 64:  # No f32 is so near to 1.
        tail = where(root < fits.ERF_INV_TAIL.high, tail, fits.ERF_INV_FAR_TAIL.at(root))
    ratio = where(w < fits.ERF_INV_CENTRE.high, fits.ERF_INV_CENTRE.at(w), tail)
    return x * where(abs(x).equals(1), math.inf, ratio)
