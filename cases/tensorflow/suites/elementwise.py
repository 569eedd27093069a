"""Unary, ternary, n-ary and nullary ops."""

import numpy as np
from numpy.random import Generator

from cases.building import inputs
from cases.building.table import F32, Maker, not_finite, signs, within
from cases.tensorflow.graph_table import GraphRow, one_op
from cases.tensorflow.suites.rows import COMPLEX, FLOATS, INEXACT, MOVED, NUMBERS, REAL, WIDE, between, refused
from reference.graph import GraphBuilder as G
from reference.graph.builder import Body, Output, Outputs
from reference.ir.element_types import Array, ElementType
from reference.ir.shapes import Dims


def _halves(random: Generator, element: ElementType, dims: Dims) -> Array:
    return inputs.typed(random.integers(-15, 16, dims) / (2 if element.is_float else 1), element)


_ANY = between(-4, 4)
_POSITIVE = between(0.1, 9)
_INSIDE = between(-0.9, 0.9)
_FUNCTIONS: dict[str, tuple[tuple[str, ...], Maker]] = {
    **dict.fromkeys(("Cos", "Exp", "Expm1", "Sigmoid", "Tanh"), ((*FLOATS, "c64"), _ANY)),
    **dict.fromkeys(("Log1p", "Sqrt", "Rsqrt", "Reciprocal"), ((*FLOATS, "c64"), _POSITIVE)),
    **dict.fromkeys(("Asinh", "Atan", "Cosh", "Sinh"), ((*FLOATS, "c64"), _ANY)),
    **dict.fromkeys(("Acos", "Asin", "Atanh", "Tan"), ((*FLOATS, "c64"), _INSIDE)),
    "Acosh": ((*FLOATS, "c64"), between(1.5, 9)),
    **dict.fromkeys(("Erf", "Erfc", "Elu", "Selu", "Softsign", "LeakyRelu"), (FLOATS, _ANY)),
    "Softplus": (FLOATS, between(-20, 20)),
    **dict.fromkeys(("Lgamma", "Digamma"), (FLOATS, between(2.5, 30))),
    **dict.fromkeys(("BesselI0e", "BesselI1e"), (WIDE, between(-25, 25))),
    "Erfinv": (WIDE, _INSIDE),
    "Ndtri": (WIDE, between(0.01, 0.99)),
    **dict.fromkeys(("Ceil", "Floor", "Rint"), (FLOATS, _halves)),
    **dict.fromkeys(("Round", "Relu", "Relu6"), (REAL, _halves)),
    "Sign": (NUMBERS, _halves),
    **dict.fromkeys(("IsFinite", "IsInf", "IsNan"), (FLOATS, not_finite)),
    "PopulationCount": (("s8", "s32", "u16", "u64"), inputs.ordinary),
    "Conj": (COMPLEX, inputs.modest),
    **dict.fromkeys(("ZerosLike", "OnesLike"), (("pred", "s32", "f32", "c64"), inputs.modest)),
    **dict.fromkeys(("Softmax", "LogSoftmax"), (FLOATS, between(-2, 2))),
    "L2Loss": (FLOATS, signs),
}


def _part(op: str) -> GraphRow:
    return GraphRow("T[19]", lambda g, z: g.op(op, z, Tout=z.type.part), COMPLEX)


UNARY = {
    **{f"{op}/matrix": one_op(op, "T[9,7]", types=types, makers=(maker,)) for op, (types, maker) in _FUNCTIONS.items()},
    **{f"{op}/vector": _part(op) for op in ("Real", "Imag", "Angle")},
    "Softmax/large-logits": one_op("Softmax", "T[2,3,5]", types=F32, makers=(between(990, 1000),)),
    "Bitcast/same-size": one_op("Bitcast", "T[5]", types=("u32", "f32"), type="s32"),
    "Bitcast/narrower": one_op("Bitcast", "T[5]", types=("s64", "f32"), type="u8"),
    "Bitcast/wider": one_op("Bitcast", "T[5,2]", types=("u32", "f32"), type="s64"),
    "Bucketize/ties": one_op(
        "Bucketize", "T[19]", types=("s32", *WIDE), makers=(_halves,), boundaries=[-2.0, 0.5, 3.0]
    ),
    "Diag/matrix": one_op("Diag", "T[2,3]", types=("s32", "f32", "c64")),
    "DiagPart/rank-4": one_op("DiagPart", "T[2,3,2,3]", types=("s32", "f32", "c64")),
    "InvertPermutation/vector": one_op(
        "InvertPermutation", "T[9]", types=("s32", "s64"), makers=(lambda r, t, d: inputs.typed(r.permutation(9), t),)
    ),
    "Squeeze/all": one_op("Squeeze", "T[1,3,1,2]", types=F32),
    "Squeeze/chosen": one_op("Squeeze", "T[1,3,1,2]", squeeze_dims=[-2]),
    **{
        f"{op}/{layout}": one_op(op, shape, types=MOVED if layout == "NHWC" else F32, block_size=2, data_format=layout)
        for op in ("SpaceToDepth", "DepthToSpace")
        for layout, shape in (("NHWC", "T[2,4,6,8]"), ("NCHW", "T[2,8,4,6]"))
    },
    "Shape/with-rank-and-size": GraphRow("T[2,0,3]", lambda g, x: [g.Shape(x), g.Rank(x), g.Size(x)], F32),
    "Squeeze/refused-size": refused("The axis is not of size 1.", "Squeeze", "T[1,3]", squeeze_dims=[1]),
}


def _range(*ends: float) -> Body:
    return lambda g, x: g.Range(*(g.constant(end, x.element.name) for end in ends))


TERNARY = {
    "Select/same-shape": one_op("Select", "pred[3,4] T[3,4] T[3,4]", types=MOVED),
    "Select/rows": one_op("Select", "pred[4] T[4,4] T[4,4]", types=F32),
    "Select/scalar": one_op("Select", "pred[] T[3,4] T[3,4]", types=F32),
    **{
        f"ClipByValue/{form}": one_op(
            "ClipByValue", f"T[19] {limit} {limit}", types=types, makers=(_halves, within(-4, -1), within(0, 4))
        )
        for form, limit, types in (("scalars", "T[]", REAL), ("same-shape", "T[19]", F32))
    },
    "Range/rising": GraphRow("T[]", _range(-3, 11, 4), ("s32", "s64", *WIDE)),
    "Range/falling": GraphRow("T[]", _range(2, -1.25, -0.5), WIDE),
    "Range/empty": GraphRow("T[]", _range(3, 3, 1), ("s32",)),
    **{
        f"LinSpace/{count}-points": one_op("LinSpace", "T[] T[]", count, types=WIDE, makers=(within(-9, 9),))
        for count in (1, 9)
    },
    "Betainc/vector": one_op(
        "Betainc", "T[9] T[9] T[9]", types=WIDE, makers=(*[between(0.5, 4)] * 2, between(0.1, 0.9))
    ),
    "Range/refused-direction": refused("The steps lead away from the limit.", "Range", "", 0, 5, -1),
}


def _one_hot(axis: int) -> Body:
    return lambda g, indices, on, off: g.OneHot(indices, 5, on, off, axis=axis)


NARY = {
    "AddN/five": one_op("AddN", " ".join(["T[2,3]"] * 5), types=NUMBERS, makers=(within(-9, 9),)),
    "AddN/one": one_op("AddN", "T[2,3]", types=F32),
    "IdentityN/mixed": one_op("IdentityN", "T[2,3] pred[4] s64[]"),
    "ShapeN/three": one_op("ShapeN", "T[2,3] T[] T[0,4]", types=F32),
    "OneHot/last-axis": GraphRow("s32[3,4] T[] T[]", _one_hot(-1), MOVED, (within(-1, 5), inputs.modest)),
    "OneHot/first-axis": GraphRow("T[3,4] f32[] f32[]", _one_hot(0), ("u8", "s64"), (within(0, 5), inputs.modest)),
}


def _constants(g: G, x: Output) -> Outputs:
    values: tuple[object, ...] = (3, [], [[1, 0, 2], [7, 5, 4]], np.ones((40, 30)), np.zeros((2, 0, 3)))
    return [g.constant(value, x.element.name) for value in values]


NULLARY = {
    "Const/shapes": GraphRow("T[]", _constants, ("pred", "s8", "u16", "s32", "u64", *INEXACT)),
    "NoOp/waited-for": GraphRow("", lambda g: g.Identity(2.5, after=[g.NoOp()]), F32),
}
PLACEHOLDER = {
    "PlaceholderWithDefault/default": GraphRow(
        "T[2]", lambda g, x: g.AddV2(x, g.PlaceholderWithDefault(g.constant([3, 4], x.element.name), shape=(2,)))
    ),
    "PlaceholderWithDefault/fed": one_op("PlaceholderWithDefault", "T[2]", shape=(-1,)),
    "Placeholder/refused-unfed": refused("Nothing feeds it.", "Placeholder", "", dtype="f32"),
}
TABLES = {
    "unary_ops": UNARY,
    "ternary_ops": TERNARY,
    "nary_ops": NARY,
    "nullary_ops": NULLARY,
    "placeholder": PLACEHOLDER,
}
