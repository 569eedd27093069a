"""Reducers that are one associative, commutative op, and so may run as a NumPy reduction."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from reference.ir.element_types import Array, ElementType, convert
from reference.ir.module import Computation, Instruction
from reference.ir.shapes import ArrayShape
from reference.ir.traits import Trait
from reference.kernels.blocks import DType

Scalar: TypeAlias = np.generic | float
# Combines, for each result, its elements of an array with a ufunc that has the given identity.
Fold: TypeAlias = Callable[[np.ufunc, Array, Scalar], Array]


def _zero(element: ElementType, dtype: DType) -> np.generic:
    """Of floats it is -0, since adding +0 would change a -0."""
    return -dtype.type(0) if dtype.kind in "fc" else dtype.type(0)


def _least(element: ElementType, dtype: DType) -> np.generic:
    return dtype.type(-np.inf if element.is_float else element.lowest)


def _greatest(element: ElementType, dtype: DType) -> np.generic:
    return dtype.type(np.inf if element.is_float else element.highest)


class _Operation(NamedTuple):
    ufunc: np.ufunc
    identity: Callable[[ElementType, DType], np.generic]
    # For an extreme of floats that is zero: how its sign bit follows from those of the elements.
    sign_of_zero: np.ufunc | None = None


_OPERATIONS = {
    "add": _Operation(np.add, _zero),
    "multiply": _Operation(np.multiply, lambda _, dtype: dtype.type(1)),
    "maximum": _Operation(np.maximum, _least, np.logical_and),
    "minimum": _Operation(np.minimum, _greatest, np.logical_or),
    "and": _Operation(np.bitwise_and, lambda _, dtype: ~dtype.type(0)),
    "or": _Operation(np.bitwise_or, _zero),
    "xor": _Operation(np.bitwise_xor, _zero),
}


@dataclass(frozen=True)
class Monoid:
    opcode: str
    element: ElementType

    @property
    def ufunc(self) -> np.ufunc:
        return _OPERATIONS[self.opcode].ufunc

    def identity(self, dtype: DType) -> Any:
        """A NumPy scalar of that type."""
        return _OPERATIONS[self.opcode].identity(self.element, dtype)

    def reduce(self, fold: Fold, operand: Array, init: Array) -> Array:
        """Narrow floats accumulate in their working type, and are rounded at the end."""
        values = np.asarray(operand, self.element.working)
        start = np.asarray(init, self.element.working)
        identity = self.identity(values.dtype)
        totals = np.asarray(fold(self.ufunc, values, identity))
        if start.tobytes() != identity.tobytes():
            totals = np.asarray(self.ufunc(start, totals))
        signs = _OPERATIONS[self.opcode].sign_of_zero
        if signs and self.element.is_float and not totals.all():
            # NumPy picks either of two zeros.
            is_negative = signs(fold(signs, np.signbit(values), bool(signs.identity)), np.signbit(start))
            zero = totals.dtype.type(0)
            totals = np.where(totals == 0, np.where(is_negative, -zero, zero), totals)
        return convert(totals, self.element)


def monoids_of(reducer: Computation) -> list[Monoid] | None:
    """One monoid for each input, if each result is one such op on that input's two parameters."""
    root = reducer.root
    count = len(reducer.parameters) // 2
    results = root.operands if root.is_tuple else (root,)
    found = [_monoid(result, reducer.parameters[index::count]) for index, result in enumerate(results)]
    monoids = [monoid for monoid in found if monoid]
    return monoids if len(monoids) == len(results) == count else None


def _monoid(result: Instruction, parameters: tuple[Instruction, ...]) -> Monoid | None:
    if result.op.name not in _OPERATIONS or set(result.operands) != set(parameters):
        return None
    assert isinstance(result.shape, ArrayShape)
    # Multiplying by the identity spreads a complex infinity, and NumPy has its own idea of complex order.
    if result.shape.type.is_complex and not result.op.has(Trait.ADDS):
        return None
    return Monoid(result.op.name, result.shape.type)
