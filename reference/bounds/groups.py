"""Which elements of its input go into each result of a reduce or a reduce-window."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from reference.fast.reduce import fold_dimensions
from reference.fast.reduce_window import fold_windows
from reference.fast.window_slices import by_position
from reference.hlo.element_types import Array
from reference.hlo.shapes import Dims
from reference.hlo.window import Window, WindowAxis, dilated, window_result_dims
from reference.ops.reduction import kept_dims

ABSENT = -1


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

    @cached_property
    def _tables(self) -> list[Array]:
        """For each axis, a column of element indices for each position."""
        tables = []
        for axis, length in zip(self.window, self.input_dims, strict=True):
            table = np.full((max(1, min(axis.size, length)), axis.positions(length)), ABSENT)
            for elements, position in by_position(axis, length):
                indices = np.arange(*elements.indices(length))
                table[: len(indices), position] = indices
            tables.append(table)
        return tables

    @property
    def most_elements(self) -> int:
        return math.prod(map(len, self._tables))

    def members(self, results: Array) -> Array:
        """For these flat result indices, a column each of flat input indices in row-major order, with ABSENT gaps."""
        flat, absent = np.zeros((1, len(results)), np.int64), np.zeros((1, len(results)), bool)
        positions = np.unravel_index(results, self._window_dims) if self.window else ()
        for table, position, length in zip(self._tables, positions, self.input_dims, strict=True):
            indices = table[:, position]
            flat = (flat[:, None] * length + indices).reshape(-1, len(results))
            absent = (absent[:, None] | (indices == ABSENT)).reshape(-1, len(results))
        return np.where(absent, ABSENT, flat)
