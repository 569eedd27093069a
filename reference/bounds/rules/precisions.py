"""How a dot or a convolution may round its operands: as its algorithm says, or by the allowance `dot-precision`."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from reference.bounds.policy.allowances import Allowance
from reference.bounds.policy.context import Context
from reference.bounds.rules.factors import Rounding
from reference.bounds.sets.allowed import Bound
from reference.ir.element_types import BY_NAME, F32, F64, Array, ElementType
from reference.ops.dot import ALGORITHMS, precisions_of

_BF16_BITS = 7
_TF32_BITS = 10
_THREE_PASS_BITS = 14  # What three passes of bf16 keep.


def stated_accumulator(attributes: Mapping[str, Any]) -> ElementType:
    """The one that the op's algorithm names. With none it is f64, which adds no error."""
    algorithm = attributes.get("algorithm", "")
    if algorithm not in ALGORITHMS:
        return F64
    _, accumulator = ALGORITHMS[algorithm]
    return BY_NAME[accumulator]


def operand_roundings(
    context: Context, attributes: dict[str, Any], factors: Sequence[Bound]
) -> list[list[Rounding | None]]:
    """The ways in which the two operands may be rounded. Each is tried apart, which keeps the bound narrow."""
    if attributes.get("algorithm") in ALGORITHMS:
        bits, _ = ALGORITHMS[attributes["algorithm"]]
        return [[_either_way(bits), _either_way(bits)]]
    ways: list[list[Rounding | None]] = [[None, None]]
    precisions = precisions_of(attributes)
    may_round = []
    for factor, precision in zip(factors, precisions, strict=True):
        may_round.append(factor.element.part is F32 and precision != "highest")
    if any(may_round) and context.allows(Allowance.DOT_PRECISION):
        in_bf16 = _either_way(_THREE_PASS_BITS) if "high" in precisions else _to_nearest(_BF16_BITS)
        for rounding in (_to_nearest(_TF32_BITS), _truncated(_TF32_BITS), in_bf16):
            ways.append([rounding if may else None for may in may_round])
    return ways


def _to_bits(bits: int, downward: Callable[[Array], Array], upward: Callable[[Array], Array]) -> Rounding:
    """Each end of an interval to so many mantissa bits."""

    def shortened(values: Array, to_whole: Callable[[Array], Array]) -> Array:
        fraction, exponent = np.frexp(values)
        digits = to_whole(np.ldexp(fraction, bits + 1))
        return np.asarray(np.ldexp(digits, exponent - bits - 1))

    return lambda low, high: (shortened(low, downward), shortened(high, upward))


def _to_nearest(bits: int) -> Rounding:
    """With ties going either way."""
    return _to_bits(bits, lambda digits: np.ceil(digits - 0.5), lambda digits: np.floor(digits + 0.5))


def _truncated(bits: int) -> Rounding:
    return _to_bits(bits, np.trunc, np.trunc)


def _either_way(bits: int) -> Rounding:
    return _to_bits(bits, np.floor, np.ceil)
