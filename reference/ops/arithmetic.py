"""Arithmetic. Integers wrap, and where the specs are silent they do as XLA does.

StableHLO: https://openxla.org/stablehlo/spec#add, #subtract, #multiply, #divide, #remainder, #negate, #abs, #sign,
    #floor, #ceil, #round_nearest_afz, #round_nearest_even, #is_finite, #complex, #real, #imag
XLA: https://openxla.org/xla/operation_semantics#add, #sub, #mul, #div, #rem, #neg, #abs, #sign, #floor, #ceil,
    #roundnearestafz, #roundnearesteven, #isfinite, #complex, #real, #imag
Neither has mulhi.
"""

import numpy as np

from reference.base.errors import Error
from reference.ir.element_types import BY_NAME, PRED, Array, ElementType, Kind, make_complex
from reference.ir.op import EVERY_OPERAND, OpClass
from reference.ir.traits import Trait
from reference.ops.elementwise import elementwise, is_complex, is_float

_HAS_SIGN = Kind.SIGNED | Kind.INEXACT


def _part_type(element: ElementType) -> ElementType:
    return element.part


# On pred, NumPy's add is OR and its multiply is AND, as StableHLO's are.
elementwise("add", OpClass.ROUNDED, Kind.ANY, 2, wraps=True, turns=(), traits=Trait.ADDS | Trait.KEEPS_WHOLE)(np.add)
elementwise(
    "subtract",
    OpClass.ROUNDED,
    Kind.NUMBER,
    2,
    wraps=True,
    turns=(),
    traits=Trait.ADDS | Trait.INVERTS_SECOND | Trait.KEEPS_WHOLE,
)(np.subtract)
elementwise("negate", OpClass.MONOTONE, Kind.NUMBER, wraps=True, turns=(), traits=Trait.KEEPS_WHOLE)(np.negative)
elementwise("abs", OpClass.MONOTONE, _HAS_SIGN, result=_part_type, wraps=True, traits=Trait.KEEPS_WHOLE)(np.abs)
elementwise("floor", OpClass.MONOTONE, Kind.FLOAT, turns=(), traits=Trait.JUMPS)(np.floor)
elementwise("ceil", OpClass.MONOTONE, Kind.FLOAT, turns=(), traits=Trait.JUMPS)(np.ceil)
elementwise("round-nearest-even", OpClass.MONOTONE, Kind.FLOAT, turns=(), traits=Trait.JUMPS)(np.rint)
elementwise("is-finite", OpClass.MONOTONE, Kind.FLOAT, result=lambda _: PRED)(np.isfinite)
elementwise("real", OpClass.MONOTONE, Kind.INEXACT, result=_part_type, turns=(), passes_on=EVERY_OPERAND)(np.real)
elementwise("imag", OpClass.MONOTONE, Kind.INEXACT, result=_part_type, turns=(), passes_on=EVERY_OPERAND)(np.imag)


def _complex_type(part: ElementType) -> ElementType:
    if part.bits < 32:
        raise Error(f"the parts must be f32 or f64, not {part}")
    return BY_NAME[f"c{2 * part.bits}"]


elementwise("complex", OpClass.EXACT, Kind.FLOAT, 2, result=_complex_type, least_bits=32, passes_on=EVERY_OPERAND)(
    make_complex
)


@elementwise("multiply", OpClass.ROUNDED, Kind.ANY, 2, wraps=True, traits=Trait.MULTIPLIES | Trait.KEEPS_WHOLE)
def multiply(a: Array, b: Array) -> Array:
    if is_complex(a):  # Written out because NumPy fuses multiply and add at some sizes only.
        return make_complex(a.real * b.real - a.imag * b.imag, a.real * b.imag + a.imag * b.real)
    return a * b


def _bad_divisor(a: Array, b: Array, element: ElementType) -> Array:
    overflows = (a == element.lowest) & (b == -1) if element.kind is Kind.SIGNED else False
    return ((b == 0) | overflows) & element.is_integer


@elementwise(
    "divide",
    OpClass.ROUNDED,
    Kind.NUMBER,
    2,
    open_where={"integer-division": _bad_divisor},
    traits=Trait.MULTIPLIES | Trait.INVERTS_SECOND,
)
def divide(a: Array, b: Array) -> Array:
    if is_complex(a):
        return _divide_complex(a, b)
    if is_float(a):
        return a / b
    truncated = (a - np.fmod(a, b)) // b
    return np.where(b == 0, ~np.zeros((), a.dtype), truncated)


def _divide_complex(a: Array, b: Array) -> Array:
    """NumPy's scaled division, with C99's answers where an infinity would turn it to NaN."""

    def direction(z: Array) -> Array:
        return make_complex(np.copysign(np.isinf(z.real), z.real), np.copysign(np.isinf(z.imag), z.imag))

    def scaled(z: Array, factor: float) -> Array:
        return make_complex(z.real * factor, z.imag * factor)

    quotient = np.asarray(a / b)
    lost = np.isnan(quotient.real) & np.isnan(quotient.imag)
    if lost.any():
        infinite = scaled(multiply(direction(a), b.conj()), np.inf)
        zero = scaled(multiply(a, direction(b).conj()), 0)
        quotient = np.where(lost & np.isinf(a) & np.isfinite(b), infinite, quotient)
        quotient = np.where(lost & np.isfinite(a) & np.isinf(b), zero, quotient)
    return quotient


@elementwise(
    "remainder",
    OpClass.EXACT,
    Kind.INTEGER | Kind.FLOAT,
    2,
    open_where={"integer-division": _bad_divisor},
    traits=Trait.JUMPS,
)
def remainder(a: Array, b: Array) -> Array:
    """With the dividend's sign."""
    return np.fmod(a, b) if is_float(a) else np.where(b == 0, a, np.fmod(a, b))


@elementwise("mulhi", OpClass.EXACT, Kind.INTEGER, 2, needs_type=True)
def multiply_high(a: Array, b: Array, element: ElementType) -> Array:
    """The upper half of the full product."""
    exact = object if element.bits == 64 else element.widest
    return np.asarray((a.astype(exact) * b.astype(exact)) >> element.bits, a.dtype)


@elementwise("sign", OpClass.MONOTONE, _HAS_SIGN, turns=(), traits=Trait.JUMPS)
def sign(a: Array) -> Array:
    if is_complex(a):
        modulus = np.where(np.isnan(a), np.nan, np.abs(a))
        return np.where(a == 0, 0, make_complex(a.real / modulus, a.imag / modulus))
    return np.where(a == 0, a, np.sign(a))


@elementwise("round-nearest-afz", OpClass.MONOTONE, Kind.FLOAT, turns=(), traits=Trait.JUMPS)
def round_half_away(a: Array) -> Array:
    whole = np.trunc(a)
    return np.where(np.abs(a - whole) >= 0.5, whole + np.sign(a), whole)
