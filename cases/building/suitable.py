"""Inputs for a program that has none: indices mostly in range, operands in their ops' domains, loops that end."""

import numpy as np
from numpy.random import Generator

from cases.building import inputs
from cases.building.demands import demanded_makers, suits
from cases.building.table import Maker
from reference import Module
from reference.evaluation import execute_flat, prepared
from reference.interpreter.boundary import Signature
from reference.ir.element_types import Array, ElementType
from reference.ir.shapes import Dims, leaves
from reference.ir.traits import Trait
from reference.ops.loops import EndlessLoop

# A loop whose length cannot be foreseen is taken to be endless after this many trips.
_PATIENCE = 20_000


def _fraction(random: Generator, element: ElementType, dims: Dims) -> Array:
    values = random.integers(1, 4, dims) if element.is_integer else random.uniform(0.1, 0.9, dims)
    return inputs.typed(values, element)


def _above_one(random: Generator, element: ElementType, dims: Dims) -> Array:
    values = random.integers(2, 10, dims) if element.is_integer else random.uniform(1.1, 3, dims)
    return inputs.typed(values, element)


def _all(value: int) -> Maker:
    return lambda random, element, dims: inputs.typed(np.full(dims, value), element)


# Tried in turn until the loops end.
_FALLBACKS = (inputs.modest, inputs.modest, _fraction, _above_one, _fraction, _above_one, _all(1), _all(0))


def completed(module: Module, given: list[Array | None], random: Generator) -> list[Array]:
    """The inputs that are given, with the others generated."""
    signature = Signature.of(module)
    if all(each is not None for each in given):
        return [each for each in given if each is not None]
    makers = dict(enumerate(demanded_makers(module)))
    own_shapes = leaves(*module.parameter_shapes)

    def generated(number: int, fallback: Maker) -> Array:
        shape = signature.inputs[number]
        maker = makers.get(number)
        if not shape.type.bits:
            return inputs.modest(random, shape.type, shape.dims)
        if not maker or not suits(maker, shape):
            return fallback(random, shape.type, shape.dims)
        # Demands on an index vector's axis count from a device's own dimensions.
        if shape.rank != own_shapes[number].rank:
            return np.stack([maker(random, shape.type, shape.dims[1:]) for _ in range(shape.dims[0])])
        return maker(random, shape.type, shape.dims)

    first: list[Array] = []
    for fallback in _FALLBACKS:
        attempt = [generated(number, fallback) if each is None else each for number, each in enumerate(given)]
        if not module.has(Trait.LOOPS) or _ends(module, attempt):
            return attempt
        first = first or attempt
    return first


def _ends(module: Module, flat: list[Array]) -> bool:
    try:
        execute_flat(module, prepared(module), flat, most_trips=_PATIENCE)
    except EndlessLoop:
        return False
    return True
