"""Variables, TensorArrays and stacks, alone and through branches and loops; and device shape representations."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

from cases.building import inputs
from cases.building.table import F32, USUAL, distinct, fixed, positive, signs, within
from cases.case import Case
from cases.tensorflow.graph_table import GraphRow, from_graph_table
from reference.graph import GraphBuilder as G
from reference.graph.builder import Body, Output, Outputs, as_list
from reference.ir.element_types import BY_DTYPE
from reference.transforms.representation import Representation

_HELD = ("pred", "s32", "s64", "bf16", "f16", "f32", "f64", "c64")
_ADDED = _HELD[1:]
_WHOLE = (within(1, 9),)


def variable(g: G, like: Output, dims: tuple[int, ...] | None = None, name: str = "v") -> Output:
    return g.VarHandleOp(dtype=like.type, shape=dims, shared_name=name)


def read(g: G, handle: Output, like: Output) -> Output:
    return g.ReadVariableOp(handle, dtype=like.type)


def assigned(g: G, value: Output, name: str = "v") -> Output:
    handle = variable(g, value, name=name)
    g.AssignVariableOp(handle, value)
    return handle


def _then_read(op: str, *constants: object, **attributes: Any) -> Body:
    """The first input is assigned, and the op applied with the others; constants go before the last of those."""

    def body(g: G, x: Output, *rest: Output) -> Outputs:
        handle = assigned(g, x)
        before = read(g, handle, x)
        g.op(op, handle, *rest[:-1], *constants, rest[-1], **attributes)
        return before, read(g, handle, x)

    return body


def repeat(g: G, trips: Output, step: Body, *carried: Output) -> list[Output]:
    """`step` gets a builder, the trip's number and what is carried, and returns what to carry on."""
    state = g.constant(0), trips, *carried
    test = g.function(lambda f, trip, count, *_: f.Less(trip, count), *state)
    body = g.function(lambda f, trip, count, *rest: [f.AddV2(trip, 1), count, *as_list(step(f, trip, *rest))], *state)
    return g.While(*state, cond=test, body=body)[2:]


def _either(g: G, condition: Output, then: Body, otherwise: Body, *given: Output) -> list[Output]:
    return g.If(condition, *given, then_branch=g.function(then, *given), else_branch=g.function(otherwise, *given))


def _is_initialized(g: G, x: Output) -> Outputs:
    handle = variable(g, x)
    before = g.VarIsInitializedOp(handle)
    g.AssignVariableOp(handle, x)
    return before, g.VarIsInitializedOp(handle), g.VariableShape(handle)


def _accumulate(g: G, x: Output) -> Sequence[Output]:
    """Two variables that last from call to call, named against their order of use."""
    total = variable(g, x, name="z")
    last = variable(g, x, name="a")
    before = read(g, last, x)
    g.AssignAddVariableOp(total, g.Sub(x, before))
    g.AssignVariableOp(last, x)
    return before, read(g, variable(g, x, name="z"), x)


def _changing(op: str) -> Callable[..., tuple[Output, Output]]:
    def branch(f: G, handle: Output, x: Output) -> tuple[Output, Output]:
        f.op(op, handle, x)
        return handle, x

    return branch


def _variable_in_if(g: G, condition: Output, x: Output, y: Output) -> Outputs:
    add, subtract = (_changing(f"Assign{way}VariableOp") for way in ("Add", "Sub"))
    handle = assigned(g, x)
    _either(g, condition, lambda *given: add(*given)[1], lambda *given: subtract(*given)[1], handle, y)
    return read(g, handle, x)


def _variable_in_while(g: G, trips: Output, x: Output, y: Output) -> Outputs:
    handle = assigned(g, x)
    repeat(g, trips, lambda f, trip, *rest: _changing("AssignAddVariableOp")(f, *rest), handle, y)
    return read(g, handle, x)


def _refused(cause: str, shapes: str, body: Body) -> GraphRow:
    return GraphRow(shapes, body, F32, refusal=cause)


_ROWS = (inputs.modest, within(0, 4), positive)
VARIABLES = {
    "AssignVariableOp/read-is-a-snapshot": GraphRow("T[2,3] T[2,3]", _then_read("AssignVariableOp"), _HELD),
    "AssignVariableOp/empty": GraphRow("T[2,0] T[2,0]", _then_read("AssignVariableOp"), F32),
    **{
        f"Assign{way}VariableOp/matrix": GraphRow("T[2,3] T[2,3]", _then_read(f"Assign{way}VariableOp"), _ADDED)
        for way in ("Add", "Sub")
    },
    "AssignAddVariableOp/from-call-to-call": GraphRow("T[5]", _accumulate, variables={"a": "T[5]", "z": "T[5]"}),
    "VarIsInitializedOp/before-and-after": GraphRow("T[2,3]", _is_initialized, F32),
    "ResourceGather/matrix": GraphRow(
        "T[5,3] s32[2,4]", lambda g, x, i: g.ResourceGather(assigned(g, x), i, dtype=x.type), _HELD, _ROWS
    ),
    "ResourceGather/batched": GraphRow(
        "T[2,5,3] s64[2,4]", lambda g, x, i: g.ResourceGather(assigned(g, x), i, dtype=x.type, batch_dims=1), F32, _ROWS
    ),
    "ResourceScatterUpdate/rows": GraphRow(
        "T[5,3] s32[3] T[3,3]",
        _then_read("ResourceScatterUpdate"),
        _HELD,
        (inputs.modest, fixed([4, 0, 2]), inputs.modest),
    ),
    **{
        f"ResourceScatter{way}/repeated-rows": GraphRow(
            "T[5,3] s32[2,4] T[2,4,3]",
            _then_read(f"ResourceScatter{way}"),
            USUAL,
            (within(-9, 9), within(0, 4), signs if way in ("Mul", "Div") else within(-9, 9)),
        )
        for way in ("Add", "Sub", "Mul", "Div", "Min", "Max")
    },
    "ResourceScatterAdd/scalar": GraphRow("T[5,3] s64[7] T[]", _then_read("ResourceScatterAdd"), F32, _ROWS),
    "ResourceScatterNdUpdate/rows": GraphRow(
        "T[5,4,3] s32[2,2] T[2,3]",
        _then_read("ResourceScatterNdUpdate"),
        makers=(inputs.modest, fixed([[4, 1], [0, 3]]), inputs.modest),
    ),
    **{
        f"ResourceScatterNd{way}/repeated": GraphRow(
            "T[5,5,3] s32[19,2] T[19,3]",
            _then_read(f"ResourceScatterNd{way}"),
            makers=(within(-9, 9), within(0, 4), within(-9, 9)),
        )
        for way in ("Add", "Sub")
    },
    **{
        f"ResourceStridedSliceAssign/{name}": GraphRow(
            f"T[4,5,3] T[{dims}]", _then_read("ResourceStridedSliceAssign", *ends, **masks)
        )
        for name, dims, ends, masks in (
            ("block", "2,3,3", ([1, -3], [3, 5], [1, 1]), {}),
            ("reversed", "4,2,3", ([0, 3], [0, 1], [-1, -1]), {"begin_mask": 1, "end_mask": 1}),
            (
                "masks",
                "1,4,5",
                ([0, 0, -1], [0, 0, 0], [1, 1, 1]),
                {"new_axis_mask": 1, "ellipsis_mask": 2, "shrink_axis_mask": 4},
            ),
            ("strided", "2,2,3", ([0, 4], [4, 0], [3, -2]), {}),
        )
    },
    **{
        f"If/{str(way).lower()}": GraphRow("pred[] T[3] T[3]", _variable_in_if, makers=(fixed(way), inputs.modest))
        for way in (False, True)
    },
    **{
        f"While/{trips}-trips": GraphRow("s32[] T[3] T[3]", _variable_in_while, makers=(fixed(trips), inputs.modest))
        for trips in (0, 5)
    },
    "ReadVariableOp/refused-uninitialized": _refused(
        "The variable has no value.", "T[3]", lambda g, x: read(g, variable(g, x), x)
    ),
    "ReadVariableOp/refused-dtype": _refused(
        "The variable is not s32.", "T[3] s32[3]", lambda g, x, i: read(g, assigned(g, x), i)
    ),
    "ReadVariableOp/refused-kind": _refused(
        "The resource is a stack.", "T[3]", lambda g, x: read(g, g.StackV2(2, elem_type=x.type), x)
    ),
    "AssignAddVariableOp/refused-shape": _refused(
        "The update's shape is not the variable's.", "T[3] T[2]", _then_read("AssignAddVariableOp")
    ),
    "ResourceScatterAdd/refused-shape": _refused(
        "The updates' rows are too long.", "T[5,3] s32[2] T[2,4]", _then_read("ResourceScatterAdd")
    ),
}


def _array(g: G, like: Output, size: int = 4, **attributes: Any) -> list[Output]:
    return g.TensorArrayV3(size, dtype=like.type, clear_after_read=False, **attributes)


def _whole(g: G, handle: Output, flow: Output, like: Output, indices: Sequence[object] = range(4)) -> Output:
    return g.TensorArrayGatherV3(handle, list(indices), flow, dtype=like.type)


def _writes(*places: int, **attributes: Any) -> Body:
    def body(g: G, *values: Output) -> Outputs:
        handle, flow = _array(g, values[0], **attributes)
        for place, value in zip(places, values, strict=True):
            flow = g.TensorArrayWriteV3(handle, place, value, flow)
        return g.TensorArrayReadV3(handle, places[0], flow, dtype=values[0].type), _whole(g, handle, flow, values[0])

    return body


def _scatters(g: G, *values: Output) -> Outputs:
    handle, flow = _array(g, values[0])
    for value in values:
        flow = g.TensorArrayScatterV3(handle, [2, 0, 3, 1], value, flow)
    return _whole(g, handle, flow, values[0], [3, 3, 0]), *g.TensorArrayConcatV3(handle, flow, dtype=values[0].type)


def _splits(lengths: list[int]) -> Body:
    def body(g: G, *values: Output) -> Outputs:
        handle, flow = _array(g, values[0])
        for value in values:
            flow = g.TensorArraySplitV3(handle, value, np.array(lengths, np.int64), flow)
        return _whole(g, handle, flow, values[0])

    return body


def _size_and_close(g: G, x: Output) -> Outputs:
    handle, flow = _array(g, x, 7)
    size = g.TensorArraySizeV3(handle, flow)
    g.TensorArrayCloseV3(handle)
    return size


def _gradients(g: G, x: Output, y: Output) -> Outputs:
    handle, flow = _array(g, x)
    flow = g.TensorArrayScatterV3(handle, [0, 1, 2, 3], x, flow)
    (first, _), (again, _), (other, _) = (g.TensorArrayGradV3(handle, flow, source=source) for source in "aab")
    for gradient, place in ((first, 1), (again, 1), (other, 2)):
        flow = g.TensorArrayWriteV3(gradient, place, y, flow)
    return [_whole(g, each, flow, x) for each in (handle, first, other)]


def _array_in_while(g: G, trips: Output, x: Output) -> Outputs:
    """The array gets its shape only inside the loop."""

    def step(f: G, trip: Output, handle: Output, flow: Output, value: Output) -> Outputs:
        return handle, f.TensorArrayWriteV3(handle, trip, value, flow), f.AddV2(value, value)

    handle, flow = _array(g, x)
    return _whole(g, handle, repeat(g, trips, step, handle, flow, x)[1], x)


def _array_in_if(g: G, condition: Output, x: Output) -> Outputs:
    def writes(place: int) -> Body:
        return lambda f, handle, flow, value: f.TensorArrayWriteV3(handle, place, value, flow)

    handle, flow = _array(g, x, element_shape=(3,))
    return _whole(g, handle, _either(g, condition, writes(0), writes(3), handle, flow, x)[0], x)


def _array_refusal(use: Body, **attributes: Any) -> Body:
    return lambda g, x: use(g, *_array(g, x, **attributes), x)


_FOUR = " ".join(["T[2,3]"] * 4)
TENSOR_ARRAYS = {
    "TensorArrayWriteV3/each-once": GraphRow(_FOUR, _writes(2, 0, 3, 1), _HELD, _WHOLE),
    "TensorArrayWriteV3/rest-is-zero": GraphRow("T[2,3]", _writes(2), makers=_WHOLE),
    "TensorArrayWriteV3/declared-shape": GraphRow("T[2,3]", _writes(1, element_shape=(2, 3)), makers=_WHOLE),
    "TensorArrayWriteV3/empty-elements": GraphRow(" ".join(["T[0,3]"] * 4), _writes(0, 1, 2, 3), F32),
    # Today's TensorFlow differs on these three, so they are kept apart.
    "TensorArrayWriteV3/second-write-adds": GraphRow(f"{_FOUR} T[2,3]", _writes(2, 0, 3, 1, 2), makers=_WHOLE),
    "TensorArrayScatterV3/second-write-adds": GraphRow("T[4,2,3] T[4,2,3]", _scatters, makers=_WHOLE),
    "TensorArraySplitV3/second-write-adds": GraphRow("T[8,3] T[8,3]", _splits([2] * 4), makers=_WHOLE),
    "TensorArrayScatterV3/gather-and-concat": GraphRow("T[4,2,3]", _scatters, _HELD, _WHOLE),
    "TensorArraySplitV3/equal-parts": GraphRow("T[8,3]", _splits([2] * 4), _ADDED, _WHOLE),
    "TensorArraySizeV3/uninitialized": GraphRow("T[]", _size_and_close, F32),
    "TensorArrayGradV3/one-for-each-source": GraphRow("T[4,3] T[3]", _gradients, ("f32", "f64", "c64"), _WHOLE),
    **{
        f"While/{trips}-trips": GraphRow("s32[] T[3]", _array_in_while, makers=(fixed(trips), *_WHOLE))
        for trips in (2, 4)
    },
    **{
        f"If/{str(way).lower()}": GraphRow("pred[] T[3]", _array_in_if, makers=(fixed(way), *_WHOLE))
        for way in (False, True)
    },
    "TensorArrayWriteV3/refused-dtype": _refused("The array is not s32.", "T[3] s32[3]", _writes(0, 1)),
    "TensorArrayWriteV3/refused-shape": _refused("The elements' shapes differ.", "T[3] T[2]", _writes(0, 1)),
    "TensorArrayWriteV3/refused-declared-shape": _refused(
        "The element's rank is not as declared.", "T[3]", _writes(0, element_shape=(-1, 3))
    ),
    "TensorArrayWriteV3/refused-kind": _refused(
        "The resource is a variable.", "T[3]", lambda g, x: g.TensorArrayWriteV3(assigned(g, x), 0, x, 0.0)
    ),
    "TensorArrayGatherV3/refused-uninitialized": _refused(
        "The array has no shape yet.", "T[3]", _array_refusal(_whole)
    ),
    "TensorArrayGatherV3/refused-rank": _refused(
        "The indices are a matrix.",
        "T[3]",
        _array_refusal(lambda g, handle, flow, x: _whole(g, handle, flow, x, [[0]]), element_shape=(3,)),
    ),
    "TensorArrayGradV3/refused-uninitialized": _refused(
        "The array has no shape yet.",
        "T[3]",
        _array_refusal(lambda g, handle, flow, x: g.TensorArrayGradV3(handle, flow, source="a")[1]),
    ),
    "TensorArrayV3/refused-negative-size": _refused("The size is negative.", "T[3]", lambda g, x: _array(g, x, -1)[1]),
    "TensorArrayV3/refused-dynamic-size": _refused(
        "HLO has no array that grows.", "T[3]", _writes(0, dynamic_size=True)
    ),
    "TensorArraySplitV3/refused-unequal": _refused("The lengths differ.", "T[8]", _splits([1, 3, 2, 2])),
    "TensorArraySplitV3/refused-count": _refused("There are two lengths for four elements.", "T[8]", _splits([4, 4])),
    "TensorArraySplitV3/refused-total": _refused("The lengths do not add up.", "T[9]", _splits([2] * 4)),
}


def _stack(moves: str, size: int = 3) -> Body:
    """`+` pushes the next input, and `-` pops."""

    def body(g: G, *values: Output) -> Outputs:
        handle = g.StackV2(size, elem_type=values[0].type)
        waiting = iter(values)
        found = [
            g.StackPushV2(handle, next(waiting)) if move == "+" else g.StackPopV2(handle, elem_type=values[0].type)
            for move in moves
        ]
        g.StackCloseV2(handle)
        return found

    return body


def _stack_in_while(g: G, trips: Output, x: Output) -> Outputs:
    def push(f: G, trip: Output, handle: Output, value: Output) -> Outputs:
        return handle, f.AddV2(f.StackPushV2(handle, value), value)

    def pop(f: G, trip: Output, handle: Output, total: Output) -> Outputs:
        return handle, f.Sub(f.StackPopV2(handle, elem_type=x.type), total)

    handle = g.StackV2(5, elem_type=x.type)
    repeat(g, trips, push, handle, x)
    return repeat(g, trips, pop, handle, x)[1]


def _stack_in_if(g: G, condition: Output, x: Output, y: Output) -> Outputs:
    handle = g.StackV2(2, elem_type=x.type)
    g.StackPushV2(handle, x)
    _either(g, condition, lambda f, *given: f.StackPushV2(*given), lambda f, _, value: value, handle, y)
    return g.StackPopV2(handle, elem_type=x.type)


STACKS = {
    "StackPopV2/last-in-first-out": GraphRow(_FOUR, _stack("++-++---"), _HELD),
    "While/push-then-pop": GraphRow("s32[] T[3]", _stack_in_while, makers=(fixed(4), *_WHOLE)),
    **{
        f"If/{str(way).lower()}": GraphRow("pred[] T[3] T[3]", _stack_in_if, makers=(fixed(way), inputs.modest))
        for way in (False, True)
    },
    "StackPopV2/refused-uninitialized": _refused("Nothing was pushed.", "T[3]", _stack("-")),
    "StackPushV2/refused-dtype": _refused("The stack is not s32.", "T[3] s32[3]", _stack("++")),
    "StackPushV2/refused-shape": _refused("The elements' shapes differ.", "T[3] T[2]", _stack("++")),
    "StackV2/refused-negative-size": _refused("HLO has no stack that grows.", "T[3]", _stack("+", -1)),
}

REPRESENTATIONS: dict[str, Representation] = {
    "identity": lambda dims, dtype: dims,
    "flat": lambda dims, dtype: (math.prod(dims),),
    "reversed": lambda dims, dtype: dims[::-1],
    "column-major": lambda dims, dtype: f"{BY_DTYPE[dtype]}{list(dims)}{{{','.join(map(str, range(len(dims))))}}}",
}
_STORED_SHAPES = {"scalar": "", "empty": "1024,0", "wide": "3,777", "tall": "777,3", "long": "1,20000,1,1"}


def _weighted(g: G, x: Output, row: Output) -> Outputs:
    """The row broadcasts, so that an element in the wrong place gives a wrong value."""
    return [g.AddV2(each, row) for each in _accumulate(g, x)]


STORED = {
    f"AssignAddVariableOp/{name}-{form}": GraphRow(
        f"T[{dims}] T[{dims.rpartition(',')[2]}]",
        _weighted,
        ("s32", "f32"),
        (distinct,),
        dict.fromkeys("az", f"T[{dims}]"),
        representation,
    )
    for name, representation in REPRESENTATIONS.items()
    for form, dims in _STORED_SHAPES.items()
}
TABLES = {"variable_ops": VARIABLES, "tensor_array_ops": TENSOR_ARRAYS, "stack_ops": STACKS, "xla_device": STORED}


def cases() -> Iterator[Case]:
    for family, table in TABLES.items():
        yield from from_graph_table(family, table)
