"""The elementwise ops, each with operands inside its domain."""

from collections.abc import Sequence
from functools import partial

from cases.contexts.ops import values
from cases.contexts.ops.record import USUAL, Operands, Subject
from cases.contexts.ops.values import Maker, between
from cases.contexts.transforms.conversions import other_kind, other_width
from cases.contexts.transforms.record import Need
from reference.ir.element_types import BY_NAME, PRED, Kind
from reference.ir.shapes import ArrayShape
from reference.ops import OPS
from reference.transforms.tensors import Tensor, constant, hlo, region

_MODEST = between(-3, 3)
_POSITIVE = between(0.25, 7)
_FRACTION = between(-0.9, 0.9)
_DIVISOR = between(1, 7)
_COUNT = between(0, 7)

# These are defined on any finite values.
_TOTAL = """add subtract multiply maximum minimum negate abs sign floor ceil round-nearest-even round-nearest-afz
    is-finite real imag complex and or xor not popcnt count-leading-zeros mulhi cbrt asinh"""
_SMOOTH = "exponential exponential-minus-one sine cosine tanh sinh cosh logistic erf"
# A maker for each operand. Zeros and iotas would leave these ops' domains.
_PARTIAL: dict[str, Sequence[Maker]] = {
    **dict.fromkeys(("sqrt", "rsqrt", "log", "log-plus-one"), (_POSITIVE,)),
    **dict.fromkeys(("asin", "acos", "tan"), (_FRACTION,)),
    # `unary/` has the rest of its domain. A known fault there would hide every fault that a context adds.
    "atanh": (between(-0.25, 0.25),),
    "acosh": (between(1.5, 9),),
    "atan2": (_MODEST, _POSITIVE),
    "power": (between(0.5, 3), between(0.25, 3)),
}
# Their first operand may be anything.
_BY_SECOND = {
    **dict.fromkeys(("divide", "remainder"), _DIVISOR),
    **dict.fromkeys(("shift-left", "shift-right-logical", "shift-right-arithmetic"), _COUNT),
}
_PACKED_TOO = ("add", "multiply", "maximum", "negate")
_FED_BACK = ("add", "subtract", "maximum", "negate", "xor")


def _formula(opcode: str, makers: Sequence[Maker], new: Operands, *, columns: int = 7, rows: int = 5) -> Tensor:
    return hlo(opcode, *(new.of(rows, columns, maker=maker) for maker in makers))


def _subject(opcode: str, makers: Sequence[Maker], offers: Need = USUAL) -> Subject:
    if len(makers) == 2:
        offers |= Need.PAIR
    if opcode in _FED_BACK:
        offers |= Need.FEEDBACK
    return Subject(opcode, [partial(_formula, opcode, makers)], offers, takes_packed=opcode in _PACKED_TOO)


def _compare(new: Operands, *, columns: int = 7, rows: int = 5) -> list[Tensor]:
    """Whole numbers, so that many are equal."""
    a, b = (new.of(rows, columns, maker=values.terms(1)) for _ in range(2))
    directions = ("EQ", "NE") if new.type.is_complex else ("EQ", "LT", "GE")
    return [hlo("compare", a, b, direction=direction) for direction in directions]


def _select(new: Operands, *, columns: int = 7, rows: int = 5) -> Tensor:
    return hlo("select", new.of(rows, columns, element=PRED), new.of(rows, columns), new.of(rows, columns))


def _clamp(new: Operands, *, columns: int = 7, rows: int = 5) -> Tensor:
    low = new.of(rows, columns, maker=between(-2, 1))
    x = new.of(rows, columns, maker=between(-5, 5))
    return hlo("clamp", low, x, new.of(rows, columns, maker=between(2, 4)))


def _convert_width(new: Operands, *, columns: int = 7, rows: int = 5) -> Tensor:
    return new.of(rows, columns).astype(other_width(new.type))


def _convert_kind(new: Operands, *, columns: int = 7, rows: int = 5) -> list[Tensor]:
    if new.type.is_complex:
        return [new.of(rows, columns, element=new.type.part).astype(new.type)]
    return [new.of(rows, columns).astype(target) for target in (other_kind(new.type), PRED)]


def _convert_to(new: Operands, *, columns: int = 7, rows: int = 5) -> Tensor:
    """The case's type is the target. The values fit every type."""
    return new.of(rows, columns, maker=between(0, 7), element=other_kind(new.type)).astype(new.type)


def _bitcast_convert(new: Operands, *, columns: int = 7, rows: int = 5) -> Tensor:
    """Never to a float, whose bits might spell a NaN or a subnormal."""
    letter = "s" if new.type.kind is Kind.UNSIGNED else "u"
    return new.of(rows, columns).view(BY_NAME[f"{letter}{new.type.bits}"])


def _reduce_precision(new: Operands, *, columns: int = 7, rows: int = 5) -> Tensor:
    return hlo("reduce-precision", new.of(rows, columns), exponent_bits=5, mantissa_bits=4)


def _stochastic_convert(new: Operands, *, columns: int = 7, rows: int = 5) -> Tensor:
    x = new.of(rows, columns)
    bits = new.of(rows, columns, element=BY_NAME[f"u{new.type.bits}"])
    return hlo("stochastic-convert", x, bits, shape=ArrayShape(BY_NAME["s32"], x.shape))


def _map(new: Operands, *, columns: int = 7, rows: int = 5) -> Tensor:
    scalar = ArrayShape(new.type)
    function = region("function", lambda a, b: a * constant(2, new.type) - b, scalar, scalar)
    a, b = (new.of(rows, columns, maker=values.terms(1)) for _ in range(2))
    return hlo("map", a, b, dimensions=[0, 1], to_apply=function)


_ORDERED = Kind.INTEGER | Kind.FLOAT
SUBJECTS = [
    *(_subject(opcode, [values.ordinary] * (OPS[opcode].arity or 0)) for opcode in _TOTAL.split()),
    *(_subject(opcode, [_MODEST]) for opcode in _SMOOTH.split()),
    *(_subject(opcode, makers, USUAL & ~Need.ZEROS) for opcode, makers in _PARTIAL.items()),
    *(_subject(opcode, [values.ordinary, second]) for opcode, second in _BY_SECOND.items()),
    Subject("compare", [_compare], USUAL | Need.PAIR, takes_packed=True),
    Subject("select", [_select], USUAL | Need.PAIR, takes_packed=True),
    Subject("clamp", [_clamp], USUAL | Need.PAIR, _ORDERED),
    Subject("convert", [_convert_width, _convert_kind, _convert_to], takes_packed=True),
    Subject("bitcast-convert", [_bitcast_convert], kinds=_ORDERED),
    Subject("reduce-precision", [_reduce_precision]),
    Subject("stochastic-convert", [_stochastic_convert], USUAL & ~Need.FUSION),
    Subject("map", [_map], USUAL | Need.PAIR, Kind.NUMBER),
]
