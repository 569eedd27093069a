"""Which elements of its input go into each result of a reduce or a reduce-window."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Protocol

import numpy as np

from reference.ir.element_types import Array
from reference.ir.shapes import Dims
from reference.ir.window import Window, WindowAxis, dilated, window_result_dims
from reference.kernels.reduce import fold_dimensions
from reference.kernels.reduce_window import fold_windows
from reference.ops.reduction import kept_dims

ABSENT = -1


class Grouping(Protocol):
    @property
    def cells(self) -> int:
        """The most terms that a result can have."""

    @property
    def holds_padding(self) -> Array: ...

    def fold(self, ufunc: np.ufunc, values: Array, identity: Any) -> Array: ...


@dataclass(frozen=True)
class Groups:
    input_dims: Dims
    window: Window
    reduced: Dims | None = None  # Set for a reduce, which is a window over the whole of these dimensions.

    @classmethod
    def of(cls, input_dims: Dims, attributes: dict[str, Any]) -> "Groups":
        if "window" in attributes:
            return cls(input_dims, attributes["window"])
        reduced = attributes["dimensions"]
        whole = (WindowAxis(max(size, 1), high=size == 0) for size in input_dims)
        return cls(input_dims, tuple(w if axis in reduced else WindowAxis() for axis, w in enumerate(whole)), reduced)

    @property
    def dims(self) -> Dims:
        return self._window_dims if self.reduced is None else kept_dims(self.input_dims, self.reduced)

    @cached_property
    def _window_dims(self) -> Dims:
        return window_result_dims(self.window, self.input_dims)

    @property
    def cells(self) -> int:
        return math.prod(axis.size for axis in self.window)

    def fold(self, ufunc: np.ufunc, values: Array, identity: Any) -> Array:
        values = np.broadcast_to(values, self.input_dims)
        if self.reduced is None:
            return fold_windows(ufunc, values, identity, self.window)
        return fold_dimensions(ufunc, values, identity, self.reduced)

    @property
    def holds_padding(self) -> Array:
        found = np.zeros(self.dims, bool)
        for index, (axis, length) in enumerate(zip(self.window, self.input_dims, strict=True)):
            if self.reduced is None:
                start = np.arange(self.dims[index]) * axis.stride - axis.low
                outside = (start < 0) | (start + axis.extent > dilated(length, axis.base_dilation))
                found |= outside.reshape(-1, *[1] * (len(self.dims) - index - 1))
        return found

    @property
    def most_elements(self) -> int:
        return math.prod(min(a.size, max(length, 1)) for a, length in zip(self.window, self.input_dims, strict=True))

    def members(self, results: Array) -> Array:
        """For these flat result indices, a column each of flat input indices in row-major order, with ABSENT gaps."""
        flat = np.zeros((1, len(results)), np.int64)
        absent = np.zeros((1, len(results)), bool)
        positions = np.unravel_index(results, self._window_dims) if self.window else ()
        for axis, position, length in zip(self.window, positions, self.input_dims, strict=True):
            indices, is_real = _along(axis, position * axis.stride - axis.low, length)
            flat = (flat[:, None] * length + indices).reshape(-1, len(results))
            absent = (absent[:, None] | ~is_real).reshape(-1, len(results))
        return np.where(absent, ABSENT, flat)


def _along(axis: WindowAxis, starts: Array, length: int) -> tuple[Array, Array]:
    """Element indices for windows that start here, and which are real: a row per cell, or per element if fewer."""
    if axis.size <= max(length, 1):
        indices, gap = np.divmod(starts + np.arange(axis.size)[:, None] * axis.window_dilation, axis.base_dilation)
        return indices, (gap == 0) & (indices >= 0) & (indices < length)
    indices = np.arange(max(length, 1))[:, None]
    cells, gap = np.divmod(indices * axis.base_dilation - starts, axis.window_dilation)
    return indices, (gap == 0) & (cells >= 0) & (cells < axis.size) & (indices < length)
