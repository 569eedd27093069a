"""Reducers that are one associative, commutative op, and so may run as a NumPy reduction."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

from reference.ir.element_types import Array, ElementType, convert
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import ArrayShape

# Combines, for each result, its elements of an array with a ufunc that has the given identity.
Fold: TypeAlias = Callable[[np.ufunc, Array, Any], Array]

_UFUNCS: dict[str, np.ufunc] = {
    "add": np.add,
    "multiply": np.multiply,
    "maximum": np.maximum,
    "minimum": np.minimum,
    "and": np.bitwise_and,
    "or": np.bitwise_or,
    "xor": np.bitwise_xor,
}


@dataclass(frozen=True)
class Monoid:
    opcode: str
    element: ElementType

    @property
    def ufunc(self) -> np.ufunc:
        return _UFUNCS[self.opcode]

    def identity(self, dtype: np.dtype[Any]) -> Any:
        if self.opcode in ("maximum", "minimum"):
            ends = (-np.inf, np.inf) if self.element.is_float else (self.element.lowest, self.element.highest)
            return dtype.type(ends[self.opcode == "minimum"])
        if self.opcode == "add":
            return -dtype.type(0) if dtype.kind in "fc" else dtype.type(0)
        return ~dtype.type(0) if self.opcode == "and" else dtype.type(self.opcode == "multiply")

    def reduce(self, fold: Fold, operand: Array, init: Array) -> Array:
        """Narrow floats accumulate in their working type, and are rounded at the end."""
        values, start = (np.asarray(array, self.element.working) for array in (operand, init))
        identity = self.identity(values.dtype)
        totals = np.asarray(fold(self.ufunc, values, identity))
        if start.tobytes() != identity.tobytes():
            totals = np.asarray(self.ufunc(start, totals))
        if self.element.is_float and self.opcode in ("maximum", "minimum") and not totals.all():
            totals = self._with_signed_zeros(totals, fold, values, start)
        return convert(totals, self.element)

    def _with_signed_zeros(self, totals: Array, fold: Fold, values: Array, start: Array) -> Array:
        """NumPy picks either of two zeros. A maximum of zero is -0 only if everything is negative."""
        negative = np.signbit(values)
        if self.opcode == "maximum":
            is_negative = fold(np.logical_and, negative, True) & np.signbit(start)
        else:
            is_negative = fold(np.logical_or, negative, False) | np.signbit(start)
        zero = totals.dtype.type(0)
        return np.where(totals == 0, np.where(is_negative, -zero, zero), totals)


def monoids_of(reducer: Computation) -> list[Monoid] | None:
    """One monoid for each input, if each result is one such op on that input's two parameters."""
    root = reducer.root
    count = len(reducer.parameters) // 2
    results = root.operands if root.is_tuple else (root,)
    found = [_monoid(result, reducer.parameters[index::count]) for index, result in enumerate(results)]
    return None if None in found or len(found) != count else [monoid for monoid in found if monoid]


def _monoid(result: Instruction, parameters: tuple[Instruction, ...]) -> Monoid | None:
    if result.op.name not in _UFUNCS or set(result.operands) != set(parameters):
        return None
    assert isinstance(result.shape, ArrayShape)
    # Multiplying by the identity spreads a complex infinity, and NumPy has its own idea of complex order.
    if result.shape.type.is_complex and result.op.name != "add":
        return None
    return Monoid(result.op.name, result.shape.type)
