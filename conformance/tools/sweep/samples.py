"""The inputs of a sweep: all that there are, or samples from where functions are hard to compute."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.random import Generator

from reference.ir.element_types import Array, ElementType, convert, from_bits, make_complex

_CHUNK = 2**22
# Where ranges are reduced, formulas change, or results cross zero.
_LANDMARKS = (0.25, 0.5, math.log(2), math.sqrt(0.5), 1, math.sqrt(2), 2, math.e, *(math.pi / 4 * np.arange(1, 17)))


def count_of_all(element: ElementType, arity: int) -> int:
    return int(2 ** (element.bits * arity))


def all_inputs(element: ElementType, arity: int) -> Iterator[list[Array]]:
    """In chunks of one size."""
    total = count_of_all(element, arity)
    for start in range(0, total, _CHUNK):
        numbers = np.arange(start, min(start + _CHUNK, total), dtype=np.uint32)
        yield [from_bits(numbers >> (element.bits * place), element) for place in range(arity)]


def spread_inputs(element: ElementType, arity: int, count: int, random: Generator) -> list[Array]:
    operands = [_spread(element, count, random) for _ in range(arity)]
    # The first elements pair every special value with every other.
    grid = np.meshgrid(*[_special(element)] * arity)
    for operand, values in zip(operands, grid, strict=True):
        operand[: values.size] = values.ravel()[:count]
    return operands


def _special(element: ElementType) -> Array:
    if element.is_complex:
        parts = convert(np.array([0.0, 1.0, -1.0]), element.part)
        return make_complex(*np.meshgrid(parts, parts)).ravel()
    if not element.is_float:
        values = {element.lowest, element.highest, 0, 1, 2, element.bits - 1, element.bits, max(element.lowest, -1)}
        return np.array(sorted(values), element.dtype)
    sizes = np.array([0, element.smallest_normal / 2, element.smallest_normal, 0.5, 1, 2, element.highest, np.inf])
    return convert(np.concatenate([sizes, -sizes, [np.nan]]), element)


def _spread(element: ElementType, count: int, random: Generator) -> Array:
    if element.is_complex:
        return make_complex(*(_spread(element.part, count, random) for _ in range(2)))
    patterns = from_bits(random.integers(2**64, size=count, dtype=np.uint64), element)
    if not element.is_float:
        return np.asarray(patterns >> random.integers(element.bits, size=count).astype(element.dtype))
    limits = [math.log(element.highest), -math.log(element.smallest_normal), math.sqrt(element.highest)]
    nearness = random.uniform(-1, 1, count) * np.exp2(-random.uniform(0, element.mantissa_bits + 1, count))
    ways = [
        random.uniform(0, 1, count),
        random.uniform(0, 1, count),
        random.uniform(0, 10, count),
        random.uniform(0, 1.1 * limits[0], count),
        np.exp2(random.uniform(-30, 30, count)),
        random.choice([*_LANDMARKS, *limits], count) * (1 + nearness),
        random.integers(1, 65, count) / 2,
    ]
    chosen = random.integers(len(ways) + 2, size=count)
    values = np.choose(chosen, ways, mode="clip") * random.choice([-1, 1], count)
    return np.where(chosen < len(ways), convert(values, element), patterns)


def inputs_around(centres: Sequence[Array], element: ElementType, count: int, random: Generator) -> list[Array]:
    """At every distance from these, from a few ULPs up to a quarter of their size."""
    chosen = random.integers(len(centres[0]), size=count)

    def near(values: Array) -> Array:
        share = random.uniform(-1, 1, count) * np.exp2(-random.uniform(2, element.part.mantissa_bits, count))
        return convert(values.astype(np.float64) * (1 + share), element.part)

    picked = [each[chosen] for each in centres]
    return [make_complex(near(x.real), near(x.imag)) if element.is_complex else near(x) for x in picked]
