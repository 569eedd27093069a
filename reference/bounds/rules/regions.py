"""Running a computation of scalars, such as a reducer or a comparator, on the bounds of whole arrays."""

from dataclasses import dataclass

import numpy as np

from reference.bounds.sets.allowed import Bound, Bounds, Known, broadcast, move
from reference.ir.element_types import Array
from reference.ir.module import Computation, Instruction
from reference.ir.op import Region
from reference.ir.shapes import flatten, leaves
from reference.ops.reduction import one_or_tuple


def on_arrays(region: Region) -> Region:
    return region if region.is_elementwise else _OneByOne(region)


def map_rule(region: Region, *operands: Bound) -> Bound:
    dims = np.broadcast_shapes(*(operand.dims for operand in operands))
    result: Bound = region(*operands)
    return result if result.dims == dims else broadcast(result, dims)


@dataclass(frozen=True)
class _OneByOne:
    """A region that takes only scalars, made to take arrays."""

    region: Region
    is_elementwise = True

    @property
    def computation(self) -> Computation:
        return self.region.computation

    def run(self, arguments: list[Bound]) -> Bounds:
        return self(*arguments)

    def up_to(self, instruction: Instruction) -> Region:
        return _OneByOne(self.region.up_to(instruction))

    def __call__(self, *arguments: Bound) -> Bounds:
        dims = np.broadcast_shapes(*(argument.dims for argument in arguments))

        def results_at(index: tuple[int, ...]) -> list[Bound]:
            scalars = (move(lambda array: np.broadcast_to(array, dims)[index], each) for each in arguments)
            return flatten(self.region(*scalars))

        def assembled(*scalars: Array) -> Array:
            return np.stack(scalars).reshape(dims)

        by_index = [results_at(index) for index in np.ndindex(dims)]
        results: list[Bound]
        if by_index:
            results = [move(assembled, *scalars) for scalars in zip(*by_index, strict=True)]
        else:
            results = [Known(np.empty(dims, leaf.type.dtype)) for leaf in leaves(self.computation.root.shape)]
        return one_or_tuple(results)
