"""What a dot's algorithm says: the types that its operands are rounded to, and the type that it sums in.

https://openxla.org/stablehlo/spec#dot_general
"""

import re
from typing import NamedTuple

from reference.ir import spelling
from reference.ir.element_types import BY_NAME, F16, F32, ElementType
from reference.ir.module import Instruction
from reference.ir.shapes import leaves

_NAME = re.compile(
    r"dot_(?P<factor>any_f8|\w+?)_(?P=factor)_(?P<total>b?f\d+)(?:_x(?P<passes>\d))?(?P<fast>_fast_accum)?"
)
_WRITTEN_TYPE = re.compile(r"[lr]hs_precision_type\s*=\s*(\w+)")
# Hardware multiplies these two. They stand in where HLO's name does not say which f8 type is meant.
_USUAL_F8 = ("f8e5m2", "f8e4m3fn")


class Format(NamedTuple):
    """A float type that may be no element type, as tf32 is not."""

    mantissa_bits: int
    range_of: ElementType  # It has the exponents and the special values of this one.

    @classmethod
    def named(cls, name: str) -> "Format":
        if name == "tf32":
            return TF32
        return cls(BY_NAME[name].mantissa_bits, BY_NAME[name])

    @property
    def unit_roundoff(self) -> float:
        return 2.0 ** -(self.mantissa_bits + 1)

    @property
    def highest(self) -> float:
        step = self.widening * float(self.range_of.ulp(self.range_of.highest))
        return float(self.range_of.highest // step * step)

    @property
    def widening(self) -> float:
        """How many steps of `range_of` make one of its own."""
        return 2.0 ** (self.range_of.mantissa_bits - self.mantissa_bits)

    def holds(self, element: ElementType) -> bool:
        """Whether every value of that type is one of its own."""
        if element is self.range_of:
            return self.mantissa_bits == element.mantissa_bits
        has_the_range = element.exponent_bits <= self.range_of.exponent_bits and self.range_of.bits > 8
        return has_the_range and element.mantissa_bits <= self.mantissa_bits


TF32 = Format(10, F32)


class Algorithm(NamedTuple):
    # For each operand, the formats that it may be rounded to. There is just one, unless an f8 type is left unsaid.
    formats: tuple[tuple[Format, ...], tuple[Format, ...]]
    accumulator: ElementType
    passes: int = 1  # With several, each operand is split into components, and so many pairs of those are multiplied.
    is_imprecise: bool = False

    @property
    def coarsest_sum(self) -> ElementType:
        """The type whose precision partial sums have at least. For an imprecise sum, no spec says: f16 serves."""
        return F16 if self.is_imprecise else self.accumulator


def algorithm_of(instruction: Instruction) -> Algorithm | None:
    name = _NAME.fullmatch(instruction.attributes.get("algorithm", ""))
    if name is None:
        return None
    if name["factor"] == "any_f8":
        formats = (_f8_formats(instruction, 0), _f8_formats(instruction, 1))
    else:
        own = (Format.named(name["factor"]),)
        formats = (own, own)
    return Algorithm(formats, BY_NAME[name["total"]], int(name["passes"] or 1), is_imprecise=bool(name["fast"]))


def _f8_formats(instruction: Instruction, number: int) -> tuple[Format, ...]:
    """The type that StableHLO wrote, or else the operand's own."""
    written = _WRITTEN_TYPE.findall(instruction.annotations.get(spelling.ALGORITHM, ""))
    stored = leaves(instruction.operands[number].shape)[0].type
    name = written[number].lower() if written else stored.name
    is_known = name.startswith("f8") and name in BY_NAME
    return tuple(map(Format.named, (name,) if is_known else _USUAL_F8))
