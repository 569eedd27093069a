"""Reductions, scans, segments, Fourier transforms and linear algebra."""

from itertools import product

import numpy as np

from cases.building import inputs
from cases.building.table import F32, USUAL, fixed, signs, within
from cases.tensorflow.graph_table import GraphRow, one_op
from cases.tensorflow.suites.rows import COMPLEX, FLOATS, NUMBERS, REAL, WIDE, between, refused
from reference.graph import GraphBuilder as G
from reference.graph.builder import Body, Output, Outputs

_SMALL = (within(-4, 4),)
_REDUCED = {
    "Sum": (("s8", "u32", *NUMBERS), _SMALL),
    "Prod": (NUMBERS, (signs,)),
    "Mean": (NUMBERS, _SMALL),
    "EuclideanNorm": (WIDE, _SMALL),
    "Max": (("u8", *REAL), (inputs.ordinary,)),
    "Min": (("u8", *REAL), (inputs.ordinary,)),
    "All": (("pred",), (inputs.ordinary,)),
    "Any": (("pred",), (inputs.ordinary,)),
}
_AXES = {
    "two-axes-kept": ("T[2,3,2]", np.array([-1, 0], np.int64), True),
    "no-axis": ("T[2,3]", np.zeros(0, np.int32), False),
    "empty": ("T[0,3]", [0], False),
}
REDUCE = {
    **{
        f"{op}/middle-axis": one_op(op, "T[4,3,5]", 1, types=types, makers=makers)
        for op, (types, makers) in _REDUCED.items()
    },
    **{
        f"{op}/{form}": one_op(op, shape, axes, types=F32 if "f32" in types else types, makers=makers, keep_dims=keeps)
        for (op, (types, makers)), (form, (shape, axes, keeps)) in product(_REDUCED.items(), _AXES.items())
    },
    # In their own type, these sums would stop growing.
    **{
        f"{op}/many-terms": one_op(op, "T[5000]", 0, types=("bf16", "f16"), makers=(within(1, 3),))
        for op in ("Sum", "Mean")
    },
    "Mean/sum-past-the-type": one_op("Mean", "T[3,5]", 1, types=("s32",), makers=(within(2**30, 2**31 - 1),)),
    "Sum/refused-axis": refused("There is no such axis.", "Sum", "T[2,3]", 2),
}
ARG_MIN_MAX = {
    **{f"{op}/ties": one_op(op, "T[4,9,3]", 1, types=("u8", *REAL), makers=_SMALL) for op in ("ArgMax", "ArgMin")},
    **{f"{op}/last-axis": one_op(op, "T[3,300]", -1, types=F32, output_type="s32") for op in ("ArgMax", "ArgMin")},
    "ArgMax/all-least": one_op("ArgMax", "T[2,5]", 1, types=F32, makers=(fixed(-np.inf),)),
    "TopKV2/ties": one_op("TopKV2", "T[3,9]", 4, makers=(within(1, 5),)),
    "InTopKV2/ties": one_op("InTopKV2", "T[9,5] s32[9]", 2, types=F32, makers=(within(0, 4),)),
    "ArgMax/refused-empty": refused("An empty axis has no maximum.", "ArgMax", "T[2,0]", 1),
}
SCAN = {
    f"{op}/{'reverse' if reverse else 'forward'}{'-exclusive' * exclusive}": one_op(
        op,
        "T[3,7,2]",
        -2,
        types=F32 if reverse or exclusive else types,
        makers=(maker,),
        exclusive=exclusive,
        reverse=reverse,
    )
    for op, types, maker in (
        ("Cumsum", NUMBERS, within(-9, 9)),
        ("Cumprod", NUMBERS, within(1, 2)),
        ("CumulativeLogsumexp", WIDE, between(1, 3)),
    )
    for exclusive, reverse in product((False, True), repeat=2)
}
SEGMENTS = {
    **{
        f"UnsortedSegment{way}/{form}": one_op(
            f"UnsortedSegment{way}", shapes, 6, types=types, makers=(signs if way == "Prod" else within(-9, 9), ids)
        )
        for way in ("Sum", "Prod", "Max", "Min")
        for form, shapes, ids, types in (
            ("rows", "T[9,3] s32[9]", within(0, 4), REAL),
            ("dropped-ids", "T[3,4,2] s64[3,4]", within(-2, 5), F32),
        )
    },
    "SegmentSumV2/sorted": one_op("SegmentSumV2", "T[5,2] s32[5]", 4, makers=(signs, fixed([0, 0, 1, 3, 3]))),
}


def _real_transform(op: str, lengths: list[int]) -> Body:
    def body(g: G, x: Output) -> Outputs:
        result = {"Treal": x.element.part} if x.element.is_complex else {"Tcomplex": f"c{2 * x.element.bits}"}
        return g.op(op, x, lengths, **result)

    return body


def _round_trip(suffix: str, lengths: list[int]) -> Body:
    """Only a real signal's spectrum has one inverse."""
    forward, back = (_real_transform(way + suffix, lengths) for way in ("RFFT", "IRFFT"))
    return lambda g, x: back(g, forward(g, x))


_LENGTHS = {"": [12], "2D": [3, 8], "3D": [2, 3, 5]}
FFT = {
    **{
        f"{way}{suffix}/batched": one_op(way + suffix, "T[2,3,4,6]", types=COMPLEX)
        for way, suffix in product(("FFT", "IFFT"), _LENGTHS)
    },
    **{
        f"RFFT{suffix}/cropped": GraphRow("T[2,4,13]", _real_transform(f"RFFT{suffix}", lengths), WIDE)
        for suffix, lengths in _LENGTHS.items()
    },
    **{
        f"IRFFT{suffix}/round-trip": GraphRow(f"T{[2, *lengths]}".replace(" ", ""), _round_trip(suffix, lengths), WIDE)
        for suffix, lengths in _LENGTHS.items()
    },
    "IRFFT/odd-length": GraphRow("T[2,6]", _real_transform("IRFFT", [7]), COMPLEX),
    "FFT2D/refused-type": refused("The input is real.", "FFT2D", "T[4,4]"),
}

_FACTORED = (*WIDE, *COMPLEX)
_DEFINITE = (inputs.positive_definite, inputs.modest)
CHOLESKY = {
    "Cholesky/batched": one_op("Cholesky", "T[2,3,5,5]", types=_FACTORED, makers=_DEFINITE),
    "Cholesky/one-element": one_op("Cholesky", "T[1,1]", types=F32, makers=_DEFINITE),
    "Cholesky/several-blocks": one_op("Cholesky", "T[140,140]", types=("f64",), makers=_DEFINITE),
    "Cholesky/refused-shape": refused("The matrix is not square.", "Cholesky", "T[2,3]"),
}
TRIANGULAR_SOLVE = {
    **{
        f"MatrixTriangularSolve/{'lower' if lower else 'upper'}{'-adjoint' * adjoint}": one_op(
            "MatrixTriangularSolve",
            "T[2,5,5] T[2,5,3]",
            types=_FACTORED,
            makers=_DEFINITE,
            lower=lower,
            adjoint=adjoint,
        )
        for lower, adjoint in product((False, True), repeat=2)
    },
    "MatrixTriangularSolve/broadcast": one_op(
        "MatrixTriangularSolve", "T[2,1,4,4] T[3,4,2]", types=F32, makers=_DEFINITE
    ),
}


def _reduce_window(op: str, init: float, *geometry: object) -> Body:
    def body(g: G, x: Output) -> Outputs:
        start = g.constant(init, x.element.name)
        computation = g.function(lambda f, a, b: f.op(op, a, b), start, start)
        return g.XlaReduceWindow(x, start, *geometry, computation=computation)

    return body


REDUCE_WINDOW = {
    f"XlaReduceWindow/{form}": GraphRow("T[6,7]", _reduce_window(op, init, *geometry), types, _SMALL)
    for form, types, op, init, *geometry in (
        ("sum", ("s32", *FLOATS), "AddV2", 0, [2, 3], [1, 2], [1, 1], [1, 1], [[0, 0], [0, 0]]),
        ("max-padded", USUAL, "Maximum", -9, [3, 2], [2, 1], [1, 1], [1, 2], [[1, 2], [0, 1]]),
        ("sum-with-holes", F32, "AddV2", 0, [2, 3], [1, 1], [2, 1], [1, 1], [[0, 0], [1, 1]]),
    )
}
TABLES = {
    "reduce_ops": REDUCE,
    "argminmax": ARG_MIN_MAX,
    "scan_ops": SCAN,
    "segment_reduction_ops": SEGMENTS,
    "fft": FFT,
    "cholesky_op": CHOLESKY,
    "matrix_triangular_solve_op": TRIANGULAR_SOLVE,
    "reduce_window": REDUCE_WINDOW,
}
