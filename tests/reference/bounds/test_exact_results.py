"""No exact result, rounded once, lies outside its bound. mpmath gives the exact results."""

import math
from fractions import Fraction

import mpmath as mp
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cases.building import inputs
from reference.ir.element_types import BY_NAME
from tests.support.exact import nearest
from tests.support.shorthand import array, reducer, verdict
from tests.support.strategies import element_types, generators

REAL = {
    "add": mp.fadd,
    "subtract": mp.fsub,
    "multiply": mp.fmul,
    "divide": mp.fdiv,
    "power": mp.power,
    "negate": mp.fneg,
    "abs": mp.fabs,
    "sqrt": mp.sqrt,
    "rsqrt": lambda x: 1 / mp.sqrt(x),
    "exponential": mp.exp,
    "exponential-minus-one": mp.expm1,
    "log": mp.log,
    "log-plus-one": mp.log1p,
    "sine": mp.sin,
    "cosine": mp.cos,
    "tan": mp.tan,
    "tanh": mp.tanh,
    "logistic": lambda x: 1 / (1 + mp.exp(-x)),
}
ONLY_REAL = {
    "erf": mp.erf,
    "cbrt": lambda x: mp.sign(x) * mp.cbrt(abs(x)),
    "atan2": mp.atan2,
    "floor": mp.floor,
    **{name: getattr(mp, name) for name in ("sinh", "cosh", "asin", "acos", "asinh", "acosh", "atanh")},
    "maximum": max,
    "minimum": min,
}
FUNCTIONS = REAL | ONLY_REAL
BINARY = {"add", "subtract", "multiply", "divide", "power", "atan2", "maximum", "minimum"}
FLOATS = ("f8e5m2", "f8e4m3", "bf16", "f16", "f32", "f64")
INEXACT = ("bf16", "f16", "f32", "f64", "c64", "c128")


@pytest.fixture(autouse=True)
def _precise():
    with mp.workprec(400):
        yield


def exactly(values):
    wide = values.astype(np.complex128 if values.dtype.kind == "c" else np.float64)
    return np.frompyfunc(lambda x: mp.mpmathify(x), 1, 1)(wide.astype(object))


def applied(name, element, *operands):
    """None where there is no finite value of the type."""

    def one(*values):
        if None in values or (name == "atan2" and values[0] == 0):  # mpmath has no signed zero.
            return None
        try:
            result = FUNCTIONS[name](*values)
        except ZeroDivisionError:
            return None
        is_kind = element.is_complex or isinstance(result, mp.mpf)
        return result if is_kind and abs(result) < element.highest and not 0 < abs(result) < 1e-300 else None

    return np.frompyfunc(one, len(operands), 1)(*operands)


def once_rounded(value, element, zero):
    if element.is_complex:
        return complex(*(once_rounded(part, element.part, zero) for part in (value.real, value.imag)))
    sign, digits, exponent, _ = mp.mpf(value)._mpf_
    return nearest((-1) ** sign * Fraction(int(digits)) * Fraction(2) ** exponent, element) if digits else zero


def assert_within(body, arguments, exact, element, before=""):
    exact = np.asarray(exact, object)
    outside = exists = np.frompyfunc(lambda x: x is not None, 1, 1)(exact).astype(bool)
    for zero in (0.0, -0.0):
        results = np.frompyfunc(lambda x, zero=zero: once_rounded(x or 0, element, zero), 1, 1)(exact)
        outside = outside & verdict(body, arguments, array(results, element.name), before).outputs[0].wrong
    assert not outside.any(), f"{exact[outside][0]} at {np.argwhere(outside)[0]}, of {exists.sum()} values"


@given(st.sampled_from(sorted(FUNCTIONS)), element_types(*FLOATS), st.integers(-6, 3), generators)
def test_a_function(name, element, scale, random):
    operands = [array(random.normal(size=24) * 2.0**scale, element.name) for _ in range(1 + (name in BINARY))]
    body = f"r = {name}({'a, b' if name in BINARY else 'a'})"
    assert_within(body, operands, applied(name, element, *map(exactly, operands)), element)


@given(st.sampled_from(sorted(REAL)), element_types("c64", "c128"), generators)
def test_a_complex_function(name, element, random):
    operands = [inputs.ordinary(random, element, (12,)) for _ in range(1 + (name in BINARY))]
    body, result = f"r = {name}({'a, b' if name in BINARY else 'a'})", element.part if name == "abs" else element
    assert_within(body, operands, applied(name, element, *map(exactly, operands)), result)


_STEPS = st.tuples(
    st.sampled_from([*sorted(FUNCTIONS), *["add", "subtract", "multiply", "divide"] * 8]), *[st.integers(0, 3)] * 2
)


@given(st.lists(_STEPS, min_size=2, max_size=6), element_types(*FLOATS[2:]), generators)
def test_a_chain_with_no_rounding_on_the_way(steps, element, random):
    arguments = [array(random.normal(size=12), element.name) for _ in range(3)]
    names, values, lines = list("abc"), list(map(exactly, arguments)), []
    for name, *back in steps:
        taken = [-1 - each % len(names) for each in back[: 1 + (name in BINARY)]]
        lines.append(f"v{len(lines)} = {name}({', '.join(names[each] for each in taken)})")
        values.append(applied(name, element, *(values[each] for each in taken)))
        names.append(f"v{len(lines) - 1}")
    assert_within("\n".join(lines), arguments, values[-1], element)


def spread(random, element, dims):
    """Of many magnitudes, and such that the first and the last nearly cancel."""
    values = inputs.modest(random, element, dims).astype(element.widest) * 2.0 ** random.integers(-4, 3, dims)
    values[-1] = -values[0] * (1 + 4 * element.part.unit_roundoff)
    return array(values, element.name)


@given(element_types(*INEXACT), st.integers(2, 60), generators)
def test_a_sum(element, count, random):
    terms, zero = spread(random, element, (count, 3)), array(0, element.name)
    body = "r = reduce(a, b), dimensions={0}, to_apply=f"
    assert_within(body, [terms, zero], exactly(terms).sum(axis=0), element, reducer("add", element))


@given(element_types(*FLOATS[2:]), st.integers(2, 12), generators)
def test_a_product(element, count, random):
    factors, one = array(random.uniform(0.6, 1.6, (count, 3)), element.name), array(1, element.name)
    body = "r = reduce(a, b), dimensions={0}, to_apply=f"
    assert_within(body, [factors, one], exactly(factors).prod(axis=0), element, reducer("multiply", element))


@given(element_types(*INEXACT), st.integers(2, 40), generators)
def test_a_dot(element, count, random):
    a, b = spread(random, element, (count, 2)), spread(random, element, (count, 3))
    body = "r = dot(a, b), lhs_contracting_dims={0}, rhs_contracting_dims={0}, operand_precision={highest,highest}"
    assert_within(body, [a, b], exactly(a).T @ exactly(b), element)


@given(element_types("c64", "c128"), st.integers(1, 12), generators)
def test_a_fourier_transform(element, length, random):
    x = inputs.ordinary(random, element, (length,))
    roots = np.array([[mp.expjpi(mp.mpf(-2 * j * k) / length) for j in range(length)] for k in range(length)])
    assert_within(f"r = fft(a), fft_type=FFT, fft_length={{{length}}}", [x], roots @ exactly(x), element)


@settings(max_examples=settings().max_examples // 3)
@given(element_types("f32", "f64"), st.integers(1, 6), generators)
def test_a_factorization_and_a_solve(element, size, random):
    a, b = inputs.positive_definite(random, element, (size, size)), inputs.ordinary(random, element, (size, 1))
    assert_within("r = cholesky(a), lower=true", [a], mp.cholesky(mp.matrix(exactly(a).tolist())).tolist(), element)
    solved = mp.lu_solve(mp.matrix(exactly(np.tril(a)).tolist()), mp.matrix(exactly(b).tolist())).tolist()
    body = "r = triangular-solve(a, b), left_side=true, lower=true, transpose_a=NO_TRANSPOSE"
    assert_within(body, [a, b], solved, element)


def test_the_bound_of_an_f64_sum_has_no_room_for_the_error_of_working_it_out():
    terms = np.random.default_rng(0).uniform(1, 2, 1000)
    total, arguments = math.fsum(terms), [terms, np.float64(0)]
    legal = 999 * BY_NAME["f64"].unit_roundoff * total
    body, before = "r = reduce(a, b), dimensions={0}, to_apply=f", reducer("add", "f64")
    statuses = [
        verdict(body, arguments, np.asarray(total + k * legal), before).status for k in (-1.02, -0.98, 0.98, 1.02)
    ]
    assert statuses == ["fail", "pass", "pass", "fail"]
