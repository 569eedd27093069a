"""The recipe for the polynomials, and the proof that the stored coefficients follow from it."""

from functools import cache

import mpmath
import numpy as np
import pytest

from reference.transforms.chlo import fits


def erf(square):
    x = mpmath.sqrt(square)
    return mpmath.erf(x) / x - 1


def erfc(t):
    x = 3 * (1 + t) / (1 - t)
    return (1 + 2 * x) * mpmath.exp(x * x) * mpmath.erfc(x)


def erf_inv(w):
    x = mpmath.sqrt(-mpmath.expm1(-w))
    return mpmath.erfinv(x) / x


def lgamma(f):
    return mpmath.loggamma(1 + f) / (f * (f - 1))


def digamma(f):
    return mpmath.digamma(1 + f) / (1 + f - digammas_root())


@cache
def digammas_root():
    return mpmath.findroot(mpmath.digamma, 1.46)


FUNCTIONS = {
    "ERF": erf,
    "ERFC": erfc,
    "ERF_INV_CENTRE": erf_inv,
    "ERF_INV_TAIL": lambda root: erf_inv(root * root),
    "ERF_INV_FAR_TAIL": lambda root: erf_inv(root * root),
    "LGAMMA": lgamma,
    "DIGAMMA": digamma,
}


def interpolated(function, low, high, count):
    with mpmath.workdps(50):
        middle = mpmath.mpf(low + high) / 2
        nodes = [(high - middle) * mpmath.cospi(mpmath.mpf(2 * k + 1) / (2 * count)) for k in range(count)]
        powers = mpmath.matrix([[node**k for k in range(count)] for node in nodes])
        return [float(each) for each in mpmath.lu_solve(powers, [function(middle + node) for node in nodes])]


@pytest.mark.parametrize("name", FUNCTIONS)
def test_the_coefficients_interpolate_their_function(name):
    fit = getattr(fits, name)
    for stored, dtype in ((fit.f32, np.float32), (fit.f64, np.float64)):
        afresh = interpolated(FUNCTIONS[name], fit.low, fit.high, len(stored))
        np.testing.assert_array_equal(np.array(stored, dtype), np.array(afresh, dtype))
