"""Arithmetic, functions, logic, comparisons and choices."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator

from cases.building import inputs
from cases.building.table import F32, Maker, distinct, fixed, not_finite, positive, within
from cases.stablehlo.parts import COMMON, F32_BF16, F32_S32, FLOATS, INTEGERS, S32, among, between, splat
from cases.stablehlo.table import Row
from reference.ir.element_types import Array, ElementType
from reference.ir.shapes import Dims

_C64 = ("c64",)
_BITS = ("s32", "u8")
_NUMBERS = (*FLOATS, *INTEGERS)
_DIRECTIONS = ("EQ", "NE", "LT", "LE", "GT", "GE")
_halves = among(-2.5, -1.5, -0.5, 0.5, 1.5, 2.5, 3.5, -0.25, 0.49999997, 8388609)
_odd_floats = among(-np.inf, -1, -0.0, 0.0, 1, np.inf, np.nan)


def _full_range(random: Generator, element: ElementType, dims: Dims) -> Array:
    return inputs.typed(random.integers(element.lowest, element.highest, dims, element.widest, endpoint=True), element)


def _not_zero(random: Generator, element: ElementType, dims: Dims) -> Array:
    sizes = random.integers(2, 8, dims) if element.is_integer else random.uniform(0.3, 3, dims)
    return inputs.typed(sizes * random.choice([1, -1 if element.lowest < 0 else 1], dims), element)


def _unary(op: str, types: Sequence[str], maker: Maker = inputs.modest, result: str = "T") -> Row:
    return Row(f"%x: T[23]; %r = {op} %x -> {result}[23]", types, [(maker,)])


def _binary(op: str, types: Sequence[str], *makers: Maker) -> Row:
    return Row(f"%x: T[4,7]; %y: T[4,7]; %r = {op} %x, %y", types, [makers or (inputs.modest,)])


def _with_scalar(op: str, value: float, types: Sequence[str]) -> Row:
    return Row(f"%x: T[4,7]; {splat('%c', value, '4,7')}; %r = {op} %x, %c", types, [(within(-99, 99),)])


def _with_accuracy(op: str, mode: str, atol: str = "0.0", rtol: str = "0.0", ulps: int = 0) -> Row:
    fields = f"atol = {atol}, rtol = {rtol}, ulps = {ulps}, mode = #stablehlo.result_accuracy_mode<{mode}>"
    text = f"%x: T[67]; %r = {op} %x {{result_accuracy = #stablehlo.result_accuracy<{fields}>}}"
    return Row(text, F32, [(between(0.1, 5),)])


def _all_directions(types: Sequence[str], order: str, maker: Maker) -> Row:
    lines = [f"%{way} = compare {way}, %x, %y, {order} -> pred[67]" for way in _DIRECTIONS]
    results = ", ".join(f"%{way}" for way in _DIRECTIONS)
    return Row(f"%x: T[67]; %y: T[67]; {'; '.join(lines)}; return {results}", types, [(maker,)])


def _clamp(low: str, high: str) -> str:
    return f"%low: T[{low}]; %x: T[4,7]; %high: T[{high}]; %r = clamp %low, %x, %high -> T[4,7]"


_UNARY = {
    "abs/plain": _unary("abs", (*COMMON, "s8")),
    "abs/complex": _unary("abs", _C64, result="R"),
    "negate/plain": _unary("negate", COMMON),
    "negate/unsigned": _unary("negate", ("u32",), _full_range),
    "sign/plain": _unary("sign", COMMON),
    "sign/zeros-and-nan": _unary("sign", F32, _odd_floats),
    "is_finite/plain": _unary("is_finite", FLOATS, not_finite, "pred"),
    **{f"{op}/plain": _unary(op, FLOATS) for op in ("exponential", "tanh", "logistic")},
    **{f"{op}/plain": _unary(op, FLOATS, between(0.1, 9)) for op in ("log", "sqrt", "rsqrt")},
    **{f"{op}/plain": _unary(op, F32_BF16) for op in ("cbrt", "cosine", "sine", "exponential_minus_one")},
    "tan/plain": _unary("tan", F32_BF16, between(-1.3, 1.3)),
    "log_plus_one/plain": _unary("log_plus_one", F32_BF16, between(-0.3, 4)),
    "cbrt/complex": _unary("cbrt", ("c64", "c128")),
    **{
        f"{op}/plain": _unary(op, F32_BF16, between(-9, 9))
        for op in ("ceil", "floor", "round_nearest_afz", "round_nearest_even")
    },
    **{f"{op}/ties": _unary(op, F32, _halves) for op in ("round_nearest_afz", "round_nearest_even")},
    "not/plain": _unary("not", (*_BITS, "pred"), inputs.ordinary),
    **{f"{op}/plain": _unary(op, _BITS, inputs.ordinary) for op in ("popcnt", "count_leading_zeros")},
    **{f"{op}/plain": _unary(op, _C64, result="R") for op in ("real", "imag")},
    "complex/plain": Row("%x: T[23]; %y: T[23]; %r = complex %x, %y -> c64[23]"),
    **{f"{op}/accuracy-highest": _with_accuracy(op, "HIGHEST") for op in ("exponential", "log", "tanh")},
    "exponential/accuracy-in-ulps": _with_accuracy("exponential", "TOLERANCE", ulps=4),
    "exponential/accuracy-relative": _with_accuracy("exponential", "TOLERANCE", rtol="1.0e-3"),
    "sine/accuracy-absolute": _with_accuracy("sine", "TOLERANCE", atol="1.0e-4"),
}

_BINARY = {
    "add/plain": _binary("add", _NUMBERS),
    "subtract/plain": _binary("subtract", (*COMMON, "u32"), within(10, 99), inputs.modest),
    "multiply/plain": _binary("multiply", (*FLOATS, "s32", "s8")),
    **{f"{op}/wraps": _binary(op, ("s32", "u32", "u8"), _full_range) for op in ("add", "subtract", "multiply")},
    **{f"{op}/as-logic": _binary(op, ("pred",)) for op in ("add", "multiply", "maximum", "minimum")},
    **{f"{op}/plain": _binary(op, (*COMMON, "u32"), inputs.ordinary) for op in ("maximum", "minimum")},
    **{f"{op}/not-finite": _binary(op, F32, not_finite) for op in ("maximum", "minimum")},
    "maximum/relu": _with_scalar("maximum", 0, F32_BF16),
    "divide/plain": _binary("divide", (*FLOATS, "s32", "u32"), inputs.ordinary, _not_zero),
    "remainder/plain": _binary("remainder", (*F32_S32, "u32"), inputs.ordinary, _not_zero),
    "divide/by-scalar": _with_scalar("divide", 7, F32_S32),
    "remainder/by-scalar": _with_scalar("remainder", -8, S32),
    "power/plain": _binary("power", F32_BF16, positive, inputs.modest),
    "power/whole": _binary("power", F32_S32, within(-5, 5), within(0, 6)),
    "atan2/plain": _binary("atan2", F32_BF16),
    **{f"{op}/plain": _binary(op, (*_BITS, "pred"), inputs.ordinary) for op in ("and", "or", "xor")},
    **{
        f"{op}/plain": _binary(op, _BITS, _full_range, within(0, 7))
        for op in ("shift_left", "shift_right_arithmetic", "shift_right_logical")
    },
}

_CHOICES = {
    "compare/plain": Row("%x: T[4,7]; %y: T[4,7]; %r = compare LT, %x, %y -> pred[4,7]", F32_S32),
    "compare/float": _all_directions(FLOATS, "FLOAT", _odd_floats),
    "compare/total-order": _all_directions(F32_BF16, "TOTALORDER", _odd_floats),
    "compare/signed": _all_directions(("s32", "s8"), "SIGNED", among(-np.inf, -1, 0, 1, np.inf)),
    "compare/unsigned": _all_directions(("u32", "u8", "pred"), "UNSIGNED", among(0, 1, 128, np.inf)),
    "select/plain": Row("%p: pred[4,7]; %x: T[4,7]; %y: T[4,7]; %r = select %p, %x, %y -> T[4,7]", (*COMMON, "pred")),
    "select/scalar-predicate": Row(
        "%p: pred[]; %x: T[4,7]; %y: T[4,7]; %r = select %p, %x, %y -> T[4,7]",
        runs=[(fixed(each), inputs.modest) for each in (0, 1)],
    ),
    "select/hides-nan": Row(
        f"%x: T[67]; {splat('%zero', 0, '67')}; %p = compare GT, %x, %zero, FLOAT -> pred[67]; "
        "%root = sqrt %x; %r = select %p, %root, %x -> T[67]"
    ),
    "clamp/plain": Row(_clamp("4,7", "4,7"), (*COMMON, "u8"), [(within(1, 4), distinct, within(6, 9))]),
    "clamp/scalar-bounds": Row(_clamp("", ""), COMMON, [(fixed(-3), distinct, fixed(6))]),
    "clamp/one-scalar-bound": Row(_clamp("", "4,7"), F32, [(fixed(-3), distinct, within(2, 9))]),
    "clamp/min-above-max": Row(_clamp("4,7", "4,7"), COMMON, [(distinct,)]),
    "clamp/scalar-min-above-max": Row(_clamp("", ""), F32_S32, [(fixed(5), distinct, fixed(-2))]),
    "clamp/not-finite": Row(_clamp("4,7", "4,7"), F32, [(fixed(-2), _odd_floats, fixed(3))]),
}

TABLE = _UNARY | _BINARY | _CHOICES
