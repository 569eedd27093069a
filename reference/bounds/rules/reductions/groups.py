"""Which elements of its input go into each result of a reduce or a reduce-window."""

import math
from collections.abc import Mapping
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
    def of(cls, input_dims: Dims, attributes: Mapping[str, Any]) -> "Groups":
        if "window" in attributes:
            return cls(input_dims, attributes["window"])
        reduced = attributes["dimensions"]
        window = (_whole_axis(size) if axis in reduced else WindowAxis() for axis, size in enumerate(input_dims))
        return cls(input_dims, tuple(window), reduced)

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
        dims = self.dims
        found = np.zeros(dims, bool)
        if self.reduced is not None:
            return found
        for index, (axis, length) in enumerate(zip(self.window, self.input_dims, strict=True)):
            starts = np.arange(dims[index]) * axis.stride - axis.low
            sticks_out = (starts < 0) | (starts + axis.extent > dilated(length, axis.base_dilation))
            later_axes = (1,) * (len(dims) - index - 1)
            found |= sticks_out.reshape(-1, *later_axes)
        return found

    @property
    def most_elements(self) -> int:
        axes = zip(self.window, self.input_dims, strict=True)
        return math.prod(min(axis.size, max(length, 1)) for axis, length in axes)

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


def _whole_axis(size: int) -> WindowAxis:
    """An empty axis gets one cell of padding, so that it still has a result."""
    return WindowAxis(size) if size else WindowAxis(1, high=1)


def _along(axis: WindowAxis, starts: Array, length: int) -> tuple[Array, Array]:
    """Element indices for windows that start here, and which are real: a row per cell, or per element if fewer."""
    if axis.size <= max(length, 1):
        cells = np.arange(axis.size)[:, None]
        indices, gap = np.divmod(starts + cells * axis.window_dilation, axis.base_dilation)
        return indices, (gap == 0) & (indices >= 0) & (indices < length)
    indices = np.arange(max(length, 1))[:, None]
    cells, gap = np.divmod(indices * axis.base_dilation - starts, axis.window_dilation)
    return indices, (gap == 0) & (cells >= 0) & (cells < axis.size) & (indices < length)
