"""How far a convolution may be off if it goes through a transform: the FFT's, or Winograd's.

Such an error follows the size of the neighbouring inputs, and not that of a result's own terms. Both bounds are of
first order, for transforms in f32 or in the result's type if that is wider.
A bound is a number of steps, times a size, times that type's unit roundoff.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any, NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from reference.bounds.policy.allowances import Allowance
from reference.bounds.sets.allowed import Allowed, hull_ends
from reference.bounds.sets.rounding import rounded
from reference.bounds.sets.summaries import median_size
from reference.ir.element_types import F32, F64, Array, ElementType
from reference.ir.window import Window, WindowAxis, dilated
from reference.kernels.products import convolve
from reference.ops.convolution import Labels

TRANSFORMS = (Allowance.FFT_CONVOLUTION, Allowance.WINOGRAD_CONVOLUTION)

# A level of an FFT has a rounded root of unity, a complex product and a sum: 1 + sqrt(5) + 1. There are three FFTs.
_FFT_STEPS_PER_LEVEL = 13
_COMPLEX_PRODUCT_STEPS = 3
# Tiles have at most six points: 0, 1, -1, 2, -2 and infinity, as F(4, 3) has. Along one axis, a result is then a sum
# of parts that come to at most this many times the largest input times the sum of the weights' sizes. It is the
# largest entry of the product of the sizes of F(4, 3)'s matrices.
_TILE = 6
_WINOGRAD_GROWTH = 88 / 3
_WINOGRAD_STEPS_PER_AXIS = 16
# Both bounds are far above real errors. Only a result within this share of a typical term counts as evidence.
_SHARE_OF_A_TERM = 1 / 16


class TransformError(NamedTuple):
    """For each result. The first two are infinite where a transform may overflow, or mix in a NaN or an infinity."""

    worst: Array
    one_step: Array  # Of a single rounding, where the numbers are largest.
    telling: float  # An error up to this would hide no lost term.


class _Growth(NamedTuple):
    size: Array  # For each result, the most that the sizes of its parts add up to.
    steps: int  # The most unit roundoffs that a part errs by.
    headroom: float  # How many times larger than that size, or than an operand, a number on the way may be.


def transform_error(
    is_allowed: Callable[[Allowance], bool], sizes: Sequence[Array], attributes: Mapping[str, Any], element: ElementType
) -> TransformError | None:
    """`sizes` has the magnitudes of the two operands. It is None if no transform that is allowed applies."""
    if not attributes["window"] or not all(each.size for each in sizes):
        return None
    working = F64 if element is F64 else F32
    convolution = _Convolution(sizes, attributes, working)
    growths = list(convolution.growths(is_allowed))
    if not growths:
        return None
    one_steps = [convolution.one_step(each) for each in growths]
    worsts = [each.steps * one_step for each, one_step in zip(growths, one_steps, strict=True)]
    telling = _SHARE_OF_A_TERM * math.prod(map(median_size, sizes))
    return TransformError(reduce(np.maximum, worsts), reduce(np.maximum, one_steps), telling)


class _Convolution:
    """Its arrays have their axes in the order of `Labels`."""

    def __init__(self, sizes: Sequence[Array], attributes: Mapping[str, Any], working: ElementType) -> None:
        self._attributes = attributes
        self._window: Window = attributes["window"]
        self._working = working
        # Whatever underflows on the way errs by no more than a number of this size rounds by.
        self._least = working.smallest_normal / working.unit_roundoff
        labels = attributes["dim_labels"]
        self._image = np.maximum(sizes[0], self._least).transpose(labels.lhs)
        self._kernel = np.maximum(sizes[1], self._least).transpose(labels.rhs)
        self._lengths = self._image.shape[2:]
        self._features = self._kernel.shape[1]

    def growths(self, is_allowed: Callable[[Allowance], bool]) -> Iterator[_Growth]:
        if is_allowed(Allowance.FFT_CONVOLUTION):
            yield self._by_fft()
        tiled = [number for number, axis in enumerate(self._window) if _can_be_tiled(axis, self._lengths[number])]
        if tiled and is_allowed(Allowance.WINOGRAD_CONVOLUTION):
            yield self._by_winograd(tiled)

    def one_step(self, growth: _Growth) -> Array:
        size = np.maximum(growth.size, self._least)
        operands = (each.max(initial=0, where=np.isfinite(each)) for each in (self._image, self._kernel))
        fits = np.maximum(size, max(operands)) * growth.headroom < self._working.highest
        return np.where(fits, size * self._working.unit_roundoff, np.inf)

    def _by_fft(self) -> _Growth:
        """A result is a mean of products of two spectra. By Cauchy and Schwarz, their sizes come to the two norms."""
        levels = 0
        for axis, length in zip(self._window, self._lengths, strict=True):
            padded = max(axis.low, 0) + dilated(length, axis.base_dilation) + max(axis.high, 0)
            levels += math.ceil(math.log2(padded + axis.extent))
        size = self._convolved(_norms(self._image), _norms(self._kernel), (WindowAxis(),) * len(self._window))
        steps = _FFT_STEPS_PER_LEVEL * levels + _COMPLEX_PRODUCT_STEPS + self._features
        return _Growth(size, steps, headroom=2.0**levels)

    def _by_winograd(self, tiled: Sequence[int]) -> _Growth:
        """Wherever the tiles lie, each weight meets only inputs that are less than a tile from its own."""
        image = self._image
        window = list(self._window)
        reach = _TILE - 1
        for number in tiled:
            image = _largest_within(image, 2 + number, reach)
            window[number] = window[number]._replace(low=window[number].low - reach, high=window[number].high - reach)
        growth = _WINOGRAD_GROWTH ** len(tiled)
        size = growth * self._convolved(image, self._kernel, tuple(window))
        # An axis that one tile does not cover is summed along, as the features are.
        summed = [axis.size for number, axis in enumerate(window) if number not in tiled or axis.size >= _TILE]
        steps = _WINOGRAD_STEPS_PER_AXIS * len(tiled) + self._features * math.prod(summed)
        return _Growth(size, steps, headroom=growth)

    def _convolved(self, image: Array, kernel: Array, window: Window) -> Array:
        """The result has its axes in the instruction's order."""
        in_order = tuple(range(image.ndim))
        labels = Labels(in_order, in_order, self._attributes["dim_labels"].result)
        return convolve(image, kernel, **{**self._attributes, "window": window, "dim_labels": labels})


def _can_be_tiled(axis: WindowAxis, length: int) -> bool:
    """Either the window or, as in the gradient of a kernel, the result must be shorter than a tile."""
    is_dense = axis.stride == axis.base_dilation == axis.window_dilation == 1
    return is_dense and axis.size > 1 and min(axis.size, axis.positions(length)) < _TILE


def _norms(sizes: Array) -> Array:
    """Of each plane. It is scaled first, so that squares neither overflow nor vanish."""
    axes = tuple(range(2, sizes.ndim))
    largest = sizes.max(axes, keepdims=True)
    return np.asarray(largest * np.sqrt(np.square(sizes / largest).sum(axes, keepdims=True)))


def _largest_within(sizes: Array, axis: int, reach: int) -> Array:
    """The axis grows by `reach` at each end."""
    widths = [(2 * reach, 2 * reach) if each == axis else (0, 0) for each in range(sizes.ndim)]
    return np.asarray(sliding_window_view(np.pad(sizes, widths), 2 * reach + 1, axis).max(axis=-1))


@dataclass(frozen=True)
class WithinTheWorst:
    """The law of a set that was kept narrower than its proof: what is outside the proof is wrong all the same."""

    proven: Allowed
    is_all_that_holds = False

    def misfit(self, values: Array) -> str:
        proven = rounded(self.proven)
        is_wrong = ~proven.holds(values.astype(np.float64)) & (proven.waived == 0)
        if not is_wrong.any():
            return ""
        place = tuple(int(each) for each in np.argwhere(is_wrong)[0])
        low, high = (float(end[place]) for end in hull_ends(proven))
        return (
            f"no transform puts {int(is_wrong.sum()):,} of its elements so far off; "
            f"{list(place)} is {float(values[place]):.9g}, and may be from {low:.9g} to {high:.9g}"
        )
