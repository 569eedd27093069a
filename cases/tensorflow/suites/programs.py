"""Small programs of several ops: layers, calls and loops."""

from cases.building import inputs
from cases.building.table import F32, USUAL, fixed, positive, signs, within
from cases.tensorflow.graph_table import GraphRow, one_op
from cases.tensorflow.resources import read, repeat, variable
from cases.tensorflow.suites.rows import FLOATS, NUMBERS, WIDE
from reference.graph import GraphBuilder as G
from reference.graph.builder import Body, Output, Outputs

_WHOLE = (within(-3, 3),)


def _dense(g: G, x: Output, weights: Output, bias: Output) -> Output:
    return g.Relu(g.BiasAdd(g.MatMul(x, weights), bias))


def _dense_of_any_rank(g: G, x: Output, weights: Output, bias: Output) -> Outputs:
    """The result's shape is worked out in the graph."""
    dims = g.ConcatV2(g.StridedSlice(g.Shape(x), [0], [-1], [1]), g.Shape(bias), 0)
    return g.Reshape(_dense(g, g.Reshape(x, [-1, 7]), weights, bias), dims)


DENSE = {
    "MatMul/bias-and-relu": GraphRow("T[4,7] T[7,5] T[5]", _dense, FLOATS, _WHOLE),
    "MatMul/rank-3": GraphRow("T[2,3,7] T[7,5] T[5]", _dense_of_any_rank, F32, _WHOLE),
    **{
        f"Einsum/{form}": one_op("Einsum", shapes, types=types, makers=(signs,), equation=equation)
        for form, equation, shapes, types in (
            ("projection", "abc,cde->abde", "T[2,3,7] T[7,2,4]", NUMBERS),
            ("batched", "...qd,...kd->...kq", "T[2,3,4,5] T[2,3,6,5]", F32),
            ("summed-alone", "ab,cb->c", "T[3,4] T[5,4]", F32),
        )
    },
}


def _cell(g: G, x: Output, hidden: Output, memory: Output, weights: Output) -> list[Output]:
    gates = g.MatMul(g.ConcatV2(x, hidden, 1), weights)
    admit, news, forget, show = g.Split(1, gates, num_split=4)
    memory = g.AddV2(g.Mul(g.Sigmoid(forget), memory), g.Mul(g.Sigmoid(admit), g.Tanh(news)))
    return [g.Mul(g.Sigmoid(show), g.Tanh(memory)), memory]


def _layer(g: G, steps: Output, *state: Output) -> Outputs:
    def step(f: G, trip: Output, steps: Output, *state: Output) -> Outputs:
        x = f.StridedSlice(steps, f.Pack(trip), f.Pack(f.AddV2(trip, 1)), [1], shrink_axis_mask=1)
        return steps, *_cell(f, x, *state), state[-1]

    return repeat(g, g.constant(3), step, steps, *state)[1:3]


_STATE = "T[2,3] T[2,3] T[5,12]"
LSTM = {
    "MatMul/cell": GraphRow(f"T[2,2] {_STATE}", _cell, FLOATS, (within(-1, 1), within(-1, 1), positive, signs)),
    "While/layer": GraphRow(f"T[3,2,2] {_STATE}", _layer, ("f64",), (inputs.modest,)),
}


def _call(g: G, body: Body, *given: Output, op: str = "PartitionedCall") -> list[Output]:
    return g.op(op, *given, f=g.function(body, *given))


def _nested(g: G, x: Output, y: Output) -> Outputs:
    def outer(f: G, a: Output, b: Output) -> Outputs:
        return f.Sub(*_call(f, lambda h, c, d: [h.Mul(c, d), h.AddV2(c, d)], b, a))

    return _call(g, outer, *_call(g, outer, x, y), x)


def _adds_to_variable(g: G, x: Output) -> Outputs:
    def body(f: G, handle: Output, value: Output) -> Outputs:
        before = read(f, handle, value)
        f.AssignAddVariableOp(handle, value)
        return before

    return _call(g, body, variable(g, x), x, op="StatefulPartitionedCall")


FUNCTION = {
    "PartitionedCall/nested": GraphRow("T[5] T[5]", _nested, NUMBERS, (within(-2, 2),)),
    "PartitionedCall/swaps-and-drops": GraphRow(
        "T[2] s32[3] T[]", lambda g, *given: _call(g, lambda f, a, b, c: [b, a, a], *given), F32
    ),
    "PartitionedCall/argument-fixes-a-shape": GraphRow(
        "T[6]", lambda g, x: _call(g, lambda f, a, dims: f.Reshape(a, dims), x, g.constant([3, 2])), F32
    ),
    "StatefulPartitionedCall/updates-a-variable": GraphRow("T[4]", _adds_to_variable, variables={"v": "T[4]"}),
}


def _counted(op: str) -> Body:
    def body(g: G, trips: Output, x: Output, y: Output) -> Outputs:
        test = g.function(lambda f, left, *_: f.Greater(left, 0), trips, x, y)
        step = g.function(lambda f, left, a, b: [f.Sub(left, 1), b, f.AddV2(a, b)], trips, x, y)
        return g.op(op, trips, x, y, cond=test, body=step)

    return body


def _nested_loops(g: G, trips: Output, x: Output) -> Outputs:
    return repeat(g, trips, lambda f, trip, y: repeat(f, trip, lambda h, _, z: [h.AddV2(z, z)], y), x)


def _sliding_sum(g: G, x: Output, total: Output) -> Outputs:
    def step(f: G, trip: Output, x: Output, total: Output) -> Outputs:
        return x, f.AddV2(total, f.Slice(x, f.Pack(trip), [3]))

    return repeat(g, g.constant(5), step, x, total)[1]


WHILE = {
    **{
        f"{op}/{trips}-trips": GraphRow("s32[] T[3] T[3]", _counted(op), types, (fixed(trips), *_WHOLE))
        for op, trips, types in (("XlaWhile", 6, NUMBERS), ("XlaWhile", 0, F32), ("StatelessWhile", 6, USUAL))
    },
    "While/nested": GraphRow("s32[] T[3]", _nested_loops, USUAL, (fixed(4), *_WHOLE)),
    "While/slices-by-its-counter": GraphRow("T[7] T[3]", _sliding_sum, USUAL, _WHOLE),
}


def _diamond(g: G, x: Output, y: Output) -> Outputs:
    shared = g.AddV2(x, y)
    return shared, g.Mul(g.Tanh(shared), g.Neg(shared))


CLUSTERING = {
    "Tanh/shared-value": GraphRow("T[9] T[9]", _diamond, FLOATS),
    "AddV2/independent-parts": GraphRow("T[3] s32[4]", lambda g, x, y: [g.AddV2(x, x), g.Mul(y, y)], WIDE),
}

TABLES = {
    "dense_layer": DENSE,
    "lstm": LSTM,
    "function": FUNCTION,
    "while": WHILE,
    "clustering": CLUSTERING,
}
