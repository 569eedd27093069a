"""The geometry of a sliding window."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from reference.base.errors import Error, counted
from reference.ir.shapes import Dims


class WindowAxis(NamedTuple):
    size: int = 1
    stride: int = 1
    low: int = 0
    high: int = 0
    base_dilation: int = 1
    window_dilation: int = 1
    reversed: int = 0

    @property
    def extent(self) -> int:
        return dilated(self.size, self.window_dilation)

    def positions(self, length: int) -> int:
        """How many windows fit along an operand of this length."""
        padded = self.low + dilated(length, self.base_dilation) + self.high
        return max(0, (padded - self.extent) // self.stride + 1)


Window: TypeAlias = tuple[WindowAxis, ...]


def dilated(length: int, dilation: int) -> int:
    return (length - 1) * dilation + 1 if length else 0


def window_result_dims(window: Window, dims: Dims) -> Dims:
    if len(window) != len(dims):
        raise Error(f"the window has {counted(len(window), 'dimension')}, but the operand has {len(dims)}")
    for axis in window:
        for name in ("size", "stride", "base_dilation", "window_dilation"):
            if getattr(axis, name) < 1:
                raise Error(f"the window's {name.replace('_', ' ')} is {getattr(axis, name)}; it must be at least 1")
    return tuple(axis.positions(length) for axis, length in zip(window, dims, strict=True))


def make_window(
    dims: Dims,
    size: Sequence[int],
    strides: Sequence[int] | None = None,
    padding: str | Sequence[tuple[int, int]] = "VALID",
    base_dilations: Sequence[int] | None = None,
    window_dilations: Sequence[int] | None = None,
) -> Window:
    """A window over `dims`. SAME pads so that each stride gives a result, any odd cell going high."""
    if isinstance(padding, str) and padding.upper() not in ("SAME", "VALID"):
        raise Error(f"padding must be SAME, VALID or a (low, high) pair for each dimension, not '{padding}'")
    pairs = [(0, 0)] * len(size) if isinstance(padding, str) else padding
    steps = [[1] * len(size) if given is None else given for given in (strides, base_dilations, window_dilations)]
    for name, given in zip(("padding", "strides", "base dilation", "window dilation"), (pairs, *steps), strict=True):
        if len(given) != len(size):
            raise Error(f"the window's size has {counted(len(size), 'dimension')}, but its {name} has {len(given)}")
    window = tuple(
        WindowAxis(length, stride, low, high, base, spacing)
        for length, (low, high), stride, base, spacing in zip(size, pairs, *steps, strict=True)
    )
    window_result_dims(window, dims)
    if isinstance(padding, str) and padding.upper() == "SAME":
        return tuple(_padded_to_same(axis, length) for axis, length in zip(window, dims, strict=True))
    return window


def _padded_to_same(axis: WindowAxis, length: int) -> WindowAxis:
    length = dilated(length, axis.base_dilation)
    positions = -(-length // axis.stride)
    total = max((positions - 1) * axis.stride + axis.extent - length, 0)
    return axis._replace(low=total // 2, high=total - total // 2)
