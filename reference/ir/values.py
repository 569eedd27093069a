"""What definitions may do with the values of any domain: move their elements, and read an index or a condition."""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

import numpy as np

from reference.ir.element_types import Array
from reference.ir.shapes import Dims, Shape, leaves, unflatten


class Abstract:
    """A value that is not an array, such as a set of arrays."""

    @property
    def dims(self) -> Dims:
        raise NotImplementedError

    @staticmethod
    def move(function: Callable[..., Array], *values: Any) -> Any:
        raise NotImplementedError

    def padded(self, widths: list[tuple[int, int]]) -> Any:
        """With elements that may be anything."""
        raise NotImplementedError

    def as_integer(self) -> int:
        raise NotImplementedError


# What stands for one array, in any domain.
ArrayValue: TypeAlias = Array | Abstract
# What stands for the result of an instruction, which may be a tuple.
DomainValue: TypeAlias = "ArrayValue | tuple[DomainValue, ...]"

V = TypeVar("V", bound=ArrayValue)


def move(function: Callable[..., Array], *values: ArrayValue) -> Any:
    """Apply a function of arrays that only moves their elements."""
    for value in values:
        if isinstance(value, Abstract):
            return value.move(function, *values)
    return np.asarray(function(*values))


def stack(values: list[V], axis: int = 0) -> V:
    return move(lambda *arrays: np.stack(arrays, axis), *values)


def take(value: V, index: int | slice, axis: int = 0) -> V:
    earlier_axes = [slice(None)] * axis
    return move(lambda array: array[*earlier_axes, index, ...], value)


def integer(value: ArrayValue) -> int:
    return value.as_integer() if isinstance(value, Abstract) else int(value)


def dims_of(value: Any) -> Dims:
    return value.dims if isinstance(value, Abstract) else value.shape


def resized(value: Any, dims: Dims) -> Any:
    """Cut, or padded at the high ends. The padding of a dynamic dimension means nothing; in an array it is zero."""
    if dims_of(value) == dims:
        return value
    cut = move(lambda array: array[tuple(map(slice, dims))], value)
    if dims_of(cut) == dims:
        return cut
    widths = [(0, wanted - size) for wanted, size in zip(dims, dims_of(cut), strict=True)]
    return cut.padded(widths) if isinstance(cut, Abstract) else np.pad(cut, widths)


def zeros(shape: Shape) -> Any:
    arrays = [np.zeros(leaf.dims, leaf.type.dtype) for leaf in leaves(shape)]
    return unflatten([shape], arrays)[0]
