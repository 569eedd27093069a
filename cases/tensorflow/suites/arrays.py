"""Joining, slicing, gathering, scattering and rearranging."""

import numpy as np

from cases.building import inputs
from cases.building.table import F32, USUAL, distinct, fixed, signs, within
from cases.tensorflow.graph_table import GraphRow, one_op
from cases.tensorflow.suites.rows import MOVED, NUMBERS, REAL, refused
from reference.graph import GraphBuilder as G
from reference.graph.builder import Body, Output, Outputs

CONCAT = {
    "ConcatV2/middle-axis": one_op("ConcatV2", "T[2,3,4] T[2,1,4] T[2,5,4]", -2, types=MOVED),
    "ConcatV2/with-empty": one_op("ConcatV2", "T[0,3] T[2,3] T[0,3]", 0, types=F32),
    "ConcatV2/many": one_op("ConcatV2", " ".join(["T[3,2]"] * 70), 1, types=F32),
    "Concat/axis-first": GraphRow("T[2,3] T[2,4]", lambda g, *parts: g.Concat(1, *parts), F32),
    "ConcatOffset/three": one_op("ConcatOffset", "", 1, [2, 3, 5], [2, 7, 5], [2, 20, 5], types=("s32",)),
    "Pack/last-axis": one_op("Pack", "T[2,3] T[2,3] T[2,3]", types=MOVED, axis=-1),
    "Pack/scalars": one_op("Pack", "T[] T[]", types=F32),
    "ConcatV2/refused-shapes": refused("The inputs differ off the axis.", "ConcatV2", "T[2,3] T[3,4]", 0),
}

# Begin, end, strides and masks, on an array of [4,5,6].
_STRIDED: dict[str, tuple[list[int], list[int], list[int], dict[str, int]]] = {
    "strided": ([0, 1, -5], [4, 9, -1], [2, 3, 1], {}),
    "backward": ([3, -1, 4], [0, -9, 0], [-1, -2, -3], {}),
    "open-ends": ([2, 3], [1, 1], [1, -1], {"begin_mask": 1, "end_mask": 2}),
    "ellipsis-new-axis-shrink": (
        [0, 0, -2],
        [0, 0, -1],
        [1, 1, 1],
        {"new_axis_mask": 1, "ellipsis_mask": 2, "shrink_axis_mask": 4},
    ),
    "empty": ([2], [2], [1], {}),
}


def _strided(op: str, form: str) -> GraphRow:
    *limits, masks = _STRIDED[form]

    def body(g: G, x: Output, other: Output) -> Outputs:
        if op == "StridedSlice":
            return g.StridedSlice(x, *limits, **masks)
        first = g.Shape(x) if "Grad" in op else x
        part = g.StridedSlice(other, *limits, **masks)
        return getattr(g, op)(first, *limits, part, **masks)

    return GraphRow("T[4,5,6] T[4,5,6]", body, MOVED if (op, form) == ("StridedSlice", "strided") else F32)


SLICE = {
    "Slice/inner": one_op("Slice", "T[4,5,6]", [1, 0, 2], [2, 5, 3], types=MOVED),
    "Slice/rest": one_op("Slice", "T[4,5]", [1, 5], [-1, -1], types=F32),
    **{
        f"{op}/{form}": _strided(op, form)
        for op in ("StridedSlice", "StridedSliceGrad", "TensorStridedSliceUpdate")
        for form in _STRIDED
    },
    "Slice/refused-range": refused("The slice passes the end.", "Slice", "T[4]", [2], [3]),
}
DYNAMIC_SLICE = {
    f"{op}/{form}": one_op(op, shapes, *sizes, types=types, makers=(*[inputs.modest] * shapes.count("T"), start))
    for op, shapes, sizes in (
        ("XlaDynamicSlice", "T[5,7] s32[2]", [[2, 3]]),
        ("XlaDynamicUpdateSlice", "T[5,7] T[2,3] s32[2]", []),
    )
    for form, start, types in (("inside", within(0, 3), MOVED), ("clamped", fixed([-2, 6]), F32))
}
STITCH = {
    "DynamicStitch/mixed-ranks": GraphRow(
        "T[3] T[2,3] T[2,2,3]", lambda g, *data: g.DynamicStitch(6, [4, 1], [[5, 2], [0, 3]], *data), MOVED
    ),
    "DynamicStitch/last-wins": GraphRow("T[3] T[2]", lambda g, *data: g.DynamicStitch([0, 1, 2], [1, 3], *data), F32),
    "DynamicStitch/with-empty": GraphRow(
        "T[2,4] T[0,4]", lambda g, *data: g.DynamicStitch([1, 0], np.zeros(0, np.int32), *data), F32
    ),
    "ParallelDynamicStitch/two": GraphRow("T[2] T[2]", lambda g, *data: g.ParallelDynamicStitch([3, 0], [1, 2], *data)),
}

_INDEXED = (inputs.modest, within(0, 2))
GATHER = {
    "GatherV2/rows": one_op("GatherV2", "T[3,4] s32[2,5]", 0, types=MOVED, makers=_INDEXED),
    "GatherV2/last-axis": one_op("GatherV2", "T[2,4,3] s64[5]", -1, makers=_INDEXED),
    "GatherV2/scalar-index": one_op("GatherV2", "T[2,3,4] s32[]", 1, types=F32, makers=_INDEXED),
    "GatherV2/no-index": one_op("GatherV2", "T[3,4] s32[0]", 0, types=F32),
    "GatherV2/batched": one_op("GatherV2", "T[2,4,3,2] s32[2,5]", 2, makers=_INDEXED, batch_dims=1),
    "GatherV2/negative-batch": one_op("GatherV2", "T[2,4,3] s32[2,4,5]", 2, types=F32, makers=_INDEXED, batch_dims=-1),
    "Gather/rows": one_op("Gather", "T[3,4] s32[6]", types=F32, makers=_INDEXED),
    "GatherV2/refused-index-type": refused("The indices are floats.", "GatherV2", "T[3] T[2]", 0),
}
GATHER_ND = {
    "GatherNd/elements": one_op("GatherNd", "T[3,4] s32[2,5,2]", types=MOVED, makers=_INDEXED),
    "GatherNd/slices": one_op("GatherNd", "T[3,4,2] s64[5,1]", makers=_INDEXED),
    "GatherNd/one-index": one_op("GatherNd", "T[3,4,2] s32[2]", types=F32, makers=_INDEXED),
    "GatherNd/whole": one_op("GatherNd", "T[3,4] s32[2,0]", types=F32),
    "GatherNd/refused-depth": refused("The indices are deeper than the array.", "GatherNd", "T[3] s32[2,2]"),
}
SCATTER_ND = {
    "ScatterNd/repeated": one_op("ScatterNd", "s32[9,2] T[9]", [3, 4], types=NUMBERS, makers=(within(0, 2), signs)),
    "ScatterNd/slices": one_op("ScatterNd", "s32[2,3,1] T[2,3,4]", [5, 4], makers=(within(0, 4), signs)),
    "ScatterNd/out-of-range": one_op(
        "ScatterNd", "s32[9,1] T[9]", [3], types=F32, makers=(within(-2, 4), signs), bad_indices_policy="IGNORE"
    ),
    "ScatterNd/no-update": one_op("ScatterNd", "s32[0,1] T[0,2]", [3, 2], types=F32),
    **{
        f"TensorScatter{way}/slices": one_op(
            f"TensorScatter{way}",
            "T[5,4] s32[3,1] T[3,4]",
            makers=(distinct, fixed([[4], [0], [2 if way == "Update" else 4]]), within(-9, 9)),
        )
        for way in ("Update", "Add", "Sub", "Min", "Max")
    },
    "ScatterNd/refused-updates": refused("The updates have the wrong shape.", "ScatterNd", "s32[2,1] T[3]", [4]),
}
REVERSE = {
    "ReverseV2/two-axes": one_op("ReverseV2", "T[2,3,4]", [-1, 0], types=MOVED),
    "ReverseV2/no-axis": one_op("ReverseV2", "T[2,3]", np.zeros(0, np.int32), types=F32),
    "Reverse/marked": one_op("Reverse", "T[2,3,4]", [False, True, True], types=F32),
    "Roll/two-axes": one_op("Roll", "T[5,4]", [7, -1], [0, 1]),
    "ReverseV2/refused-twice": refused("An axis is named twice.", "ReverseV2", "T[2,3]", [1, -1]),
}
_LENGTHS = (inputs.modest, within(0, 5))
REVERSE_SEQUENCE = {
    "ReverseSequence/batch-first": one_op("ReverseSequence", "T[6,5] s32[6]", types=MOVED, makers=_LENGTHS, seq_dim=1),
    "ReverseSequence/batch-last": one_op("ReverseSequence", "T[5,2,6] s64[6]", makers=_LENGTHS, seq_dim=0, batch_dim=2),
}
SPACE_TO_BATCH = {
    "SpaceToBatchND/padded": one_op("SpaceToBatchND", "T[2,3,4,2]", [2, 3], [[1, 0], [0, 2]], types=MOVED),
    "SpaceToBatchND/one-axis": one_op("SpaceToBatchND", "T[2,6,3,2]", [3], [[0, 0]], types=F32),
    "BatchToSpaceND/cropped": one_op("BatchToSpaceND", "T[12,2,2,2]", [2, 3], [[1, 0], [0, 2]], types=MOVED),
    "BatchToSpaceND/three-axes": one_op("BatchToSpaceND", "T[4,2,3,1]", [2, 1, 2], [[0, 0], [1, 1], [0, 1]], types=F32),
    "SpaceToBatch/square": one_op("SpaceToBatch", "T[2,3,4,2]", [[0, 1], [1, 1]], block_size=2),
    "BatchToSpace/square": one_op("BatchToSpace", "T[8,2,3,2]", [[0, 1], [1, 1]], block_size=2),
    "SpaceToBatchND/refused-blocks": refused("The blocks do not divide it.", "SpaceToBatchND", "T[1,5]", [2], [[0, 0]]),
}


def _list_difference(x: list[int], y: list[int], out_idx: str) -> Body:
    """The lists are constants, since they fix the results' size."""
    return lambda g, like: g.ListDiff(*(g.constant(each, like.type.name) for each in (x, y)), out_idx=out_idx)


LIST_DIFFERENCE = {
    "ListDiff/repeats": GraphRow("T[]", _list_difference([4, 1, 4, 2, 7, 1, 3], [1, 9, 2], "s32"), ("s32", "s64")),
    "ListDiff/nothing-left": GraphRow("T[]", _list_difference([1, 2], [2, 1], "s64"), ("s32",)),
    "ListDiff/nothing-removed": GraphRow("T[]", _list_difference([1, 2], [], "s64"), ("s32",)),
}


def _diagonals(align: str) -> Body:
    def body(g: G, x: Output, other: Output, padding: Output) -> Outputs:
        band = g.MatrixDiagPartV3(x, [-1, 2], padding, align=align)
        rebuilt = g.MatrixDiagV3(band, [-1, 2], 3, 4, padding, align=align)
        return band, rebuilt, g.MatrixSetDiagV3(other, band, [-1, 2], align=align)

    return body


BAND_PART = {
    **{
        f"MatrixBandPart/{form}": one_op("MatrixBandPart", shape, *widths, types=types)
        for form, shape, widths, types in (
            ("band", "T[2,5,6]", (1, 2), (*REAL, "pred", "c64")),
            ("lower", "T[6,4]", (-1, 0), F32),
            ("upper", "T[2,1,4,6]", (np.int64(0), np.int64(-1)), F32),
            ("empty", "T[3,0]", (0, 0), F32),
        )
    },
    "MatrixDiag/batched": one_op("MatrixDiag", "T[2,4]"),
    "MatrixDiagPart/wide": one_op("MatrixDiagPart", "T[2,3,5]"),
    **{
        f"MatrixDiagV3/{align.lower().replace('_', '-')}": GraphRow("T[2,3,4] T[2,3,4] T[]", _diagonals(align), USUAL)
        for align in ("RIGHT_LEFT", "LEFT_RIGHT")
    },
}
TABLES = {
    "concat_ops": CONCAT,
    "slice_ops": SLICE,
    "dynamic_slice_ops": DYNAMIC_SLICE,
    "dynamic_stitch": STITCH,
    "gather": GATHER,
    "gather_nd_op": GATHER_ND,
    "scatter_nd_op": SCATTER_ND,
    "reverse_ops": REVERSE,
    "reverse_sequence_op": REVERSE_SEQUENCE,
    "spacetobatch_op": SPACE_TO_BATCH,
    "listdiff_op": LIST_DIFFERENCE,
    "matrix_band_part": BAND_PART,
}
