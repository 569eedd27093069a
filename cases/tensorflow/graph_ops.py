"""TensorFlow's binary ops, and the other ops of its compiler's allowlist."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np
from numpy.random import Generator

from cases.building import inputs
from cases.building.table import F32, Maker, positive, signs, within
from cases.case import Case
from cases.tensorflow.graph_table import GraphRow, from_graph_table, one_op
from reference.graph.record import GRAPH_OPS
from reference.ir.element_types import BY_NAME, Array, ElementType
from reference.ir.shapes import Dims

TYPES = ("pred", "s8", "s16", "s32", "s64", "u8", "u16", "u32", "u64", "bf16", "f16", "f32", "f64", "c64", "c128")
FLOATS = ("bf16", "f16", "f32", "f64")
_WIDE = ("f32", "f64")
_SUMMED = ("s32", "s64", *FLOATS, "c64", "c128")
_MOVED = ("pred", "u8", "bf16", "f32", "c128")

_BROADCASTING = (
    *("Add", "AddV2", "Sub", "Mul", "Pow", "Maximum", "Minimum", "Atan2", "SquaredDifference", "NextAfter"),
    *("Div", "RealDiv", "TruncateDiv", "FloorDiv", "Mod", "TruncateMod", "FloorMod"),
    *("DivNoNan", "MulNoNan", "Xdivy", "Xlogy", "Xlog1py"),
    *("BitwiseAnd", "BitwiseOr", "BitwiseXor", "LeftShift", "RightShift", "LogicalAnd", "LogicalOr"),
    *("Equal", "NotEqual", "Less", "LessEqual", "Greater", "GreaterEqual"),
)
_SAME_SHAPE = (
    *("ReciprocalGrad", "SqrtGrad", "RsqrtGrad", "SigmoidGrad", "TanhGrad"),
    *("ReluGrad", "Relu6Grad", "LeakyReluGrad", "EluGrad", "SeluGrad", "SoftplusGrad", "SoftsignGrad"),
)
_UNARY = ("Abs", "Neg", "Inv", "Invert", "Log", "Sin", "Square", "LogicalNot")
_FORMS = {"scalar-and-matrix": "T[] T[3,4]", "column-and-row": "T[4,1] T[3]", "empty": "T[2,0] T[1]"}
_UNSIGNED = ("u8", "u16", "u32", "u64")
# Types that TensorFlow does not take. For the gradients, only its own kernels conjugate, so the result is open.
_LEFT_OUT = {
    "Add": _UNSIGNED[1:],
    "Pow": _UNSIGNED,
    "NextAfter": ("bf16", "f16"),
    "Inv": ("s8", "s16", "s32", "s64"),
    **dict.fromkeys(("Mod", "TruncateMod", "SquaredDifference"), ("s8", "s16", *_UNSIGNED)),
    **dict.fromkeys(("ReciprocalGrad", "SqrtGrad", "RsqrtGrad"), ("c64", "c128")),
}


def _nonzero(random: Generator, element: ElementType, dims: Dims) -> Array:
    values = inputs.modest(random, element, dims)
    return np.where(values == 0, np.ones((), element.dtype), values)


def _some_zeros(random: Generator, element: ElementType, dims: Dims) -> Array:
    return np.where(random.random(dims) < 0.3, np.zeros((), element.dtype), positive(random, element, dims))


def _makers(op: str, element: ElementType) -> tuple[Maker, ...]:
    """Within each op's domain, and clear of what TensorFlow leaves open, such as an integer divisor of zero."""
    if op.endswith("Shift"):
        return inputs.ordinary, within(0, element.bits - 1)
    if op == "Pow":
        return (within(-3, 3), within(0, 4)) if element.is_integer else (positive, inputs.modest)
    if op.startswith("X") or op.endswith("NoNan"):
        return (_some_zeros,)
    if op == "Log" and element.is_float:
        return (positive,)
    return (_nonzero,) if op == "Inv" else (inputs.modest, _nonzero)


def _types(op: str) -> list[str]:
    return [name for name in TYPES if BY_NAME[name].kind in GRAPH_OPS[op].kinds and name not in _LEFT_OUT.get(op, ())]


def _pointwise() -> Iterator[Case]:
    for op in (*_BROADCASTING, *_SAME_SHAPE, *_UNARY):
        for name in _types(op):
            forms = (
                {"broadcast": "T[2,1,5] T[3,1]"}
                if op in _BROADCASTING
                else {"same-shape": " ".join(["T[3,7]"] * len(GRAPH_OPS[op].inputs))}
            )
            forms |= _FORMS if op in _BROADCASTING and name == ("f32" if "f32" in _types(op) else _types(op)[0]) else {}
            rows = {
                f"{op}/{form}": one_op(op, shapes, types=[name], makers=_makers(op, BY_NAME[name]))
                for form, shapes in forms.items()
            }
            yield from from_graph_table("binary_ops", rows)


def _between(low: float, high: float) -> Maker:
    return lambda random, element, dims: inputs.typed(random.uniform(low, high, dims), element)


TABLE = {
    **{
        f"Cast/to-{target}": one_op(
            "Cast",
            "T[19]",
            types=[t for t in TYPES if t != target and (target == "f32" or t in ("pred", "s32", "f32", "c64"))],
            makers=(_between(0, 100),),
            DstT=target,
        )
        for target in TYPES
    },
    "Cast/truncating": one_op("Cast", "T[19]", types=_WIDE, DstT="f16", Truncate=True),
    "Complex/broadcast": GraphRow("T[4,1] T[3]", lambda g, x, y: g.Complex(x, y, Tout=f"c{2 * x.type.bits}"), _WIDE),
    "ComplexAbs/same-shape": GraphRow("T[19]", lambda g, x: g.ComplexAbs(x, Tout=x.type.part), ("c64", "c128")),
    "ApproximateEqual/same-shape": one_op("ApproximateEqual", "T[19] T[19]", types=_WIDE, tolerance=0.75),
    "Equal/shapes-differ": one_op("Equal", "T[2] T[3]", types=F32, incompatible_shape_error=False),
    "SelectV2/broadcast": one_op("SelectV2", "pred[4,1] T[3] T[2,1,1]", types=TYPES),
    "AddN/three": one_op("AddN", "T[5] T[5] T[5]"),
    **{
        f"{op}/broadcast": one_op(op, "T[4,1] T[5]", types=_WIDE, makers=(_between(0.3, 6),))
        for op in ("Igamma", "Igammac")
    },
    "Zeta/broadcast": one_op("Zeta", "T[4,1] T[5]", types=_WIDE, makers=(_between(1.5, 6), _between(0.5, 9))),
    "Polygamma/broadcast": one_op("Polygamma", "T[4,1] T[5]", types=_WIDE, makers=(within(0, 4), _between(0.5, 9))),
    **{
        f"MatMul/{'plain' if not (a or b) else 'transposed' + '-a' * a + '-b' * b}": one_op(
            "MatMul",
            f"T[{'7,3' if a else '3,7'}] T[{'5,7' if b else '7,5'}]",
            types=_SUMMED if a == b else F32,
            makers=(signs,),
            transpose_a=a,
            transpose_b=b,
        )
        for a, b in product((False, True), repeat=2)
    },
    "MatMul/empty": one_op("MatMul", "T[3,0] T[0,2]", types=F32),
    "SparseMatMul/mixed": one_op("SparseMatMul", "T[3,7] f32[7,5]", types=("bf16", "f32"), makers=(signs,)),
    "BatchMatMul/plain": one_op("BatchMatMul", "T[2,3,7] T[2,7,5]", types=F32),
    "BatchMatMulV2/broadcast-adjoint": one_op(
        "BatchMatMulV2", "T[2,1,7,3] T[4,7,5]", types=_SUMMED, makers=(signs,), adj_x=True
    ),
    **{
        f"BiasAdd/{form}": one_op("BiasAdd", f"T[2,3,4,5] T[{size}]", types=_SUMMED, data_format=form)
        for form, size in (("NHWC", 5), ("NCHW", 3))
    },
    **{
        f"BiasAddGrad/{form}": one_op("BiasAddGrad", "T[2,3,4,5]", types=_SUMMED, makers=(signs,), data_format=form)
        for form in ("NHWC", "NCHW")
    },
    "Cross/batched": one_op("Cross", "T[2,4,3] T[2,4,3]", types=("s32", *FLOATS)),
    "SoftmaxCrossEntropyWithLogits/matrix": one_op(
        "SoftmaxCrossEntropyWithLogits", "T[4,5] T[4,5]", types=_WIDE, makers=(inputs.modest, _some_zeros)
    ),
    "SparseSoftmaxCrossEntropyWithLogits/matrix": one_op(
        "SparseSoftmaxCrossEntropyWithLogits", "T[4,5] s32[4]", types=_WIDE, makers=(inputs.modest, within(0, 4))
    ),
    "Transpose/rank-3": one_op("Transpose", "T[2,3,4]", [2, 0, 1], types=TYPES),
    "ConjugateTranspose/rank-3": one_op("ConjugateTranspose", "T[2,3,4]", [1, 2, 0], types=("f32", "c64")),
    "Unpack/last-axis": one_op("Unpack", "T[2,4,3]", types=TYPES, num=3, axis=-1),
    "Reshape/inferred": one_op("Reshape", "T[4,6]", [3, -1, 2], types=_MOVED),
    "Reshape/computed-shape": GraphRow("T[4,6] T[3,8]", lambda g, x, y: g.Reshape(x, g.Mul(g.Shape(y), 1)), F32),
    "ExpandDims/last-axis": one_op("ExpandDims", "T[4,6]", -1, types=_MOVED),
    "BroadcastTo/rank-3": one_op("BroadcastTo", "T[3,1]", [2, 3, 4], types=_MOVED),
    "Fill/matrix": GraphRow("T[]", lambda g, x: g.Fill([2, 3], x), _MOVED),
    "Tile/matrix": one_op("Tile", "T[2,3]", [3, 2], types=_MOVED),
    "Pad/matrix": one_op("Pad", "T[2,3]", [[1, 0], [2, 3]], types=_MOVED),
    "PadV2/matrix": GraphRow("T[2,3] T[]", lambda g, x, value: g.PadV2(x, [[0, 1], [2, 0]], value)),
    **{
        f"MirrorPad/{mode.lower()}": one_op("MirrorPad", "T[3,4]", [[2, 1], [0, 3]], mode=mode)
        for mode in ("REFLECT", "SYMMETRIC")
    },
    "Split/thirds": GraphRow("T[2,6]", lambda g, x: g.Split(-1, x, num_split=3), _MOVED),
    "SplitV/with-rest": one_op("SplitV", "T[7,2]", [2, -1, 0, 1], 0, types=_MOVED, num_split=4),
    "MatrixSetDiag/wide": one_op("MatrixSetDiag", "T[2,3,5] T[2,3]"),
    "MatrixSetDiag/tall": one_op("MatrixSetDiag", "T[5,3] T[3]"),
    "BroadcastArgs/vectors": one_op("BroadcastArgs", "", [2, 1, 5], [3, 1], types=("s32",)),
    "BroadcastGradientArgs/vectors": one_op("BroadcastGradientArgs", "", [2, 1, 1, 5], [3, 1, 1], types=("s32",)),
    **{
        key: replace(one_op(key.partition("/")[0], shapes, types=F32), refusal=cause)
        for key, shapes, cause in (
            ("AddV2/refused-shapes", "T[2,3] T[4]", "The shapes do not broadcast."),
            ("Sub/refused-types", "T[3] s32[3]", "The operands' types differ."),
            ("BitwiseAnd/refused-type", "T[3] T[3]", "The op takes only integers."),
            ("MatMul/refused-sizes", "T[2,3] T[4,5]", "The contracted dimensions differ."),
            ("BiasAdd/refused-length", "T[2,3] T[2]", "The bias is not as long as the channel dimension."),
        )
    },
}


def cases() -> Iterator[Case]:
    yield from _pointwise()
    yield from from_graph_table("binary_ops", TABLE)
