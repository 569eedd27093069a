"""Rounding in exact arithmetic, written from the types' definitions and sharing nothing with the reference."""

import math
from fractions import Fraction

import ml_dtypes


def nearest(value, element):
    """A nonzero Fraction to the nearest float of the type, ties to even; past the range, infinity."""
    info = ml_dtypes.finfo(element.dtype)
    size = abs(value)
    exponent = size.numerator.bit_length() - size.denominator.bit_length()
    exponent -= Fraction(2) ** exponent > size
    step = Fraction(2) ** (max(exponent, int(info.minexp)) - int(info.nmant))
    rounded = round(size / step) * step
    magnitude = math.inf if rounded > Fraction(float(info.max)) else float(rounded)
    return magnitude if value > 0 else -magnitude


def wrapped(value, element):
    return (value - element.lowest) % 2**element.bits + element.lowest
