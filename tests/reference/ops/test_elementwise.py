"""Elementwise ops against Python's integers, exact fractions and mpmath."""

import itertools
import math
import operator
from fractions import Fraction

import mpmath
import numpy as np
import pytest

from cases.building import inputs
from reference import Error
from reference.ir.element_types import ARRAY_TYPES, BY_NAME, Kind
from reference.ops import OPS
from tests.support.exact import nearest, wrapped
from tests.support.shorthand import array, assert_same, program, run

INTEGERS = [element for element in ARRAY_TYPES if element.is_integer]
FLOATS = [element for element in ARRAY_TYPES if element.is_float and element.mantissa_bits]
INF, NAN = math.inf, math.nan


def samples(element, count=40):
    return np.concatenate([inputs.special(element), inputs.ordinary(np.random.default_rng(1), element, (count,))])


def numbers(values, element):
    return values.astype(element.widest).tolist()


def truncated(a, b):
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


def integer_power(a, b, bits):
    return pow(a, b, 2**bits) if b >= 0 else a ** (b % 2) * (abs(a) == 1)


def as_signed(a, bits):
    return (a + 2 ** (bits - 1)) % 2**bits - 2 ** (bits - 1)


INTEGER_FORMULAS = {
    "add": lambda a, b, bits: a + b,
    "subtract": lambda a, b, bits: a - b,
    "multiply": lambda a, b, bits: a * b,
    "mulhi": lambda a, b, bits: a * b >> bits,
    "divide": lambda a, b, bits: truncated(a, b) if b else -1,
    "remainder": lambda a, b, bits: a - truncated(a, b) * b if b else a,
    "power": integer_power,
    "maximum": lambda a, b, bits: max(a, b),
    "minimum": lambda a, b, bits: min(a, b),
    "and": lambda a, b, bits: a & b,
    "or": lambda a, b, bits: a | b,
    "xor": lambda a, b, bits: a ^ b,
    "shift-left": lambda a, b, bits: a << min(b % 2**bits, bits),
    "shift-right-logical": lambda a, b, bits: a % 2**bits >> min(b % 2**bits, bits),
    "shift-right-arithmetic": lambda a, b, bits: as_signed(a, bits) >> min(b % 2**bits, bits),
    "negate": lambda a, bits: -a,
    "not": lambda a, bits: ~a,
    "abs": lambda a, bits: abs(a),
    "sign": lambda a, bits: (a > 0) - (a < 0),
    "popcnt": lambda a, bits: (a % 2**bits).bit_count(),
    "count-leading-zeros": lambda a, bits: bits - (a % 2**bits).bit_length(),
}


@pytest.mark.parametrize("element", INTEGERS, ids=str)
def test_integer_ops(element):
    for opcode, formula in INTEGER_FORMULAS.items():
        if element.kind in OPS[opcode].kinds:
            operands = inputs.all_pairs(samples(element, 10))[: OPS[opcode].arity]
            result = run(f"r = {opcode}({', '.join('ab'[: len(operands)])})", *operands)
            rows = zip(*(numbers(operand, element) for operand in operands), strict=True)
            assert numbers(result, element) == [wrapped(formula(*row, element.bits), element) for row in rows], opcode


@pytest.mark.parametrize("element", FLOATS, ids=str)
@pytest.mark.parametrize("opcode", ["add", "subtract", "multiply", "divide"])
def test_arithmetic_is_correctly_rounded(opcode, element):
    formula = {"add": operator.add, "subtract": operator.sub, "multiply": operator.mul, "divide": operator.truediv}
    a, b = inputs.all_pairs(samples(element, 25))
    result, checked = run(f"r = {opcode}(a, b)", a, b), 0
    for x, y, received in zip(*(numbers(each, element) for each in (a, b, result)), strict=True):
        if math.isfinite(x) and math.isfinite(y) and y and (exact := formula[opcode](Fraction(x), Fraction(y))):
            expected = nearest(exact, element)
            if element.has_infinity or math.isfinite(expected):
                assert received == expected, (x, y)
                checked += 1
    assert checked > 200


FUNCTIONS = {
    **{name: getattr(mpmath, name) for name in ("sqrt", "log", "tan", "tanh", "sinh", "cosh", "erf")},
    **{name: getattr(mpmath, name) for name in ("asin", "acos", "asinh", "acosh", "atanh")},
    "sine": mpmath.sin,
    "cosine": mpmath.cos,
    "exponential": mpmath.exp,
    "exponential-minus-one": mpmath.expm1,
    "log-plus-one": mpmath.log1p,
    "rsqrt": lambda x: 1 / mpmath.sqrt(x),
    "cbrt": lambda x: mpmath.sign(x) * mpmath.cbrt(abs(x)),
    "logistic": lambda x: 1 / (1 + mpmath.exp(-x)),
}


@pytest.mark.parametrize("type_name", ["bf16", "f16", "f32", "f64"])
@pytest.mark.parametrize("opcode", FUNCTIONS)
def test_functions_against_mpmath(opcode, type_name):
    element, random = BY_NAME[type_name], np.random.default_rng(2)
    a = array(random.normal(size=150) * 10.0 ** random.integers(-3, 2, 150), type_name)
    with mpmath.workprec(200):
        for x, received in zip(numbers(a, element), numbers(run(f"r = {opcode}(a)", a), element), strict=True):
            exact = FUNCTIONS[opcode](mpmath.mpf(x)) if x else mpmath.inf
            if isinstance(exact, mpmath.mpc):
                assert math.isnan(received), x
            elif mpmath.isfinite(exact) and exact:
                expected = nearest(Fraction(*mpmath.libmp.to_rational(exact._mpf_)), element)
                # f64 has no wider type to compute in.
                assert received == expected or abs(received - expected) <= 3 * math.ulp(expected), x


@pytest.mark.parametrize("opcode", [name for name in FUNCTIONS if Kind.COMPLEX in OPS[name].kinds])
def test_complex_functions_against_mpmath(opcode):
    a = inputs.ordinary(np.random.default_rng(3), BY_NAME["c64"], (60,)) * np.float32([1, 1e-4, 1]).repeat(20)
    with mpmath.workprec(200):
        expected = [complex(FUNCTIONS[opcode](mpmath.mpc(z))) for z in a.tolist()]
    np.testing.assert_allclose(run(f"r = {opcode}(a)", a), expected, rtol=2.0**-23)


@pytest.mark.parametrize(
    ("instruction", "operands", "expected"),
    [
        ("maximum(a, b)", ([0.0, -0.0, NAN, 1], [-0.0, 0.0, 1, NAN]), [0.0, 0.0, NAN, NAN]),
        ("minimum(a, b)", ([0.0, -0.0, NAN, 1], [-0.0, 0.0, 1, NAN]), [-0.0, -0.0, NAN, NAN]),
        ("remainder(a, b)", ([-7, 7, -4, 1, INF, 3], [2, -2, 2, 0, 1, INF]), [-1, 1, -0.0, NAN, NAN, 3]),
        ("power(a, b)", ([-0.0, -INF, NAN, 1, -2, -2], [0.5, 0.5, 0, NAN, 3, 0.5]), [0, INF, 1, 1, -8, NAN]),
        ("atan2(a, b)", ([0.0, -0.0, -0.0], [-1, -1, 1]), [math.pi, -math.pi, -0.0]),
        ("sign(a)", ([-0.0, 0.0, NAN, -3],), [-0.0, 0.0, NAN, -1]),
        ("round-nearest-afz(a)", ([0.5, -0.5, 2.5, -0.25, INF],), [1, -1, 3, -0.0, INF]),
        ("round-nearest-even(a)", ([0.5, -0.5, 2.5, 3.5],), [0, -0.0, 2, 4]),
        ("ceil(a)", ([-0.5, 1.25],), [-0.0, 2]),
        ("floor(a)", ([-0.0, -1.25],), [-0.0, -2]),
        ("rsqrt(a)", ([0.0, -0.0, INF, -1],), [INF, -INF, 0, NAN]),
        ("logistic(a)", ([-INF, INF, -2000],), [0, 1, 0]),
        ("clamp(a, b, c)", ([0, 5, 0], [9, 3, NAN], [4, 1, 1]), [4, 1, NAN]),
    ],
)
@pytest.mark.parametrize("type_name", ["bf16", "f16", "f32", "f64"])
def test_float_edges(instruction, operands, expected, type_name):
    assert_same(run(f"r = {instruction}", *(array(each, type_name) for each in operands)), array(expected, type_name))


def test_round_half_away_does_not_add_a_half():
    assert_same(run("r = round-nearest-afz(a)", array([0.49999997, 8388609], "f32")), array([0, 8388609], "f32"))


def test_total_order():
    rising = array([-NAN, -INF, -1, -0.0, 0.0, 1, INF, NAN], "f32")
    result = run("r = compare(a, b), direction=LT, type=TOTALORDER", *inputs.all_pairs(rising))
    assert result.tolist() == [i < j for i, j in itertools.product(range(8), repeat=2)]


@pytest.mark.parametrize("target", FLOATS, ids=str)
@pytest.mark.parametrize("source", ["s64", "u64", "s32", "f64", "f32"])
def test_convert_rounds_once(source, target):
    """The values lie just beside the target's ties, where a first rounding would land on the tie."""
    element = BY_NAME[source]
    scale = 2 ** min(element.bits - 3, int(math.log2(target.highest)) - 1)
    ties = [Fraction(scale) * (1 + Fraction(2 * k + 1, 2 ** (target.mantissa_bits + 1))) for k in range(2)]
    nudge = 1 if element.is_integer else Fraction(scale, 2**element.mantissa_bits)
    a = array(
        [(int if element.is_integer else float)(tie + step * nudge) for tie in ties for step in (-1, 0, 1)], source
    )
    expected = [nearest(Fraction(value), target) for value in numbers(a, element)]
    assert numbers(run(f"r = {target}[6] convert(a)", a), target) == expected


@pytest.mark.parametrize("target", INTEGERS, ids=str)
def test_convert_to_integers_truncates_and_saturates(target):
    a = array([1.9, -1.9, -0.5, 1e30, -1e30, INF, -INF, NAN], "f32")
    low, high = target.lowest, target.highest
    assert numbers(run(f"r = {target}[8] convert(a)", a), target) == [1, max(-1, low), 0, high, low, high, low, 0]


def test_bitcast_convert_counts_pieces_from_the_least_significant():
    pieces = array([[1, 2, 3, 4]], "u8")
    assert_same(run("r = u8[1,4] bitcast-convert(a)", array([0x04030201], "u32")), pieces)
    assert_same(run("r = u32[1] bitcast-convert(a)", pieces), array([0x04030201], "u32"))
    assert_same(run("r = s32[] bitcast-convert(a)", array(-2.0, "f32")), array(-(2**30), "s32"))


def test_reduce_precision_to_f16_matches_f16_on_its_normal_range():
    a = array(np.random.default_rng(4).normal(size=500) * 3e4, "f32")
    expected = [nearest(Fraction(value), BY_NAME["f16"]) for value in a.tolist()]
    assert run("r = reduce-precision(a), exponent_bits=5, mantissa_bits=10", a).tolist() == expected


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("op", [op for op in OPS.values() if op.formula], ids=lambda op: op.name)
def test_every_type_gives_the_declared_shape_without_warnings_or_is_refused(op):
    for element in ARRAY_TYPES:
        operands = inputs.all_pairs(inputs.special(element))[: op.arity]
        body = f"r = {op.name}({', '.join('ab'[: op.arity])})"
        if element.kind not in op.kinds or (op.name == "complex" and element.bits < 32):
            with pytest.raises(Error, match=op.name):
                program(body, *operands)
            continue
        shape, result = program(body, *operands).result_shape, run(body, *operands)
        assert (result.dtype, result.shape) == (shape.type.dtype, shape.dims)
        assert_same(run(body, *(np.asarray(operand[-1]) for operand in operands)), np.asarray(result[-1]))
