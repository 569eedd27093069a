"""What definitions may do with the values of any domain: move their elements, and read an index or a condition."""

from collections.abc import Callable
from typing import Any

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


def move(function: Callable[..., Array], *values: Any) -> Any:
    """Apply a function of arrays that only moves their elements."""
    for value in values:
        if isinstance(value, Abstract):
            return value.move(function, *values)
    return np.asarray(function(*values))


def stack(values: list[Any], axis: int = 0) -> Any:
    return move(lambda *arrays: np.stack(arrays, axis), *values)


def take(value: Any, index: int | slice, axis: int = 0) -> Any:
    return move(lambda array: array[*[slice(None)] * axis, index, ...], value)


def integer(value: Any) -> int:
    return value.as_integer() if isinstance(value, Abstract) else int(value)


def dims_of(value: Any) -> Dims:
    return value.dims if isinstance(value, Abstract) else value.shape


def resized(value: Any, dims: Dims) -> Any:
    """Cut, or padded at the high ends. The padding of a dynamic dimension means nothing; in an array it is zero."""
    if dims_of(value) == dims:
        return value
    value = move(lambda array: array[tuple(map(slice, dims))], value)
    widths = [(0, wanted - size) for wanted, size in zip(dims, dims_of(value), strict=True)]
    if dims_of(value) == dims:
        return value
    return value.padded(widths) if isinstance(value, Abstract) else np.pad(value, widths)


def zeros(shape: Shape) -> Any:
    return unflatten([shape], (np.zeros(leaf.dims, leaf.type.dtype) for leaf in leaves(shape)))[0]
