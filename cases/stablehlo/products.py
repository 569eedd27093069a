"""dot_general and convolution."""

from collections.abc import Sequence
from dataclasses import replace

from cases.building.table import F32
from cases.stablehlo.parts import COMMON, F32_BF16, F32_S32, MATRICES, NCHW, NHWC, SAME, SUMS, any_byte, convolution
from cases.stablehlo.table import Row

_BYTES = ((any_byte,),)


def _product(operation: str, lhs: str, rhs: str, result: str, types: Sequence[str] = F32) -> Row:
    return Row(f"%a: T[{lhs}]; %b: T[{rhs}]; %r = {operation} -> {result}", types, SUMS)


def _dot(lhs: str, rhs: str, numbers: str, result: str, types: Sequence[str] = F32, precision: str = "DEFAULT") -> Row:
    operation = f"dot_general %a, %b, {numbers}, precision = [{precision}, {precision}]"
    return _product(operation, lhs, rhs, result, types)


def _by_algorithm(types: Sequence[str], factor: str, total: str, products: int = 1, is_fast: bool = False) -> Row:
    """JAX counts one component, however many products there are."""
    algorithm = (
        f"lhs_precision_type = {factor}, rhs_precision_type = {factor}, accumulation_type = {total}, "
        f"lhs_component_count = 1, rhs_component_count = 1, num_primitive_operations = {products}, "
        f"allow_imprecise_accumulation = {str(is_fast).lower()}"
    )
    operation = f"dot_general %a, %b, {MATRICES}, precision = [DEFAULT, DEFAULT], algorithm = <{algorithm}>"
    return _product(operation, "5,7", "7,3", f"{total}[5,3]", types)


def _convolution(shapes: tuple[str, str, str], layout: str, window: str = "", types: Sequence[str] = F32) -> Row:
    lhs, rhs, result = shapes
    return _product(convolution("%a, %b", layout, window), lhs, rhs, f"T[{result}]", types)


_DOTS = {
    "dot_general/plain": _dot("5,7", "7,3", MATRICES, "T[5,3]", (*COMMON, "f16")),
    "dot_general/vectors": _dot("19", "19", "contracting_dims = [0] x [0]", "T[]"),
    "dot_general/matrix-vector": _dot("5,7", "7", MATRICES, "T[5]"),
    "dot_general/outer": _dot("5", "3", "contracting_dims = [] x []", "T[5,3]"),
    "dot_general/rhs-transposed": _dot("5,7", "3,7", "contracting_dims = [1] x [1]", "T[5,3]"),
    "dot_general/lhs-transposed": _dot("7,5", "7,3", "contracting_dims = [0] x [0]", "T[5,3]"),
    "dot_general/dense-on-sequence": _dot("2,5,7", "7,3,4", "contracting_dims = [2] x [0]", "T[2,5,3,4]", F32_BF16),
    "dot_general/batched": _dot(
        "2,5,7", "2,7,3", "batching_dims = [0] x [0], contracting_dims = [2] x [1]", "T[2,5,3]", COMMON
    ),
    "dot_general/attention-scores": _dot(
        "2,5,3,4", "2,6,3,4", "batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3]", "T[2,3,5,6]", F32_BF16
    ),
    "dot_general/batch-is-minor": _dot(
        "5,7,2", "7,2,3", "batching_dims = [2] x [1], contracting_dims = [1] x [0]", "T[2,5,3]"
    ),
    "dot_general/only-batch": _dot(
        "3,5", "5,3", "batching_dims = [0, 1] x [1, 0], contracting_dims = [] x []", "T[3,5]"
    ),
    "dot_general/two-contracting": _dot("5,3,4", "3,4,2", "contracting_dims = [1, 2] x [0, 1]", "T[5,2]"),
    "dot_general/unsorted-contracting": _dot("5,3,4", "4,3,2", "contracting_dims = [2, 1] x [0, 1]", "T[5,2]", F32_S32),
    # Where the sizes are equal, a wrong pairing gives wrong values and no error.
    "dot_general/unsorted-square": _dot("5,3,3", "3,3,2", "contracting_dims = [1, 2] x [1, 0]", "T[5,2]"),
    "dot_general/unsorted-batch": _dot(
        "3,3,2,5", "3,3,5,4", "batching_dims = [1, 0] x [0, 1], contracting_dims = [3] x [2]", "T[3,3,2,4]"
    ),
    "dot_general/all-unsorted": _dot(
        "4,2,5,3,6", "3,6,7,4,2", "batching_dims = [3, 1] x [0, 4], contracting_dims = [4, 0] x [1, 3]", "T[3,2,5,7]"
    ),
    "dot_general/precision-high": _dot("5,7", "7,3", MATRICES, "T[5,3]", precision="HIGH"),
    "dot_general/precision-highest": _dot("5,7", "7,3", MATRICES, "T[5,3]", F32_BF16, "HIGHEST"),
    "dot_general/to-f32": _dot("5,19", "19,3", MATRICES, "f32[5,3]", ("bf16", "f16", "f8e4m3fn")),
    "dot_general/to-s32": replace(_dot("5,19", "19,3", MATRICES, "s32[5,3]", ("s8", "u8")), runs=_BYTES),
}

_ALGORITHMS = {
    "dot_general/algorithm-f32": _by_algorithm(F32, "f32", "f32"),
    "dot_general/algorithm-f64": _by_algorithm(("f64",), "f64", "f64"),
    "dot_general/algorithm-f16": _by_algorithm(("f16",), "f16", "f16"),
    "dot_general/algorithm-bf16": _by_algorithm(("bf16",), "bf16", "bf16"),
    "dot_general/algorithm-f16-f32": _by_algorithm(("f32", "f16"), "f16", "f32"),
    "dot_general/algorithm-bf16-f32": _by_algorithm(F32_BF16, "bf16", "f32"),
    **{f"dot_general/algorithm-bf16-x{count}": _by_algorithm(F32, "bf16", "f32", count) for count in (3, 6, 9)},
    "dot_general/algorithm-tf32": _by_algorithm(F32, "tf32", "f32"),
    "dot_general/algorithm-tf32-x3": _by_algorithm(F32, "tf32", "f32", 3),
    "dot_general/algorithm-f8": _by_algorithm(("f8e4m3fn",), "f8E4M3FN", "f32"),
    "dot_general/algorithm-f8-imprecise": _by_algorithm(("f8e4m3fn",), "f8E4M3FN", "f32", is_fast=True),
}

_CONVOLUTIONS = {
    "convolution/plain": _convolution(("1,5,6,2", "3,3,2,4", "1,3,4,4"), NHWC, types=(*COMMON, "f16")),
    "convolution/nchw": _convolution(("2,3,5,6", "4,3,3,2", "2,4,3,5"), NCHW, types=F32_BF16),
    "convolution/pointwise": _convolution(("2,3,4,5", "1,1,5,3", "2,3,4,3"), NHWC),
    "convolution/same": _convolution(("1,4,5,2", "3,3,2,3", "1,4,5,3"), NHWC, SAME),
    "convolution/strided": _convolution(
        ("1,6,7,2", "3,3,2,3", "1,3,4,3"), NHWC, "stride = [2, 2], pad = [[0, 1], [1, 1]]"
    ),
    "convolution/crops": _convolution(("1,6,5,2", "2,2,2,3", "1,4,4,3"), NHWC, "pad = [[-1, 0], [2, -2]]"),
    "convolution/dilated": _convolution(("1,7,7,2", "3,2,2,3", "1,3,4,3"), NHWC, "rhs_dilate = [2, 3]"),
    "convolution/transposed": _convolution(
        ("1,3,4,2", "3,3,2,3", "1,6,8,3"), NHWC, "pad = [[2, 1], [2, 1]], lhs_dilate = [2, 2]"
    ),
    "convolution/reversed": _convolution(("1,4,5,2", "3,2,2,3", "1,2,4,3"), NHWC, "reverse = [true, false]"),
    "convolution/causal-1d": _convolution(
        ("2,3,9", "4,3,3", "2,4,9"), "[b, f, 0]x[o, i, 0]->[b, f, 0]", "pad = [[2, 0]]"
    ),
    "convolution/3d": _convolution(
        ("1,2,3,4,5", "3,2,2,2,3", "1,3,2,3,3"), "[b, f, 0, 1, 2]x[o, i, 0, 1, 2]->[b, f, 0, 1, 2]"
    ),
    "convolution/kernel-gradient": _convolution(
        ("2,4,5,3", "2,4,5,2", "3,3,3,2"), "[f, 0, 1, b]x[i, 0, 1, o]->[0, 1, b, f]", SAME
    ),
    "convolution/depthwise": _product(
        convolution("%a, %b", NHWC, SAME, feature_groups=3), "1,4,5,3", "3,3,1,6", "T[1,4,5,6]", F32_BF16
    ),
    "convolution/grouped": _product(convolution("%a, %b", NCHW, feature_groups=2), "1,4,4,5", "6,2,2,2", "T[1,6,3,4]"),
    "convolution/batch-groups": _product(
        convolution("%a, %b", NHWC, batch_groups=2), "4,4,3,2", "2,2,2,6", "T[2,3,2,6]"
    ),
    "convolution/to-f32": _product(convolution("%a, %b", NHWC), "1,5,6,2", "3,3,2,4", "f32[1,3,4,4]", ("bf16",)),
    "convolution/to-s32": replace(
        _product(convolution("%a, %b", NHWC), "1,5,6,2", "3,3,2,4", "s32[1,3,4,4]", ("s8",)), runs=_BYTES
    ),
}

TABLE = _DOTS | _ALGORITHMS | _CONVOLUTIONS
