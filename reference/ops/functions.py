"""Roots, exponentials and trigonometry. Each is computed in f64 and rounded once.

StableHLO: https://openxla.org/stablehlo/spec#sqrt, #rsqrt, #cbrt, #exponential, #exponential_minus_one, #log,
    #log_plus_one, #logistic, #power, #sine, #cosine, #tan, #tanh, #atan2
XLA: https://openxla.org/xla/operation_semantics#sqrt, #rsqrt, #cbrt, #exp, #expm1, #log, #log1p, #logistic, #pow,
    #sin, #cos, #tan, #tanh, #cosh, #atan2, #erf
StableHLO has no cosh or erf. Neither has sinh, asin, acos, asinh, acosh or atanh.
"""

import math

import numpy as np

from reference.ir.element_types import Array, ElementType, Kind, make_complex
from reference.ir.op import OpClass
from reference.ops.arithmetic import divide, multiply
from reference.ops.elementwise import elementwise, is_complex, is_float

_APPROXIMATE = OpClass.APPROXIMATE

elementwise("sqrt", OpClass.ROUNDED, Kind.INEXACT)(np.sqrt)
elementwise("cbrt", _APPROXIMATE, Kind.FLOAT, turns=())(np.cbrt)
elementwise("exponential", _APPROXIMATE, Kind.INEXACT, turns=())(np.exp)
elementwise("log", _APPROXIMATE, Kind.INEXACT)(np.log)
elementwise("sine", _APPROXIMATE, Kind.INEXACT)(np.sin)
elementwise("cosine", _APPROXIMATE, Kind.INEXACT)(np.cos)
elementwise("tan", _APPROXIMATE, Kind.INEXACT)(np.tan)
elementwise("tanh", _APPROXIMATE, Kind.INEXACT, turns=())(np.tanh)
elementwise("sinh", _APPROXIMATE, Kind.FLOAT, turns=())(np.sinh)
elementwise("cosh", _APPROXIMATE, Kind.FLOAT)(np.cosh)
elementwise("asin", _APPROXIMATE, Kind.FLOAT, turns=(-1.0, 1.0))(np.arcsin)
elementwise("acos", _APPROXIMATE, Kind.FLOAT, turns=(-1.0, 1.0))(np.arccos)
elementwise("asinh", _APPROXIMATE, Kind.FLOAT, turns=())(np.arcsinh)
elementwise("acosh", _APPROXIMATE, Kind.FLOAT, turns=(1.0,))(np.arccosh)
elementwise("atanh", _APPROXIMATE, Kind.FLOAT, turns=(-1.0, 1.0))(np.arctanh)


@elementwise("rsqrt", _APPROXIMATE, Kind.INEXACT)
def reciprocal_sqrt(a: Array) -> Array:
    return divide(np.ones((), a.dtype), np.sqrt(a))


@elementwise("exponential-minus-one", _APPROXIMATE, Kind.INEXACT, turns=())
def exponential_minus_one(a: Array) -> Array:
    result = np.expm1(a)
    # On the real axis NumPy would multiply an overflow by zero.
    return np.where(a.imag == 0, make_complex(np.expm1(a.real), a.imag), result) if is_complex(a) else result


@elementwise("log-plus-one", _APPROXIMATE, Kind.INEXACT, turns=(-1.0,))
def log_plus_one(a: Array) -> Array:
    if not is_complex(a):
        return np.log1p(a)
    # NumPy's complex log1p forms 1 + a first, which loses a small a.
    x = a.real
    y = a.imag
    modulus = np.where(np.abs(a) < 0.5, np.log1p(x * (2 + x) + y * y) / 2, np.log(make_complex(1 + x, y)).real)
    return make_complex(modulus, np.arctan2(y, 1 + x))


@elementwise("logistic", _APPROXIMATE, Kind.INEXACT, turns=())
def logistic(a: Array) -> Array:
    """1 / (1 + exp(-a)), arranged so that nothing overflows."""
    negative = a.real < 0
    small = np.exp(np.where(negative, a, -a))
    return np.where(negative, small, 1) / (1 + small)


@elementwise("erf", _APPROXIMATE, Kind.FLOAT, turns=())
def error_function(a: Array) -> Array:
    return np.fromiter(map(math.erf, a.ravel().tolist()), np.float64, a.size).reshape(a.shape)


@elementwise("atan2", _APPROXIMATE, Kind.INEXACT, 2)
def atan2(y: Array, x: Array) -> Array:
    if not is_complex(y):
        return np.arctan2(y, x)
    turned = make_complex(x.real - y.imag, x.imag + y.real)
    angle = np.log(divide(turned, np.sqrt(multiply(x, x) + multiply(y, y))))
    return make_complex(angle.imag, -angle.real)


def _negative_exponent(base: Array, exponent: Array, element: ElementType) -> Array:
    return (exponent.real < 0) & element.is_integer


@elementwise(
    "power",
    _APPROXIMATE,
    Kind.NUMBER,
    2,
    wraps=True,
    turns=(-1.0, -0.0, 0.0, 1.0),
    open_where={"negative-exponent": _negative_exponent},
)
def power(base: Array, exponent: Array) -> Array:
    if is_complex(base):
        return np.power(base, exponent)
    if is_float(base):  # np.power turns x ** 0.5 into sqrt(x), which is wrong for -0 and -inf.
        return np.float_power(base, exponent)
    # The reciprocal of a power truncates to zero, unless the base is 1 or -1.
    reciprocal = np.where(np.abs(base) == 1, np.power(base, exponent & 1), 0)
    return np.where(exponent < 0, reciprocal, np.power(base, np.maximum(exponent, 0)))
