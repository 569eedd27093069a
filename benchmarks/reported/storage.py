"""Faults in how arrays lie in memory."""

from collections.abc import Iterator
from functools import partial

from benchmarks.reported.backend import Fault
from benchmarks.reported.editing import Edit, after, built
from benchmarks.reported.patterns import array_of, beneath, named
from reference.ir.module import Computation, Instruction, Module
from reference.ir.shapes import ArrayShape, Dims
from reference.transforms.builder import Builder, Operand


class NibbleTransposeReadsEarly(Fault):
    """iree-org/iree#16219. Trigger and symptom are stated; the cause, rows that start in mid-byte, is inferred.

    A matrix that has or had a 4-bit integer type, and has an odd side, is transposed.
    Every other column of the result is read from one element earlier in the flat operand.
    """

    report = "iree-org/iree#16219"
    needs = frozenset({"transpose"})

    def edits(self, computation: Computation, module: Module) -> Iterator[Edit]:
        for transpose in named(computation, "transpose"):
            dims = array_of(transpose).dims
            if tuple(transpose.attributes["dimensions"]) != (1, 0) or min(dims) < 2:
                continue
            if any(size % 2 for size in dims) and _has_been_nibbles(transpose.operands[0]):
                yield Edit(transpose, lambda new: built(new, new.operands, _transposed_early))


def _has_been_nibbles(instruction: Instruction) -> bool:
    source = beneath(instruction, "convert")
    return any(array_of(each).type.name in ("s4", "u4") for each in (instruction, source))


def _transposed_early(b: Builder, matrix: Operand) -> Operand:
    rows, columns = dims = b.dims_of(matrix)
    flat = b.reshape(matrix, [rows * columns])
    first = b.slice(flat, slice=[(0, 1)])
    but_last = b.slice(flat, slice=[(0, rows * columns - 1)])
    early = b.reshape(b.concatenate(first, but_last, dimensions=[0]), dims)
    row = b.iota(shape=f"s32{list(dims)}", iota_dimension=0)
    is_odd = b.convert(b.and_(row, b.constant(1, "s32")), "pred")
    return b.transpose(b.select(is_odd, early, matrix), dimensions=[1, 0])


class ArgumentLayoutIgnored(Fault):
    """jax-ml/jax#23100. The cause is stated.

    The program asks for an argument in a layout that is not row-major, but is handed row-major bytes.
    """

    report = "jax-ml/jax#23100"
    needs = frozenset({"parameter"})

    def edits(self, computation: Computation, module: Module) -> Iterator[Edit]:
        if computation is not module.entry:
            return
        for parameter, shape in zip(computation.parameters, module.parameter_shapes, strict=True):
            if not isinstance(shape, ArrayShape) or not shape.size:
                continue
            order = shape.minor_to_major[::-1]
            long = [axis for axis in order if shape.dims[axis] > 1]
            if long != sorted(long):
                yield after(parameter, partial(_misread, order))


def _misread(order: Dims, b: Builder, argument: Operand) -> Operand:
    dims = b.dims_of(argument)
    stored = b.reshape(argument, [dims[axis] for axis in order])
    return b.transpose(stored, dimensions=[order.index(axis) for axis in range(len(dims))])
