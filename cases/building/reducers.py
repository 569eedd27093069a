"""The reducers that cases use, each with its identity and the inputs that test it."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from cases.building import inputs
from reference import Builder, Module
from reference.ir.element_types import Array, ElementType
from reference.ir.shapes import Dims

CAP = 8


@dataclass(frozen=True)
class Reducer:
    build: Callable[[ElementType], Module]
    identity: Callable[[ElementType], float]
    # Given how many terms each result has, one array for each run.
    runs: Callable[[Generator, ElementType, Dims, int], list[Array]]


def single_op(opcode: str, element: ElementType) -> Module:
    b = Builder(opcode)
    return b.build(b.op(opcode, b.parameter(f"{element}[]"), b.parameter(f"{element}[]")))


def _capped_add(element: ElementType) -> Module:
    b = Builder("capped_add")
    total = b.add(b.parameter(f"{element}[]"), b.parameter(f"{element}[]"))
    return b.build(b.minimum(total, b.constant(CAP, element.name)))


def _argmax(element: ElementType) -> Module:
    """The first index of the greatest value."""
    b = Builder("argmax")
    value, index, other, other_index = (b.parameter(f"{name}[]") for name in (element, "s32") * 2)
    earlier = b.and_(b.compare(value, other, direction="EQ"), b.compare(index, other_index, direction="LT"))
    keep = b.or_(b.compare(value, other, direction="GT"), earlier)
    return b.build(b.tuple(b.select(keep, value, other), b.select(keep, index, other_index)))


def summable(random: Generator, element: ElementType, dims: Dims, terms: int) -> Array:
    """Whole numbers whose sums are exact in any order: all nonzero if the type has room, else sparse."""
    room = 2 ** (element.mantissa_bits + 1) if element.is_float else element.highest
    largest = min(room // max(terms, 1), 1000)
    values = random.integers(1, max(largest, 1), dims, endpoint=True) * random.choice([-1, 1], dims)
    return inputs.typed(values * (random.random(dims) < room / max(terms, 1)), element)


def _sum_runs(random: Generator, element: ElementType, dims: Dims, terms: int) -> list[Array]:
    runs = [summable(random, element, dims, terms)]
    if element.is_float:
        # Past this, legal rounding would hide everything.
        if terms**1.5 * element.unit_roundoff < 0.25:
            runs.append(inputs.typed(random.normal(size=dims), element))
        runs.append(inputs.sprinkled(random, runs[0], [np.inf, -np.inf, np.nan], 0.2 / max(terms, 1)))
    return runs


def _extreme_runs(sign: int, random: Generator, element: ElementType, dims: Dims, terms: int) -> list[Array]:
    """The second run lies wholly on the losing side of zero, so that padding with zero shows."""
    runs = [inputs.ordinary(random, element, dims), inputs.typed(-sign * random.integers(1, 250, dims), element)]
    if element.is_float:
        runs.append(inputs.sprinkled(random, runs[1], [np.inf, -np.inf, np.nan], 0.3 / max(terms, 1)))
        runs.append(inputs.sprinkled(random, runs[1], [0.0, -0.0], min(0.5, 2 / max(terms, 1))))
    return runs


def _argmax_runs(random: Generator, element: ElementType, dims: Dims, terms: int) -> list[Array]:
    """The second run is full of ties."""
    return [inputs.ordinary(random, element, dims), inputs.whole(random, element, dims, -5, -2)]


def _capped_runs(random: Generator, element: ElementType, dims: Dims, terms: int) -> list[Array]:
    """Nonnegative, where the reducer is associative; and such that about half of the sums reach the cap."""
    sparse = random.poisson(CAP / max(terms, 2), dims).clip(max=CAP)
    runs = [inputs.typed(sparse, element)]
    if element.is_float and terms * element.unit_roundoff < 0.05:
        runs.append(inputs.typed(random.random(dims) * 2 * CAP / max(terms, 2), element))
    return runs


def _lowest(element: ElementType) -> float:
    return -np.inf if element.is_float else int(element.lowest)


REDUCERS = {
    "add": Reducer(lambda element: single_op("add", element), lambda _: 0, _sum_runs),
    "max": Reducer(lambda element: single_op("maximum", element), _lowest, lambda *given: _extreme_runs(1, *given)),
    "min": Reducer(
        lambda element: single_op("minimum", element),
        lambda element: np.inf if element.is_float else element.highest,
        lambda *given: _extreme_runs(-1, *given),
    ),
    "argmax": Reducer(_argmax, _lowest, _argmax_runs),
    "capped-add": Reducer(_capped_add, lambda _: 0, _capped_runs),
}
