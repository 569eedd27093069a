"""Where a new program is built around a given one, and its inputs are gathered."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np
from numpy.random import Generator

from cases.building import inputs
from cases.building.demands import Demand, demands_of
from cases.case import Content
from cases.contexts.transforms.record import Context, Need
from reference import Module
from reference.devices.grid import grid_of
from reference.interpreter.boundary import Signature
from reference.ir.element_types import Array, ElementType, type_of
from reference.ir.module import Instruction
from reference.ir.shapes import ArrayShape, Dims, leaves
from reference.transforms.flat_boundary import inner_annotations, passes_tokens_or_dynamic_sizes, with_flat_boundary
from reference.transforms.tensors import S32, Tensor, building, inlined, parameter


@dataclass(frozen=True, eq=False)
class Given:
    """An argument of the given program."""

    values: Array  # With a leading axis that has a row for each device of each run.
    demand: Demand
    is_first: bool  # Whether an op takes it as its first operand, but for scalars.

    @property
    def type(self) -> ElementType:
        return type_of(self.values)

    @property
    def dims(self) -> Dims:
        return self.values.shape[1:]

    @property
    def shape(self) -> ArrayShape:
        return ArrayShape(self.type, self.dims)


def _first_operand(instruction: Instruction) -> Instruction | None:
    arrays = (each for each in instruction.operands if isinstance(each.shape, ArrayShape) and each.shape.dims)
    return next(arrays, None)


class Stage:
    def __init__(self, module: Module, runs: Sequence[Sequence[Array]], random: Generator) -> None:
        self.module = module
        self.random = random
        self.runs = len(runs)
        self.devices = grid_of(module).size
        self.rows = self.runs * self.devices
        first_operands = set(map(_first_operand, module.entry.live))
        columns = zip(*runs, strict=True)
        self.given = [
            Given(self._as_rows(column), demand, own in first_operands)
            for column, demand, own in zip(columns, demands_of(module), module.entry.parameters, strict=True)
        ]
        self._arguments: dict[Tensor, Array] = {}
        self._donors: dict[int, Tensor] = {}

    def argument(self, values: Array) -> Tensor:
        """A new parameter. The values have a leading axis, as those of `Given` do."""
        tensor: Tensor = parameter(ArrayShape(type_of(values), values.shape[1:]))
        self._arguments[tensor] = values
        return tensor

    def arguments(self) -> list[Tensor]:
        """A parameter for each of the given program's."""
        return [self.argument(each.values) for each in self.given]

    def modest(self, element: ElementType, dims: Dims) -> Tensor:
        """A new parameter of small whole numbers."""
        low = max(int(element.lowest), -3)
        high = min(int(element.highest), 3)
        return self.argument(inputs.whole(self.random, element, (self.rows, *dims), low, high))

    def starts(self, places: Sequence[int]) -> list[Tensor]:
        """Indices that the compiler cannot see."""
        return [self.argument(np.full(self.rows, place, S32.dtype)) for place in places]

    def results(self, operands: Sequence[Tensor]) -> list[Tensor]:
        """Of the given program, which is written out in the computation that is being built."""
        return inlined(self.module, operands)

    def donate(self, argument: Tensor, place: int) -> None:
        """The result at this place may take the argument's buffer."""
        self._donors[place] = argument

    def content(self, built: Module, result_count: int) -> Content:
        annotations = inner_annotations(self.module)
        if self._donors:
            annotations["input_output_alias"] = self._aliases(result_count)
        module = replace(built, annotations=annotations, written_in=self.module.written_in)
        distinct_runs = self.runs if self._arguments else 1
        runs = [[self._of_run(values, run) for values in self._arguments.values()] for run in range(distinct_runs)]
        return Content(module, runs)

    def _aliases(self, result_count: int) -> str:
        numbers = {tensor: number for number, tensor in enumerate(self._arguments)}
        entries = []
        for place, donor in sorted(self._donors.items()):
            index = place if result_count > 1 else ""
            entries.append(f"{{{index}}}: ({numbers[donor]}, {{}}, may-alias)")
        return f"{{ {', '.join(entries)} }}"

    def _as_rows(self, column: Sequence[Array]) -> Array:
        return np.concatenate(column) if self.devices > 1 else np.stack(column)

    def _of_run(self, values: Array, run: int) -> Array:
        own = values[run * self.devices : (run + 1) * self.devices]
        return np.array(own if self.devices > 1 else own[0], order="C")


# Builds the new program and gives its results, or None if it has nothing to work on.
Script: TypeAlias = Callable[[Stage], Sequence[Tensor] | None]


def staged(script: Script, needs: Need = Need.NOTHING, writes_out_arrays: bool = False) -> Context:
    def apply(content: Content, random: Generator) -> Content | None:
        if not is_plain(content):
            return None
        stage = Stage(with_flat_boundary(content.module), content.inputs, random)
        with building(content.module.name) as b:
            results = script(stage)
            if not results:
                return None
            operands = [each.operand for each in results]
            built = b.build(b.tuple(*operands) if len(operands) > 1 else operands[0])
        return stage.content(built, len(results))

    return Context(apply, needs, writes_out_arrays)


def is_plain(content: Content) -> bool:
    """Whether it takes and gives ordinary arrays of fixed sizes, and is not given to backends as a graph."""
    module = content.module
    if passes_tokens_or_dynamic_sizes(module) or module.has_dynamic_shapes or content.graphdef_text:
        return False
    signature = Signature.of(module)
    if signature.infeed or signature.outfeed:
        return False
    return not any(each.quantization for each in leaves(*module.parameter_shapes, module.result_shape))


def varied(values: Array, demand: Demand, step: int) -> Array:
    """Other values that suit the program: the same, each moved along by some places."""
    if demand is Demand.STRUCTURE or not values.ndim:
        return values
    return np.roll(values, step, axis=tuple(range(values.ndim)))


def array_shape(tensor: Tensor) -> ArrayShape:
    return ArrayShape(tensor.type, tensor.shape)


def some_order(random: Generator, rank: int) -> Dims:
    """Of the axes, and not their own if there is another."""
    order = tuple(map(int, random.permutation(rank)))
    return order[::-1] if order == tuple(range(rank)) else order
