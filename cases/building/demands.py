"""What ops want of their operands, such as an index in range, traced back to a program's parameters."""

import enum
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeAlias

import numpy as np
from numpy.random import Generator

from cases.building import inputs
from cases.building.table import Maker
from reference import Module
from reference.ir.element_types import Array, ElementType, type_of, widen
from reference.ir.module import Instruction
from reference.ir.shapes import ArrayShape, Dims, leaves, other_axes
from reference.transforms.flow import Flow, Leaf, data_operands

# Each is an operand's number, and a maker of values that suit it.
_Demands: TypeAlias = Iterator[tuple[int, Maker]]

_OUT_OF_RANGE = 0.05
# The ops that pass a demand on to their operands, each with the first operand that holds data.
_KEEPS_RANGE = {"convert": 0, "add": 0, "subtract": 0, "select": 1, "clamp": 0, "maximum": 0, "minimum": 0}
_KEEPS_SIGN = {"convert": 0, "add": 0, "multiply": 0, "divide": 0}


@dataclass(frozen=True, order=True)
class _Index:
    """From 0 to `highest`. If there are several of those, they run along `axis`."""

    highest: Dims
    axis: int = 0
    is_strict: bool = False  # The op is not defined out of range.
    is_sorted: bool = False
    is_unique: bool = False

    def __call__(self, random: Generator, element: ElementType, dims: Dims) -> Array:
        most = min(element.highest, 2**62)
        if len(self.highest) > 1:
            along = [-1 if axis == self.axis else 1 for axis in range(len(dims))]
            highest = np.minimum(np.reshape(self.highest, along), most)
        else:
            highest = np.minimum(self.highest[0], most)
        values = np.asarray(random.integers(0, highest, dims, endpoint=True))
        if self.is_unique and len(self.highest) == 1 and values.size <= highest + 1:
            values = random.choice(highest + 1, dims, replace=False)
        elif not self.is_strict and values.size * _OUT_OF_RANGE >= 1:
            beyond = np.where(random.random(dims) < 0.5, max(-1, element.lowest), np.minimum(highest + 1, most))
            values = np.where(random.random(dims) < _OUT_OF_RANGE, beyond, values)
        if self.is_sorted:
            values = np.sort(values, axis=None).reshape(dims)
        return inputs.typed(values, element)


def _positive(random: Generator, element: ElementType, dims: Dims) -> Array:
    return inputs.typed(np.abs(random.normal(size=dims)) + 0.1, element)


def _group_sizes(total: int, random: Generator, element: ElementType, dims: Dims) -> Array:
    shares = np.full(dims[-1], 1 / dims[-1])
    return inputs.typed(random.multinomial(total, shares, dims[:-1]), element)


def _starts(shapes: list[ArrayShape], first: int, sizes: Dims) -> _Demands:
    """The operands from `first` on are a scalar for each axis, or one vector for all."""
    room = tuple(length - size for length, size in zip(shapes[0].dims, sizes, strict=True))
    if not room:
        return
    for number in range(first, len(shapes)):
        yield number, _Index(room if shapes[number].dims else (room[number - first],))


def _dynamic_slice(instruction: Instruction, shapes: list[ArrayShape]) -> _Demands:
    return _starts(shapes, 1, instruction.attributes["dynamic_slice_sizes"])


def _update_slice(instruction: Instruction, shapes: list[ArrayShape]) -> _Demands:
    return _starts(shapes, 2, shapes[1].dims)


def _index_vectors(instruction: Instruction, room: Dims) -> _Index:
    """They keep what the instruction promises of them."""
    given = instruction.attributes
    is_sorted = given.get("indices_are_sorted", False)
    is_unique = given.get("unique_indices", False)
    return _Index(room, given["index_vector_dim"], is_sorted=is_sorted, is_unique=is_unique)


def _gather(instruction: Instruction, shapes: list[ArrayShape]) -> _Demands:
    given = instruction.attributes
    room = tuple(shapes[0].dims[axis] - given["slice_sizes"][axis] for axis in given["start_index_map"])
    if room:
        yield 1, _index_vectors(instruction, room)


def _scatter(instruction: Instruction, shapes: list[ArrayShape]) -> _Demands:
    given = instruction.attributes
    spanned = other_axes(shapes[0].rank, given["inserted_window_dims"], given["input_batching_dims"])
    spans = {axis: shapes[-1].dims[k] for axis, k in zip(spanned, given["update_window_dims"], strict=True)}
    room = tuple(max(0, shapes[0].dims[axis] - spans.get(axis, 1)) for axis in given["scatter_dims_to_operand_dims"])
    if room:
        yield len(shapes) // 2, _index_vectors(instruction, room)


def _conditional(instruction: Instruction, shapes: list[ArrayShape]) -> _Demands:
    if shapes[0].type.is_integer:
        last_branch = len(instruction.operands) - 2
        yield 0, _Index((last_branch,))


def _set_size(instruction: Instruction, shapes: list[ArrayShape]) -> _Demands:
    (axis,) = instruction.attributes["dimensions"]
    yield 1, _Index((shapes[0].dims[axis],), is_strict=True)


def _ragged_dot(instruction: Instruction, shapes: list[ArrayShape]) -> _Demands:
    if shapes[2].size:
        axis = instruction.attributes["lhs_ragged_dims"][0]
        yield 2, partial(_group_sizes, shapes[0].dims[axis])


def _positive_float(instruction: Instruction, shapes: list[ArrayShape]) -> _Demands:
    if shapes[0].type.is_float:
        yield 0, _positive


def _always(number: int, maker: Maker) -> Callable[[Instruction, list[ArrayShape]], _Demands]:
    return lambda instruction, shapes: iter([(number, maker)])


# Each takes the instruction and the arrays among its operands.
_DEMANDS: dict[str, Callable[[Instruction, list[ArrayShape]], _Demands]] = {
    "dynamic-slice": _dynamic_slice,
    "dynamic-update-slice": _update_slice,
    "gather": _gather,
    "scatter": _scatter,
    "conditional": _conditional,
    "set-dimension-size": _set_size,
    "ragged-dot": _ragged_dot,
    **dict.fromkeys(("cholesky", "triangular-solve"), _always(0, inputs.positive_definite)),
    **dict.fromkeys(("sqrt", "rsqrt", "log", "log-plus-one", "power"), _positive_float),
    # The variance.
    "batch-norm-inference": _always(4, _positive),
    "batch-norm-grad": _always(3, _positive),
}


def _demands_in(module: Module) -> Iterator[tuple[Leaf, Maker]]:
    for instruction in module.instructions():
        find = _DEMANDS.get(instruction.op.name)
        if find:
            shapes = leaves(*(operand.shape for operand in instruction.operands))
            for number, demand in find(instruction, shapes):
                yield (instruction.operands[number], 0), demand


def _sources(flow: Flow, leaf: Leaf, demand: Maker) -> Iterator[tuple[Leaf, Maker]]:
    """The arrays that must meet a demand if this one is to."""
    for source in flow.passed_from(leaf):
        yield source, demand
    instruction = leaf[0]
    passing = _KEEPS_RANGE if isinstance(demand, _Index) else _KEEPS_SIGN
    first = 0 if instruction.op.only_moves else passing.get(instruction.op.name)
    if first is None:
        return
    if isinstance(demand, _Index):  # Its axis is lost, so the least range serves for all.
        demand = replace(demand, highest=(min(demand.highest),), axis=0)
    for operand in data_operands(instruction)[first:]:
        yield (operand, 0), demand


def _weakness(demand: Maker) -> tuple[int, _Index | None]:
    """Indices come first, and of those the narrowest. Being positive comes last."""
    if isinstance(demand, _Index):
        return 0, demand
    return (2 if demand is _positive else 1), None


def demanded_makers(module: Module) -> list[Maker | None]:
    """For each array among the parameters, the strongest demand that reaches it."""
    flow = Flow(module)
    found: dict[Leaf, Maker] = {}
    pending = sorted(_demands_in(module), key=lambda pair: _weakness(pair[1]), reverse=True)
    while pending:
        leaf, demand = pending.pop()
        if leaf not in found:
            found[leaf] = demand
            pending += _sources(flow, leaf, demand)
    return [found.get((each, k)) for each in module.entry.parameters for k in range(len(leaves(each.shape)))]


def suits(maker: Maker, shape: ArrayShape) -> bool:
    """A demand may have come through a convert or a reshape, and so not fit the parameter."""
    if maker is inputs.positive_definite:
        return shape.type.part.is_float and shape.rank >= 2 and shape.dims[-1] == shape.dims[-2]
    return shape.type.is_float if maker is _positive else shape.type.is_integer


def has_index_out_of_range(module: Module, arguments: Sequence[Array]) -> bool:
    """Among its flat arguments."""
    for maker, array in zip(demanded_makers(module), arguments, strict=True):
        if isinstance(maker, _Index) and type_of(array).is_integer:
            values = widen(array)
            if ((values < 0) | (values > max(maker.highest))).any():
                return True
    return False


class Demand(enum.Enum):
    """What a program wants of an argument, for those who would give it other values."""

    NOTHING = enum.auto()
    SIGN = enum.auto()
    RANGE = enum.auto()  # It is an index, and the op is defined for any.
    STRUCTURE = enum.auto()  # Its elements depend on each other, or the op is not defined for others.


def demands_of(module: Module) -> list[Demand]:
    """For each array among the parameters."""
    return list(map(_demand, demanded_makers(module)))


def _demand(maker: Maker | None) -> Demand:
    if maker is None:
        return Demand.NOTHING
    if maker is _positive:
        return Demand.SIGN
    if isinstance(maker, _Index) and not (maker.is_strict or maker.is_sorted or maker.is_unique):
        return Demand.RANGE
    return Demand.STRUCTURE
