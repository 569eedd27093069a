"""The error of a function as a datasheet states it: absolute, relative or in ULPs, and perhaps only for some inputs."""

import enum
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

import numpy as np

from reference.ir.element_types import Array, ElementType

# For each operand, the least and the greatest value that each element may have. Of a complex one, its modulus.
OperandEnds: TypeAlias = Sequence[tuple[Array, Array]]


class Measured(enum.StrEnum):
    """What a range is a range of."""

    FIRST = "x"
    SIZE_OF_FIRST = "|x|"
    SECOND = "y"
    SIZE_OF_SECOND = "|y|"

    @property
    def operand(self) -> int:
        return 0 if self in (Measured.FIRST, Measured.SIZE_OF_FIRST) else 1

    @property
    def is_size(self) -> bool:
        return self in (Measured.SIZE_OF_FIRST, Measured.SIZE_OF_SECOND)


class InputRange(NamedTuple):
    """It holds both of its ends, and never NaN."""

    low: float
    high: float
    of: Measured = Measured.FIRST
    is_unspecified_outside: bool = False

    def may_hold(self, operands: OperandEnds) -> Array:
        low, high = self._ends(operands)
        return np.asarray((low <= self.high) & (high >= self.low))

    def surely_holds(self, operands: OperandEnds) -> Array:
        low, high = self._ends(operands)
        return np.asarray((low >= self.low) & (high <= self.high))

    def _ends(self, operands: OperandEnds) -> tuple[Array, Array]:
        low, high = operands[self.of.operand]
        if not self.of.is_size:
            return low, high
        return np.maximum(np.maximum(low, -high), 0), np.maximum(-low, high)


@dataclass(frozen=True)
class StatedError:
    """One `[[error]]` table of a profile. Like the ULPs, it limits the error before the last rounding."""

    ops: tuple[str, ...]
    types: tuple[str, ...]
    absolute: float = 0.0
    relative: float = 0.0
    ulps: float = 0.0
    inputs: InputRange | None = None

    def room(self, operands: OperandEnds, sizes: Array, element: ElementType) -> Array:
        """Only an absolute error can move a zero, or change a sign."""
        by_size = np.maximum(self.relative * sizes, self.ulps * element.ulp(sizes))
        room = np.maximum(np.minimum(by_size, sizes), self.absolute)
        return np.where(self.inputs.may_hold(operands), room, 0.0) if self.inputs else room


def stated_room(errors: Sequence[StatedError], operands: OperandEnds, exact: Array, element: ElementType) -> Array:
    """The largest error that any of them admits. An infinity and a NaN are exact."""
    sizes = np.abs(exact)
    room = np.zeros(())
    for error in errors:
        room = np.maximum(room, error.room(operands, sizes, element))
    return np.where(np.isfinite(sizes), room, 0.0)


def is_unspecified(errors: Sequence[StatedError], operands: OperandEnds) -> Array:
    """Where an input may lie outside every range, if the datasheet promises nothing there."""
    ranges = [error.inputs for error in errors if error.inputs]
    promises_everywhere = len(ranges) < len(errors)
    if promises_everywhere or not any(each.is_unspecified_outside for each in ranges):
        return np.zeros((), bool)
    is_inside = np.zeros((), bool)
    for each in ranges:
        is_inside = is_inside | each.surely_holds(operands)
    return ~is_inside
