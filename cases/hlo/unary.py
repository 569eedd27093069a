"""Every unary op on every type that it takes, and the conversions between types."""

from collections.abc import Iterator
from functools import partial
from itertools import product

import numpy as np
from numpy.random import Generator

from cases.building import inputs
from cases.building.table import EVERY, Row, from_table, with_specials
from cases.case import Case, Content
from cases.hlo.binary import LARGE
from reference import Builder
from reference.ir.element_types import ARRAY_TYPES, Array, ElementType, Kind, convert, widen
from reference.ir.shapes import ArrayShape
from reference.ops import OPS

# Where each function is defined, so that its random operands do not all give NaN.
DOMAINS = {
    **dict.fromkeys(("sqrt", "rsqrt", "log"), (0, np.inf)),
    **dict.fromkeys(("asin", "acos", "atanh"), (-1, 1)),
    "acosh": (1, np.inf),
    "log-plus-one": (-1, np.inf),
}
LARGE_TYPES = ("s32", "bf16", "f16", "f32", "f64", "c64")
# Every type is converted to and from these.
HUBS = ("pred", "s32", "u8", "f32", "f64")
_SPECIALS = ((with_specials,),)
_FLOATS = ("bf16", "f16", "f32", "f64")
TABLE = {
    "select/special-values": Row("p: pred[67]; a: T[67]; b: T[67]; r = select(p, a, b)", EVERY, _SPECIALS),
    "select/large": Row(f"p: pred[{LARGE}]; a: T[{LARGE}]; b: T[{LARGE}]; r = select(p, a, b)"),
    "clamp/special-values": Row("a: T[331]; x: T[331]; b: T[331]; r = clamp(a, x, b)", EVERY[1:-2], _SPECIALS),
    "clamp/scalar-bounds": Row("a: T[]; x: T[5,7]; b: T[]; r = clamp(a, x, b)"),
    **{
        f"reduce-precision/e{exponent}m{mantissa}": Row(
            f"x: T[331]; r = reduce-precision(x), exponent_bits={exponent}, mantissa_bits={mantissa}",
            _FLOATS,
            _SPECIALS,
        )
        for exponent, mantissa in ((5, 10), (8, 7), (4, 3), (2, 1), (11, 52))
    },
    **{
        f"bitcast-convert/{name}": Row(f"x: T[{source}]; r = {target} bitcast-convert(x)", types, ((inputs.ordinary,),))
        for name, source, target, types in (
            ("to-u8", "67", "u8[67]", ("s8", "f8e4m3fn", "f8e5m2")),
            ("to-u16", "67", "u16[67]", ("s16", "bf16", "f16")),
            ("to-u32", "67", "u32[67]", ("s32", "f32")),
            ("to-u64", "67", "u64[67]", ("s64", "f64")),
            ("split", "3,5", "u8[3,5,4]", ("s32", "f32")),
            ("join", "3,5,2", "s64[3,5]", ("s32", "f32")),
        )
    },
    **{
        f"stochastic-convert/to-{target}-by-{bits}": Row(
            f"x: T[331]; bits: {bits}[331]; r = {target}[331] stochastic-convert(x, bits)",
            types,
            (
                (
                    inputs.ordinary,
                    lambda random, element, dims: random.integers(0, element.highest, dims, element.dtype),
                ),
            ),
        )
        for target, (bits, types) in product(
            ("s8", "s32"), (("u16", ("bf16", "f16")), ("u32", ("f32",)), ("u64", ("f64",)))
        )
    },
}


def cases() -> Iterator[Case]:
    for op, element in product(OPS.values(), ARRAY_TYPES):
        if op.formula and op.arity == 1 and op.takes(element):
            yield Case(f"unary/{op.name}/{element}/special-values", partial(_special, op.name, element))
            if element.name in LARGE_TYPES:
                yield Case(f"unary/{op.name}/{element}/large", partial(_large, op.name, element))
    for source, target in product(ARRAY_TYPES, repeat=2):
        drops_a_part = source.is_complex and not target.is_complex
        if (
            source is not target
            and not drops_a_part
            and (source.name in HUBS or target.name in HUBS or source.is_complex)
        ):
            yield Case(f"unary/convert/{source}/to-{target}", partial(_conversion, source, target))
    yield from from_table("unary", TABLE)


def _content(opcode: str, runs: list[Array], element: ElementType) -> Content:
    b = Builder(opcode)
    return Content(b.build(b.op(opcode, b.parameter(str(ArrayShape(element, runs[0].shape))))), [[run] for run in runs])


def _operand(opcode: str, element: ElementType, count: int, random: Generator) -> Array:
    values = inputs.ordinary(random, element, (count,))
    if opcode not in DOMAINS or not element.is_float:
        return values
    (low, high) = DOMAINS[opcode]
    wide = values.astype(np.float64)
    return inputs.typed(np.tanh(wide) if high == 1 else np.minimum(low + np.abs(wide), element.highest), element)


def _special(opcode: str, element: ElementType, random: Generator) -> Content:
    halves = (
        inputs.typed([0.5, 1.5, 2.5, -0.5, -1.5, -2.5], element) if element.is_float else inputs.special(element)[:0]
    )
    return _content(
        opcode, [np.concatenate([inputs.special(element), halves, _operand(opcode, element, 41, random)])], element
    )


def _large(opcode: str, element: ElementType, random: Generator) -> Content:
    return _content(opcode, [_operand(opcode, element, LARGE, random)], element)


def _conversion(source: ElementType, target: ElementType, random: Generator) -> Content:
    """With the target's special values, and ties between its neighbours, as near as the source has them."""
    groups = [inputs.special(source), inputs.ordinary(random, source, (67,))]
    if target.kind in Kind.INTEGER | Kind.FLOAT:
        groups.append(inputs.typed(inputs.special(target), source))
    if target.is_float and source.is_float:
        values = widen(inputs.ordinary(random, target, (41,))).astype(np.float64)
        groups.append(convert(np.clip(values + target.ulp(values) / 2, source.lowest, source.highest), source))
    operand = np.concatenate(groups)
    b = Builder("convert")
    return Content(b.build(b.convert(b.parameter(str(ArrayShape(source, operand.shape))), target.name)), [[operand]])
