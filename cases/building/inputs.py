"""Values to feed programs."""

from itertools import product

import numpy as np
from numpy.random import Generator

from reference.ir.element_types import (
    PRED,
    TOKEN,
    Array,
    ElementType,
    Kind,
    convert,
    make_complex,
    to_bits,
    type_of,
    widen,
)
from reference.ir.shapes import Dims


def typed(values: object, element: ElementType) -> Array:
    with np.errstate(all="ignore"):
        return convert(np.asarray(values), element)


def ordinary(random: Generator, element: ElementType, dims: Dims) -> Array:
    """Finite values that use the whole mantissa; integers of every length."""
    if element.is_complex:
        return make_complex(*(ordinary(random, element.part, dims) for _ in range(2)))
    if element.is_float:
        values = random.normal(size=dims) * 2.0 ** random.integers(-2, 3, dims)
        values = np.abs(values) if element.lowest > 0 else values
        return typed(np.clip(values, element.lowest, element.highest), element)
    if element in (PRED, TOKEN):
        return np.asarray(random.random(dims) < (0.5 if element is PRED else 0))
    full = random.integers(element.lowest, element.highest, dims, element.widest, endpoint=True)
    return typed(full >> random.integers(0, max(1, element.bits - 2), dims, element.widest), element)


def modest(random: Generator, element: ElementType, dims: Dims) -> Array:
    """For a program of unknown purpose: values near 1, and integers small enough to add and multiply."""
    if element.is_integer:
        return whole(random, element, dims, max(element.lowest, -9), min(element.highest, 9))
    if element.is_float and element.bits >= 16:
        return typed(random.normal(size=dims), element)
    return ordinary(random, element, dims)


def whole(random: Generator, element: ElementType, dims: Dims, low: int, high: int) -> Array:
    """Whole numbers from low to high. Small ones sum exactly in any order, so one lost term shows."""
    return typed(random.integers(low, high, dims, endpoint=True), element)


def positive_definite(random: Generator, element: ElementType, dims: Dims) -> Array:
    """Hermitian matrices whose diagonals dominate, so that both they and their triangles are well conditioned."""
    values = random.uniform(-1, 1, dims) + (1j * random.uniform(-1, 1, dims) if element.is_complex else 0)
    hermitian = (values + values.mT.conj()) / 2 / max(dims[-1], 1)
    return typed(hermitian + np.eye(dims[-1]) * random.uniform(2, 3, dims[:-1])[..., None], element)


def without_subnormals(values: Array) -> Array:
    element = type_of(values)
    wide = widen(values)
    if not element.part.is_float:
        return values
    # Many backends compute narrower types in f32, and flush its subnormals.
    least = element.smallest_normal if element.part.bits >= 64 else max(element.smallest_normal, 2.0**-126)
    is_tiny = [(part != 0) & (np.abs(part) < least) for part in (wide.real, wide.imag)]
    return values[~(is_tiny[0] | is_tiny[1])]


def special(element: ElementType) -> Array:
    """The values at which implementations go wrong."""
    if element is PRED:
        return np.array([False, True])
    if element.is_complex:
        parts = (0.0, -0.0, 1.0, -2.5, element.smallest_normal, element.highest, np.inf, np.nan)
        return make_complex(*typed(list(product(parts, parts)), element.part).T)
    values = _special_floats(element) if element.is_float else _special_integers(element)
    return values[np.sort(np.unique(to_bits(values), return_index=True)[1])]


def _special_floats(element: ElementType) -> Array:
    normal = element.smallest_normal
    step = 2 * element.unit_roundoff
    sizes = [0.0, normal * step, normal * (1 - step), normal, 0.1, 0.5, 1.0, 1 + step, 2.0, 3.0, 1 / step]
    sizes += [element.highest, np.inf, np.nan]
    return typed([signed for size in sizes for signed in (size, -size)], element)


def _special_integers(element: ElementType) -> Array:
    bits = element.bits
    low = element.lowest
    high = element.highest
    values = [0, 1, 2, 3, 7, bits - 1, bits, bits + 1, 64, 65, 2 ** (bits // 2), high // 2 + 1, high - 1, high]
    values += [-1, -2, -7, low + 1, low] if element.kind is Kind.SIGNED else []
    return typed(np.array([value for value in values if low <= value <= high], element.widest), element)


def all_pairs(values: Array) -> tuple[Array, Array]:
    return np.repeat(values, len(values)), np.tile(values, len(values))


def sprinkled(random: Generator, array: Array, values: list[float], share: float) -> Array:
    """With about this share of the elements, and at least one, replaced by some of `values`."""
    result = np.array(widen(array))
    if result.size:
        count = max(1, int(result.size * share))
        np.put(result, random.integers(0, result.size, count), random.choice(values, count))
    return result.astype(array.dtype)
