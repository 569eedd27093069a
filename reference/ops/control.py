"""Loops and branches. These serve every value domain.

StableHLO: https://openxla.org/stablehlo/spec#while, #if, #case
XLA: https://openxla.org/xla/operation_semantics#while, #conditional
Neither has scan.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from reference.base.errors import Error, counted
from reference.devices.device import current_device
from reference.ir.element_types import BY_NAME, PRED
from reference.ir.module import Computation
from reference.ir.op import OpClass, Region, consuming_op, op
from reference.ir.shapes import ArrayShape, Dims, Shape, TupleShape, leaves
from reference.ir.syntax.attributes import BOOLEAN, COMPUTATION, COMPUTATIONS, INTEGER, INTEGERS
from reference.ir.traits import Trait
from reference.ir.values import ArrayValue, DomainValue, dims_of, integer, stack, take
from reference.ops import checks
from reference.ops.loops import Loop, TripCounter


def _while_shape(state: Shape, condition: Computation, body: Computation) -> Shape:
    checks.takes(condition, [state], "the condition")
    checks.returns(condition, ArrayShape(PRED), "the condition")
    checks.takes(body, [state], "the body")
    checks.returns(body, state, "the body")
    return state


@consuming_op(
    "while",
    OpClass.CONTROL,
    _while_shape,
    arity=1,
    attributes={"condition": COMPUTATION, "body": COMPUTATION},
    derived=lambda instruction: {"loop": Loop(instruction)},
    traits=Trait.LOOPS,
)
def while_(
    state: list[DomainValue],
    condition: Region,
    body: Region,
    loop: Loop,
    advance: Callable[[list[DomainValue], int], int] | None = None,
) -> DomainValue:
    """`advance` may make some of the trips in a faster way."""
    trips = TripCounter(loop, current_device(), *state)
    while integer(condition(*state)):
        trips.count(*state)
        state = [body.run(state)]
        if advance:
            trips.add(advance(state, trips.unwatched))
    return state[0]


def _conditional_shape(
    *operands: Shape,
    true_computation: Computation | None,
    false_computation: Computation | None,
    branch_computations: Sequence[Computation] | None,
) -> Shape:
    checks.some(operands)
    branches: Sequence[Computation]
    if checks.array(operands[0], "the branch index").type is PRED:
        checks.exactly(operands[0], ArrayShape(PRED), "the predicate")
        if not true_computation or not false_computation or branch_computations is not None:
            raise Error("a pred chooses between true_computation and false_computation; give just those")
        branches = true_computation, false_computation
    else:
        checks.exactly(operands[0], ArrayShape(BY_NAME["s32"]), "the branch index")
        if not branch_computations or true_computation or false_computation:
            raise Error("an s32 chooses among branch_computations; give just those, and at least one")
        branches = branch_computations
    if len(operands) != 1 + len(branches):
        raise Error(f"each of the {len(branches)} branches needs an operand, but there are {len(operands) - 1}")
    for branch, operand in zip(branches, operands[1:], strict=True):
        checks.takes(branch, [operand], "the branch")
        checks.returns(branch, branches[0].root.shape, "the branch")
    return branches[0].root.shape


@consuming_op(
    "conditional",
    OpClass.CONTROL,
    _conditional_shape,
    attributes={
        "true_computation": COMPUTATION.optional(),
        "false_computation": COMPUTATION.optional(),
        "branch_computations": COMPUTATIONS.optional(),
    },
    traits=Trait.BRANCHES,
)
def conditional(
    operands: list[Any],
    true_computation: Region,
    false_computation: Region,
    branch_computations: Sequence[Region] | None,
) -> DomainValue:
    """An index out of range takes the last branch."""
    branches: Sequence[Region]
    if branch_computations:
        branches = branch_computations
        index = integer(operands[0])
    else:
        branches = (true_computation, false_computation)
        index = 1 - integer(operands[0])
    if not 0 <= index < len(branches):
        index = len(branches) - 1
    operands[:] = [operands[1 + index]]
    return branches[index].run(operands)


def _parts(shape: Shape) -> tuple[Shape, ...]:
    return shape.parts if isinstance(shape, TupleShape) else (shape,)


def _without_axis(shape: ArrayShape, axis: int) -> ArrayShape:
    return ArrayShape(shape.type, shape.dims[:axis] + shape.dims[axis + 1 :])


def _with_axis(shape: ArrayShape, axis: int, size: int) -> ArrayShape:
    return ArrayShape(shape.type, (*shape.dims[:axis], size, *shape.dims[axis:]))


def _scan_shape(*operands: Shape, dimensions: Dims, num_carries: int, to_apply: Computation, **_: bool | None) -> Shape:
    if not 0 <= num_carries < len(operands):
        raise Error(f"num_carries is {num_carries}, but must leave an input among {counted(len(operands), 'operand')}")
    input_count = len(operands) - num_carries
    inputs = [checks.array(operand, "an input") for operand in operands[:input_count]]
    carries = operands[input_count:]
    for each in inputs:
        checks.one_axis(dimensions, each)
    for each in inputs:
        checks.paired_axes(inputs[0], dimensions, each, dimensions, "scanned")
    (axis,) = dimensions
    slices = [_without_axis(each, axis) for each in inputs]
    checks.takes(to_apply, [*slices, *carries], "the computation")

    results = _parts(to_apply.root.shape)
    output_count = max(0, len(results) - num_carries)
    outputs = [checks.array(each, "an output") for each in results[:output_count]]
    checks.exactly(TupleShape(results[output_count:]), TupleShape(carries), "what the computation carries on")
    if any(each.rank < axis for each in outputs):
        raise Error(f"an output has too few dimensions to be stacked along dimension {axis}")
    stacked = [_with_axis(each, axis, inputs[0].dims[axis]) for each in outputs]
    parts = (*stacked, *carries)
    return TupleShape(parts) if isinstance(to_apply.root.shape, TupleShape) else parts[0]


def _stacked_output(slices: list[ArrayValue], shape: ArrayShape, axis: int) -> ArrayValue:
    if slices:
        return stack(slices, axis)
    return take(np.empty(shape.dims, shape.type.dtype), slice(0), axis)


@op(
    "scan",
    OpClass.CONTROL,
    _scan_shape,
    attributes={
        "dimensions": INTEGERS,
        "num_carries": INTEGER,
        "is_reverse": BOOLEAN.optional(False),
        "is_associative": BOOLEAN.optional(),
        "to_apply": COMPUTATION,
    },
    derived=lambda instruction: {"shape": instruction.shape},
    traits=Trait.SCANS,
)
def scan(
    *operands: ArrayValue,
    dimensions: Dims,
    num_carries: int,
    is_reverse: bool,
    is_associative: bool | None,
    to_apply: Region,
    shape: Shape,
) -> DomainValue:
    """The computation takes a slice of each input and the carries, and gives a slice of each output and the carries."""
    (axis,) = dimensions
    input_count = len(operands) - num_carries
    inputs = operands[:input_count]
    carries = operands[input_count:]
    is_tuple = isinstance(shape, TupleShape)
    output_count = len(_parts(shape)) - num_carries
    length = min(dims_of(each)[axis] for each in inputs)

    steps = {}
    for index in sorted(range(length), reverse=is_reverse):
        slices = [take(each, index, axis) for each in inputs]
        results = to_apply(*slices, *carries)
        if not is_tuple:
            results = (results,)
        steps[index] = results[:output_count]
        carries = results[output_count:]

    outputs = []
    for number, output_shape in enumerate(leaves(*_parts(shape)[:output_count])):
        slices = [steps[index][number] for index in range(length)]
        outputs.append(_stacked_output(slices, output_shape, axis))
    parts = (*outputs, *carries)
    return parts if is_tuple else parts[0]
