"""The values of operands. Each maker gives them with mixed signs, all negative, or all positive."""

import enum
import math
from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.random import Generator

from cases.building import inputs
from reference.ir.element_types import PRED, Array, ElementType, Kind, widen
from reference.ir.shapes import Dims


class Sign(enum.Enum):
    """With one sign only, a stray zero wins a maximum or a minimum. For indices, it is the side on which some miss."""

    MIXED = 0
    NEGATIVE = -1
    POSITIVE = 1


Maker: TypeAlias = Callable[[Generator, ElementType, Dims, Sign], Array]

# A longer array repeats. The period is prime, so that an offset which wraps at a power of two reads another value.
_PERIOD = 1_299_709
_LONGEST_DRAWN = 4 * _PERIOD
_LARGEST_TERM = 3
_MISSING_SHARE = 0.3


def _with_sign(values: Array, element: ElementType, sign: Sign) -> Array:
    if sign is Sign.MIXED or element.lowest >= 0 or element.is_complex:
        return values
    wide = widen(values)
    if element.is_float:
        return inputs.typed(sign.value * np.maximum(np.abs(wide), element.smallest_normal), element)
    negative = np.where(wide < 0, wide, ~wide)
    return inputs.typed(negative if sign is Sign.NEGATIVE else ~negative | 1, element)


def ordinary(random: Generator, element: ElementType, dims: Dims, sign: Sign) -> Array:
    """They use all of the type's bits."""
    if math.prod(dims) > _LONGEST_DRAWN:
        return np.resize(ordinary(random, element, (_PERIOD,), sign), dims)
    return _with_sign(inputs.ordinary(random, element, dims), element, sign)


def between(low: float, high: float) -> Maker:
    """As far as the type has such numbers. An imaginary part stays clear of the cuts along the real axis."""

    def make(random: Generator, element: ElementType, dims: Dims, sign: Sign) -> Array:
        if element.kind in Kind.BITS:
            ends = math.ceil(max(low, element.lowest)), math.floor(min(high, element.highest))
            values = inputs.whole(random, element, dims, *ends)
        elif element.is_complex:
            imaginary = random.uniform(0.25, 0.75, dims) * random.choice([-1, 1], dims)
            values = inputs.typed(random.uniform(low, high, dims) + 1j * imaginary, element)
        else:
            values = inputs.typed(random.uniform(low, high, dims), element)
        return _with_sign(values, element, sign) if low == -high else values

    return make


def terms(count: int, largest: int = _LARGEST_TERM) -> Maker:
    """Whole numbers, of which this many add up exactly in any order. They are sparse if the type has little room."""

    def make(random: Generator, element: ElementType, dims: Dims, sign: Sign) -> Array:
        if math.prod(dims) > _LONGEST_DRAWN:
            return np.resize(make(random, element, (_PERIOD,), sign), dims)
        room = 2 ** (element.mantissa_bits + 1) if element.kind in Kind.INEXACT else element.highest
        # A factor or an epilogue may enlarge the sum.
        density = 0.5 / count if element is PRED else room / (2 * largest * count)
        signs = sign.value or random.choice(np.array([-1, 1], np.int8), dims)
        values = random.integers(1, largest, dims, np.int8, endpoint=True) * (signs if element.lowest < 0 else 1)
        if element.is_complex:
            values = values + 1j * random.integers(-1, 1, dims, endpoint=True)
        return inputs.typed(values if density >= 1 else values * (random.random(dims) < density), element)

    return make


def factors(count: int) -> Maker:
    """Ones and a few twos, so that a product of this many is small and exact."""

    def make(random: Generator, element: ElementType, dims: Dims, sign: Sign) -> Array:
        if element is PRED:
            return np.asarray(random.random(dims) > 0.5 / count)
        signs = (sign.value or random.choice([-1, 1], dims)) if element.lowest < 0 else 1
        return inputs.typed(signs * (1 + (random.random(dims) < 1 / count)), element)

    return make


def indices(highest: Sequence[int], axis: int = -1) -> Maker:
    """From 0 to the highest, which is always among them. If there are several coordinates, they run along `axis`."""

    def make(random: Generator, element: ElementType, dims: Dims, sign: Sign) -> Array:
        along = [1] * len(dims)
        if len(highest) > 1:
            along[axis] = len(highest)
        most = np.broadcast_to(np.reshape(highest, along), dims)
        values = np.array(random.integers(0, most, endpoint=True))
        values.flat[-len(highest) :] = most.flat[-len(highest) :]
        if sign is not Sign.MIXED:
            beyond = most + 2 if sign is Sign.POSITIVE else max(-2, element.lowest)
            values = np.where(random.random(dims) < _MISSING_SHARE, beyond, values)
        return inputs.typed(values, element)

    return make


def start(highest: int) -> Maker:
    """One index: near the end of its range, before it, or past it."""

    def make(random: Generator, element: ElementType, dims: Dims, sign: Sign) -> Array:
        values = {Sign.MIXED: highest - (highest > 1), Sign.NEGATIVE: -2, Sign.POSITIVE: highest + 2}
        return inputs.typed(np.full(dims, max(values[sign], element.lowest)), element)

    return make


def distinct_indices(length: int) -> Maker:
    """Into an axis of this length. The last place is among them."""

    def make(random: Generator, element: ElementType, dims: Dims, sign: Sign) -> Array:
        others = random.choice(length - 1, math.prod(dims) - 1, replace=False)
        return inputs.typed(random.permutation([*others, length - 1]).reshape(dims), element)

    return make


def positive_definite(random: Generator, element: ElementType, dims: Dims, sign: Sign) -> Array:
    return inputs.positive_definite(random, element, dims)
