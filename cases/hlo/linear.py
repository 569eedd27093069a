"""Products, transforms, factorizations and normalization."""

from collections.abc import Iterator
from itertools import product

import numpy as np
from numpy.random import Generator

from cases.building import inputs
from cases.building.table import (
    EVERY,
    F32,
    NUMBERS,
    USUAL,
    Maker,
    Row,
    fixed,
    from_table,
    not_finite,
    positive,
    signs,
    within,
)
from cases.case import Case
from reference.ir.element_types import Array, ElementType
from reference.ir.shapes import Dims

_HIGHEST = "operand_precision={highest,highest}"
_MATRICES = "lhs_contracting_dims={1}, rhs_contracting_dims={0}"
_EXACT = ((signs,),)
_BOTH = ((signs,), (inputs.modest,))
_SOLVED = ("f32", "f64", "c64", "c128")


def _sparse(random: Generator, element: ElementType, dims: Dims) -> Array:
    """So few terms, each of full precision, that rounding the operands would show."""
    return inputs.typed(random.normal(size=dims) * (random.random(dims) < 4 / dims[-1]), element)


def _dot(lhs: str, rhs: str, numbers: str, result: str = "") -> str:
    return f"a: T[{lhs}]; b: T[{rhs}]; r = {result} dot(a, b), {numbers}"


_DOT_SHAPES = {
    "vectors": ("67", "67", "lhs_contracting_dims={0}, rhs_contracting_dims={0}"),
    "matrix-vector": ("9,19", "19", _MATRICES),
    "vector-matrix": ("19", "19,9", "lhs_contracting_dims={0}, rhs_contracting_dims={0}"),
    "transposed": ("19,5", "7,19", "lhs_contracting_dims={0}, rhs_contracting_dims={1}"),
    "outer": ("5", "3,2", "lhs_contracting_dims={}, rhs_contracting_dims={}"),
    "nothing-to-sum": ("3,0", "0,4", _MATRICES),
    "batched": (
        "3,5,9",
        "3,9,4",
        "lhs_batch_dims={0}, rhs_batch_dims={0}, lhs_contracting_dims={2}, rhs_contracting_dims={1}",
    ),
    "any-order": (
        "4,2,5,3,6",
        "3,6,7,4,2",
        "lhs_batch_dims={3,1}, rhs_batch_dims={0,4}, lhs_contracting_dims={4,0}, rhs_contracting_dims={1,3}",
    ),
    "large": ("131,257", "257,259", _MATRICES),
}
_GROUP_SIZES = [(signs, signs, fixed(sizes)) for sizes in ([3, 2, 6], [0, 11, 0], [5, 0, 6])]
DOT = {
    "dot/matrices": Row(
        _dot("5,7", "7,3", f"{_MATRICES}, {_HIGHEST}"),
        [t for t in EVERY if t not in ("f8e8m0fnu", "f4e2m1fn", "s2", "u2")],
        _EXACT,
    ),
    **{
        f"dot/{name}": Row(
            _dot(a, b, f"{numbers}, {_HIGHEST}"), NUMBERS[1:], _EXACT if name in ("vectors", "large") else _BOTH
        )
        for name, (a, b, numbers) in _DOT_SHAPES.items()
    },
    "dot/default-precision": Row(_dot("9,19", "19,5", _MATRICES), USUAL, _BOTH),
    "dot/long-sum": Row(_dot("2,65537", "65537,3", _MATRICES), ("s32", "f32", "f64"), _EXACT),
    "dot/full-precision": Row(
        _dot("37,257", "257,41", f"{_MATRICES}, {_HIGHEST}"), ("f32", "f64"), ((_sparse, inputs.modest),)
    ),
    "dot/not-finite": Row(_dot("19,7", "7,17", _MATRICES), ("bf16", "f32"), ((not_finite,),)),
    "dot/column-major": Row(
        f"a: T[5,7]{{0,1}}; b: T[7,3]{{0,1}}; r = T[5,3]{{0,1}} dot(a, b), {_MATRICES}", runs=_EXACT
    ),
    "dot/to-s32": Row(_dot("5,67", "67,3", _MATRICES, "s32[5,3]"), ("s4", "s8", "u8", "s16"), ((within(-128, 255),),)),
    "dot/to-f32": Row(_dot("5,67", "67,3", _MATRICES, "f32[5,3]"), ("f8e4m3fn", "f8e5m2", "bf16", "f16"), _BOTH),
    "dot/mixed-operands": Row(
        f"a: T[5,19]; b: f32[19,3]; r = f32[5,3] dot(a, b), {_MATRICES}, {_HIGHEST}", ("s8", "bf16", "f16"), _BOTH
    ),
    "dot/algorithm": Row(
        _dot("5,19", "19,3", f"{_MATRICES}, algorithm=dot_bf16_bf16_f32", "f32[5,3]"), ("bf16", "f32"), _BOTH
    ),
    "dot/squared-and-summed": Row(
        "a: T[3,3]; b: T[32771,3]; d = dot(a, b), lhs_contracting_dims={1}, rhs_contracting_dims={1}; "
        "r = reduce(multiply(d, d), T[] constant(0)), dimensions={0}, to_apply=add_T",
        F32,
        ((within(-3, 3),),),
    ),
    "ragged-dot/rows": Row(
        "a: T[11,5]; b: T[3,5,4]; g: s32[3]; r = ragged-dot(a, b, g), lhs_contracting_dims={1}, "
        "rhs_contracting_dims={1}, lhs_ragged_dims={0}, rhs_group_dims={0}",
        runs=_GROUP_SIZES,
    ),
    "ragged-dot/contracting": Row(
        f"a: T[5,11]; b: T[11,4]; g: s32[3]; r = ragged-dot(a, b, g), {_MATRICES}, lhs_ragged_dims={{1}}",
        runs=_GROUP_SIZES,
    ),
    "ragged-dot/batch": Row(
        "a: T[11,2,5]; b: T[11,5,4]; g: s32[3]; "
        "r = ragged-dot(a, b, g), lhs_batch_dims={0}, rhs_batch_dims={0}, lhs_contracting_dims={2}, "
        "rhs_contracting_dims={1}, lhs_ragged_dims={0}",
        runs=_GROUP_SIZES,
    ),
    "scaled-dot/blocks": Row(
        f"a: T[5,64]; b: T[64,3]; s: f8e8m0fnu[5,2]; t: f8e8m0fnu[2,3]; "
        f"r = f32[5,3] scaled-dot(a, b, s, t), {_MATRICES}",
        ("f4e2m1fn", "f8e4m3fn", "bf16"),
        ((signs, signs, inputs.ordinary), (inputs.ordinary,)),
    ),
}

_NHWC = "dim_labels=b01f_01io->b01f"
_CONVOLUTIONS = {
    "valid": ("2,7,8,3", "3,2,3,4", f"window={{size=3x2}}, {_NHWC}"),
    "padded-and-strided": ("2,7,8,3", "3,3,3,4", f"window={{size=3x3 stride=2x3 pad=1_1x2_0}}, {_NHWC}"),
    "negative-padding": ("1,9,8,2", "2,3,2,3", f"window={{size=2x3 pad=-1_2x1_-2}}, {_NHWC}"),
    "transposed": ("2,4,5,3", "3,3,3,2", f"window={{size=3x3 pad=2_2x1_2 lhs_dilate=2x3}}, {_NHWC}"),
    "dilated": ("1,9,11,2", "3,2,2,3", f"window={{size=3x2 stride=1x2 rhs_dilate=2x4}}, {_NHWC}"),
    "reversed": ("1,6,7,2", "3,2,2,3", f"window={{size=3x2 pad=1_0x0_0 rhs_reversal=1x0}}, {_NHWC}"),
    "feature-groups": ("2,5,6,6", "2,2,2,9", f"window={{size=2x2}}, {_NHWC}, feature_group_count=3"),
    "depthwise": ("2,5,6,4", "3,3,1,8", f"window={{size=3x3 pad=1_1x1_1}}, {_NHWC}, feature_group_count=4"),
    "batch-groups": ("6,5,4,2", "2,2,2,6", f"window={{size=2x2}}, {_NHWC}, batch_group_count=3"),
    "features-first": ("2,3,7,8", "4,3,3,2", "window={size=3x2 pad=1_1x0_1}, dim_labels=bf01_oi01->bf01"),
    "any-order": ("8,3,2,7", "4,3,2,3", "window={size=3x2 stride=1x2}, dim_labels=1fb0_o01i->f10b"),
    "no-spatial-dimension": ("5,7", "7,3", "dim_labels=bf_io->bf"),
    "one-dimension": ("2,19,3", "5,3,2", "window={size=5 stride=2 pad=4_0}, dim_labels=b0f_0io->b0f"),
    "three-dimensions": (
        "1,4,5,6,2",
        "2,3,2,2,3",
        "window={size=2x3x2 pad=0_1x1_1x0_0}, dim_labels=b012f_012io->b012f",
    ),
    "larger-than-input": ("1,2,3,2", "5,5,2,2", f"window={{size=5x5 pad=2_2x2_2}}, {_NHWC}"),
    "large": ("2,37,41,17", "3,3,17,19", f"window={{size=3x3 pad=1_1x1_1}}, {_NHWC}"),
}
CONVOLUTION = {
    f"convolution/{name}": Row(
        f"x: T[{image}]; k: T[{kernel}]; r = convolution(x, k), {rest}, {_HIGHEST}",
        NUMBERS if name == "padded-and-strided" else USUAL,
        _EXACT if name == "large" else _BOTH,
    )
    for name, (image, kernel, rest) in _CONVOLUTIONS.items()
}

_LENGTHS = {
    "power-of-two": (3, 64),
    "prime": (2, 37),
    "one": (3, 1),
    "two-dimensions": (2, 6, 9),
    "three-dimensions": (2, 3, 5, 4),
    "large": (2, 1200),
}


def _fft(kind: str, dims: Dims) -> Row:
    def listed(numbers: Dims) -> str:
        return ",".join(map(str, numbers))

    maker: Maker = inputs.modest
    taken = dims
    if kind == "IRFFT":  # The operand is a real signal's spectrum, since no spec says what else gives.

        def spectrum(random: Generator, element: ElementType, _: Dims) -> Array:
            return inputs.typed(np.fft.rfftn(random.normal(size=dims), axes=range(1, len(dims))), element)

        maker = spectrum
        taken = (*dims[:-1], dims[-1] // 2 + 1)
    types = ("f32", "f64") if kind == "RFFT" else ("c64", "c128")
    return Row(
        f"x: T[{listed(taken)}]; r = fft(x), fft_type={kind}, fft_length={{{listed(dims[1:])}}}", types, ((maker,),)
    )


FFT = {
    f"fft/{kind.lower()}-{name}": _fft(kind, dims)
    for kind, (name, dims) in product(("FFT", "IFFT", "RFFT", "IRFFT"), _LENGTHS.items())
}

_DEFINITE = ((inputs.positive_definite, inputs.modest),)


def _one_triangle(lower: bool) -> Row:
    """The triangle that must not be read holds NaN."""

    def make(random: Generator, element: ElementType, dims: Dims) -> Array:
        used = np.tri(dims[-1], dtype=bool)
        return inputs.typed(
            np.where(used if lower else used.T, inputs.positive_definite(random, element, dims), np.nan), element
        )

    return Row(f"a: T[2,7,7]; r = cholesky(a), lower={str(lower).lower()}", _SOLVED, ((make,),))


FACTORIZATIONS = {
    "cholesky/lower": _one_triangle(lower=True),
    "cholesky/upper": _one_triangle(lower=False),
    "cholesky/one-by-one": Row("a: T[3,1,1]; r = cholesky(a), lower=true", F32, _DEFINITE),
    "cholesky/large": Row("a: T[131,131]; r = cholesky(a), lower=true", ("f32", "f64"), _DEFINITE),
    **{
        f"triangular-solve/{side}-{half}-{way.lower().replace('_', '-')}{'-unit' * unit}": Row(
            f"a: T[2,7,7]; b: T[2,{'7,3' if side == 'left' else '3,7'}]; "
            f"r = triangular-solve(a, b), left_side={str(side == 'left').lower()}, "
            f"lower={str(half == 'lower').lower()}, unit_diagonal={str(unit).lower()}, transpose_a={way}",
            _SOLVED if (side, half, unit) == ("left", "lower", False) else ("f32", "c64"),
            _DEFINITE,
        )
        for side, half, way, unit in product(
            ("left", "right"), ("lower", "upper"), ("NO_TRANSPOSE", "TRANSPOSE", "ADJOINT"), (False, True)
        )
        if not unit or way == "NO_TRANSPOSE"
    },
    "triangular-solve/large": Row(
        "a: T[131,131]; b: T[131,5]; r = triangular-solve(a, b), left_side=true, lower=true, transpose_a=NO_TRANSPOSE",
        ("f32", "f64"),
        _DEFINITE,
    ),
}

_FEATURES = {"last": ("3,4,5", 2, 5), "first": ("4,2,5", 0, 4), "middle": ("2,3,2,3", 1, 3)}
_STATISTICS = {
    "inference": (
        "x: T[{0}]; s: T[{1}]; o: T[{1}]; m: T[{1}]; v: T[{1}]",
        "x, s, o, m, v",
        (*[inputs.modest] * 4, positive),
    ),
    "training": ("x: T[{0}]; s: T[{1}]; o: T[{1}]", "x, s, o", (inputs.modest,)),
    "grad": (
        "x: T[{0}]; s: T[{1}]; m: T[{1}]; v: T[{1}]; d: T[{0}]",
        "x, s, m, v, d",
        (*[inputs.modest] * 3, positive, inputs.modest),
    ),
}
NORMALIZATION = {
    f"batch-norm-{name}/features-{place}": Row(
        f"{parameters.format(dims, count)}; r = batch-norm-{name}({operands}), epsilon=0.125, feature_index={axis}",
        ("f16", "f32", "f64"),
        (makers,),
    )
    for (name, (parameters, operands, makers)), (place, (dims, axis, count)) in product(
        _STATISTICS.items(), _FEATURES.items()
    )
}


def cases() -> Iterator[Case]:
    yield from from_table("products", DOT | CONVOLUTION)
    yield from from_table("numerics", FFT | FACTORIZATIONS | NORMALIZATION)
