"""Loops and branches. These serve every value domain."""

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
from reference.ir.values import dims_of, integer, stack, take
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
    state: list[Any],
    condition: Region,
    body: Region,
    loop: Loop,
    advance: Callable[[list[Any], int], int] | None = None,
) -> Any:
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
) -> Any:
    """An index out of range takes the last branch."""
    branches = branch_computations or (true_computation, false_computation)
    index = integer(operands[0]) if branch_computations else 1 - integer(operands[0])
    index = index if 0 <= index < len(branches) else len(branches) - 1
    operands[:] = [operands[1 + index]]
    return branches[index].run(operands)


def _scan_shape(*operands: Shape, dimensions: Dims, num_carries: int, to_apply: Computation, **_: bool | None) -> Shape:
    if not 0 <= num_carries < len(operands):
        raise Error(f"num_carries is {num_carries}, but must leave an input among {counted(len(operands), 'operand')}")
    inputs = [checks.array(operand, "an input") for operand in operands[: len(operands) - num_carries]]
    carries = operands[len(inputs) :]
    axis = min(checks.one_axis(dimensions, each) for each in inputs)
    for each in inputs:
        checks.paired_axes(inputs[0], dimensions, each, dimensions, "scanned")
    slices = [ArrayShape(each.type, each.dims[:axis] + each.dims[axis + 1 :]) for each in inputs]
    checks.takes(to_apply, [*slices, *carries], "the computation")
    root = to_apply.root.shape
    results = root.parts if isinstance(root, TupleShape) else (root,)
    outputs = [checks.array(each, "an output") for each in results[: max(0, len(results) - num_carries)]]
    checks.exactly(TupleShape(results[len(outputs) :]), TupleShape(carries), "what the computation carries on")
    if any(each.rank < axis for each in outputs):
        raise Error(f"an output has too few dimensions to be stacked along dimension {axis}")
    stacked = [ArrayShape(each.type, (*each.dims[:axis], inputs[0].dims[axis], *each.dims[axis:])) for each in outputs]
    return TupleShape((*stacked, *carries)) if isinstance(root, TupleShape) else [*stacked, *carries][0]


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
    *operands: Any,
    dimensions: Dims,
    num_carries: int,
    is_reverse: bool,
    is_associative: bool | None,
    to_apply: Region,
    shape: Shape,
) -> Any:
    """The computation takes a slice of each input and the carries, and gives a slice of each output and the carries."""
    (axis,) = dimensions
    inputs = operands[: len(operands) - num_carries]
    carries = operands[len(operands) - num_carries :]
    is_tuple = isinstance(shape, TupleShape)
    shapes = shape.parts if isinstance(shape, TupleShape) else (shape,)
    count = len(shapes) - num_carries
    steps = {}
    for index in sorted(range(min(dims_of(each)[axis] for each in inputs)), reverse=is_reverse):
        results = to_apply(*(take(each, index, axis) for each in inputs), *carries)
        results = results if is_tuple else (results,)
        steps[index] = results[:count]
        carries = results[count:]
    outputs = [
        stack([steps[index][k] for index in sorted(steps)], axis)
        if steps
        else take(np.empty(each.dims, each.type.dtype), slice(0), axis)
        for k, each in enumerate(leaves(*shapes[:count]))
    ]
    return (*outputs, *carries) if is_tuple else [*outputs, *carries][0]
