"""Inputs for a program that has none: indices mostly in range, operands in their ops' domains, loops that end."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from cases.building import inputs
from cases.building.table import Maker
from reference import Module
from reference.evaluation import execute_flat, prepared
from reference.interpreter.boundary import Signature
from reference.ir.element_types import Array, ElementType
from reference.ir.module import Instruction
from reference.ir.shapes import ArrayShape, Dims, leaves, other_axes
from reference.ir.traits import Trait
from reference.ops.loops import EndlessLoop
from reference.transforms.flow import Flow, Leaf, data_operands

_OUT_OF_RANGE = 0.05
# A loop whose length cannot be foreseen is taken to be endless after this many trips.
_PATIENCE = 20_000
_KEEPS_RANGE = ("convert", "add", "subtract", "select", "clamp", "maximum", "minimum")
_KEEPS_SIGN = ("convert", "add", "multiply", "divide")


@dataclass(frozen=True, order=True)
class _Index:
    """From 0 to `highest`. If there are several of those, they run along `axis`."""

    highest: Dims
    axis: int = 0
    is_strict: bool = False  # The op is not defined out of range.
    is_sorted: bool = False
    is_unique: bool = False

    def __call__(self, random: Generator, element: ElementType, dims: Dims) -> Array:
        along = [-1 if axis == self.axis else 1 for axis in range(len(dims))]
        most = min(element.highest, 2**62)
        highest = np.minimum(np.reshape(self.highest, along) if len(self.highest) > 1 else self.highest[0], most)
        values = np.asarray(random.integers(0, highest, dims, endpoint=True))
        if self.is_unique and len(self.highest) == 1 and values.size <= highest + 1:
            values = random.choice(highest + 1, dims, replace=False)
        elif not self.is_strict and values.size * _OUT_OF_RANGE >= 1:
            beyond = np.where(random.random(dims) < 0.5, max(-1, element.lowest), np.minimum(highest + 1, most))
            values = np.where(random.random(dims) < _OUT_OF_RANGE, beyond, values)
        return inputs.typed(np.sort(values, axis=None).reshape(dims) if self.is_sorted else values, element)


def _positive(random: Generator, element: ElementType, dims: Dims) -> Array:
    return inputs.typed(np.abs(random.normal(size=dims)) + 0.1, element)


def _group_sizes(total: int) -> Maker:
    return lambda random, element, dims: inputs.typed(
        random.multinomial(total, np.full(dims[-1], 1 / dims[-1]), dims[:-1]), element
    )


def _demands(instruction: Instruction) -> Iterator[tuple[int, Maker]]:
    """What the op wants of its operands, by number."""
    name = instruction.op.name
    given = instruction.attributes
    if instruction.op.takes_tuples and name not in ("conditional", "set-dimension-size"):
        return
    shapes = leaves(*(operand.shape for operand in instruction.operands))
    promises = {"is_sorted": given.get("indices_are_sorted", False), "is_unique": given.get("unique_indices", False)}
    if name in ("dynamic-slice", "dynamic-update-slice"):
        first, sizes = (1, given["dynamic_slice_sizes"]) if name == "dynamic-slice" else (2, shapes[1].dims)
        room = tuple(length - size for length, size in zip(shapes[0].dims, sizes, strict=True))
        yield from (
            (n, _Index(room if shapes[n].dims else (room[n - first],))) for n in range(first, len(shapes)) if room
        )
    elif name == "gather" and given["start_index_map"]:
        room = tuple(shapes[0].dims[axis] - given["slice_sizes"][axis] for axis in given["start_index_map"])
        yield 1, _Index(room, given["index_vector_dim"], **promises)
    elif name == "scatter" and given["scatter_dims_to_operand_dims"]:
        spanned = other_axes(shapes[0].rank, given["inserted_window_dims"], given["input_batching_dims"])
        spans = {axis: shapes[-1].dims[k] for axis, k in zip(spanned, given["update_window_dims"], strict=True)}
        room = tuple(
            max(0, shapes[0].dims[axis] - spans.get(axis, 1)) for axis in given["scatter_dims_to_operand_dims"]
        )
        yield len(shapes) // 2, _Index(room, given["index_vector_dim"], **promises)
    elif name == "conditional" and shapes[0].type.is_integer:
        yield 0, _Index((len(instruction.operands) - 2,))
    elif name == "set-dimension-size":
        yield 1, _Index((shapes[0].dims[given["dimensions"][0]],), is_strict=True)
    elif name == "ragged-dot" and shapes[2].size:
        yield 2, _group_sizes(shapes[0].dims[given["lhs_ragged_dims"][0]])
    elif name in ("cholesky", "triangular-solve"):
        yield 0, inputs.positive_definite
    elif name in ("sqrt", "rsqrt", "log", "log-plus-one", "power") and shapes[0].type.is_float:
        yield 0, _positive
    elif name in ("batch-norm-inference", "batch-norm-grad"):
        yield 3 + (name == "batch-norm-inference"), _positive


def _sources(flow: Flow, leaf: Leaf, demand: Maker) -> Iterator[tuple[Leaf, Maker]]:
    instruction = leaf[0]
    name = leaf[0].op.name
    yield from ((each, demand) for each in flow.passed_from(leaf))
    if instruction.op.only_moves or name in (_KEEPS_RANGE if isinstance(demand, _Index) else _KEEPS_SIGN):
        if isinstance(demand, _Index):  # Its axis is lost, so the least range serves for all.
            demand = _Index((min(demand.highest),), 0, demand.is_strict, demand.is_sorted, demand.is_unique)
        yield from (((each, 0), demand) for each in data_operands(instruction)[name == "select" :])


def _makers(module: Module) -> list[Maker | None]:
    """For each array among the parameters, the strongest demand that reaches it."""
    flow = Flow(module)
    found: dict[Leaf, Maker] = {}
    pending = [
        ((each.operands[number], 0), demand) for each in module.instructions() for number, demand in _demands(each)
    ]
    pending.sort(
        key=lambda pair: (
            not isinstance(pair[1], _Index),
            pair[1] is _positive,
            pair[1] if isinstance(pair[1], _Index) else 0,
        ),
        reverse=True,
    )
    while pending:
        leaf, demand = pending.pop()
        if leaf not in found:
            found[leaf] = demand
            pending += _sources(flow, leaf, demand)
    return [found.get((each, k)) for each in module.entry.parameters for k in range(len(leaves(each.shape)))]


def _suits(maker: Maker | None, shape: ArrayShape) -> bool:
    if maker is inputs.positive_definite:
        return shape.type.part.is_float and shape.rank >= 2 and shape.dims[-1] == shape.dims[-2]
    return maker is not None and (shape.type.is_float if maker is _positive else shape.type.is_integer)


def _fraction(random: Generator, element: ElementType, dims: Dims) -> Array:
    return inputs.typed(random.integers(1, 4, dims) if element.is_integer else random.uniform(0.1, 0.9, dims), element)


def _above_one(random: Generator, element: ElementType, dims: Dims) -> Array:
    return inputs.typed(random.integers(2, 10, dims) if element.is_integer else random.uniform(1.1, 3, dims), element)


def _all(value: int) -> Maker:
    return lambda random, element, dims: inputs.typed(np.full(dims, value), element)


# Tried in turn until the loops end.
_FALLBACKS = (*[inputs.modest] * 2, *[_fraction, _above_one] * 2, _all(1), _all(0))


def completed(module: Module, given: list[Array | None], random: Generator) -> list[Array]:
    """The inputs that are given, with the others generated."""
    signature = Signature.of(module)
    if all(each is not None for each in given):
        return [each for each in given if each is not None]
    makers = [*_makers(module), *[None] * len(given)]
    # Demands on an index vector's axis count from a device's own dimensions.
    lead = [
        shape.rank - own.rank for shape, own in zip(signature.inputs, leaves(*module.parameter_shapes), strict=False)
    ]

    def generated(number: int, fallback: Maker) -> Array:
        shape = signature.inputs[number]
        maker = makers[number]
        if not shape.type.bits or not maker or not _suits(maker, shape):
            return (fallback if shape.type.bits else inputs.modest)(random, shape.type, shape.dims)
        if lead[number]:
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
